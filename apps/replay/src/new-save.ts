/** The two commands that make a save from a log. */
import { countOf, promptAt, summaryAt } from "@turnlog/core";
import type { LogSource, Session } from "@turnlog/saves";
import type { Terminal } from "@turnlog/terminal";
import type { OpenedLog } from "./source/log-file.ts";
import { withProgress } from "./source/progress.ts";
import { findFile, findSource, type ReplayContext, reading } from "./source/source.ts";

export interface ForkOptions {
  readonly at: number;
  readonly save: string;
  readonly seed?: string | undefined;
}

export function importLog(
  file: string,
  { save }: { save?: string | undefined },
  context: ReplayContext,
): Promise<void> {
  const { terminal } = context;
  return reading(findFile(file, context, { rereadable: true }), async (source) => {
    const saves = await context.saves();
    const session = await saves.import(inPasses(source, ["Verifying", "Importing"], terminal), save);
    const events = countOf(session.head.revision + 1, "event");
    terminal.say(`Verified and imported ${events} as "${session.save.name}": ${summaryAt(session.head)}.`);
    sayHowToGoOn(session, terminal);
  });
}

export function fork(name: string, { at, save, seed }: ForkOptions, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  return reading(findSource(name, context, { rereadable: true }), async (source) => {
    const saves = await context.saves();
    await saves.catalogue.assertFree(save);
    const passes = inPasses(source, ["Seeking", "Verifying", "Forking"], terminal);
    const { session, kept } = await saves.fork(passes, { name: save, at, seed });
    if (kept !== at) {
      const why = `Revision ${at} is inside a commit, the events of one answer`;
      terminal.say(`${why}, so the fork goes back to its start, just after revision ${kept}.`, "warning");
    }
    terminal.say(`Forked "${source.name}" at revision ${kept} as "${save}": ${summaryAt(session.head)}.`);
    if (seed !== undefined) terminal.say(`From there the dice come from the seed "${seed}".`);
    sayHowToGoOn(session, terminal);
  });
}

function inPasses(source: OpenedLog, labels: readonly string[], terminal: Terminal): LogSource {
  let pass = 0;
  return async () => withProgress(await source.open(), labels[pass++] ?? "Reading", terminal);
}

function sayHowToGoOn({ head, save }: Session, terminal: Terminal): void {
  terminal.say(
    promptAt(head).kind === "over"
      ? `This game is over. Replay it with: ${terminal.command("replay", "show", save.name)}`
      : `Play on with: ${terminal.command("play", "--save", save.name)}`,
  );
}
