import { challengeRunAt, countOf, describeMismatch, summaryAt, TurnlogError, verifyLog } from "@turnlog/core";
import { runLines } from "./run-report.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading } from "./source/source.ts";

export function verify(name: string, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  return reading(findSource(name, context), async (source) => {
    const log = await source.open();
    const verdict = await verifyLog(withProgress(log, "Verifying", terminal));
    if (!verdict.ok) throw new TurnlogError(`${source.name}: ${describeMismatch(verdict.mismatch)}`);
    const { head, commands, reseedings, packChanges } = verdict;
    const { game, seed, pinned } = log.start;
    const amount = `${countOf(log.length, "event")} from ${countOf(commands, "command")}`;
    terminal.say(`Verified: ${amount} follow the ${game.title} rules (version ${game.rules}).`, "good");
    terminal.lines(
      [
        `Seed:     ${seed}${changed(reseedings)}`,
        `Content:  ${pinned.hash}${changed(packChanges)}`,
        `Standing: ${summaryAt(head)}`,
      ].map((text) => ({ text, tone: "plain" })),
    );
    const run = challengeRunAt(head, verdict, source.isFork === true);
    if (run) terminal.lines(runLines(run));
  });
}

function changed(times: number): string {
  return times === 0 ? "" : `, changed ${countOf(times, "time")} since`;
}
