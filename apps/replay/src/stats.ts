import {
  type ChallengeRun,
  challengeRunAt,
  countOf,
  type Head,
  type Log,
  line,
  recordAt,
  verifyLog,
} from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";
import { percentOrBlank } from "./figures.ts";
import { printMembers, runLines } from "./run-report.ts";
import type { OpenedLog } from "./source/log-file.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading } from "./source/source.ts";
import { type LogStatistics, rate, type SideStats, statsOf } from "./tally.ts";

export function stats(
  name: string,
  { json }: { json?: boolean | undefined },
  context: ReplayContext,
): Promise<void> {
  const { terminal } = context;
  return reading(findSource(name, context, { rereadable: true }), async (source) => {
    const log = await source.open();
    const summed = await statsOf(withProgress(log, "Summing up", terminal), (end) =>
      runIn(source, end, terminal),
    );
    if (json) terminal.json(summed);
    else print(log, summed, terminal);
  });
}

/** Anybody can write that a challenge was taken, so a log that says so is read again and verified. */
async function runIn(source: OpenedLog, end: Head, terminal: Terminal): Promise<ChallengeRun | undefined> {
  if (recordAt(end) === undefined) return undefined;
  const verdict = await verifyLog(withProgress(await source.open(), "Verifying", terminal));
  return challengeRunAt(end, verdict, source.isFork === true);
}

/** The long lists come first, so that the totals are what stays on the screen. */
function print(log: Log, summed: LogStatistics, terminal: Terminal): void {
  const { battles, progress, player, opponent, summary, run } = summed;
  const section = (headings: readonly string[], rows: (string | number)[][]): void => {
    if (rows.length === 0) return;
    terminal.table(headings, rows);
    terminal.say();
  };
  section(
    ["#", "Player", "Opponent", "Turns", "Result", "Rev"],
    battles.map((each) => [each.number, each.player, each.opponent, each.turns, each.result, each.from]),
  );
  section(
    ["Progress", "Battle", "Rev"],
    progress.map(({ text, battle, revision }) => [text, battle ?? "", revision]),
  );
  section(["Player's moves", ...MOVE_HEADINGS], moveRows(player));
  section(["Opponents' moves", ...MOVE_HEADINGS], moveRows(opponent));
  section(["HP lost outside attacks", "Player", "Opponents"], hurtRows(player, opponent));
  section(
    ["Totals", "Damage", "Hits", "Misses", "Hit rate", "Criticals", "Critical rate", "Healed"],
    battles.length === 0 ? [] : [totalsRow("Player", player), totalsRow("Opponents", opponent)],
  );
  if (run) printMembers(run, terminal);
  terminal.lines([
    line(`"${log.save}" (${log.start.game.title}, ${countOf(log.length, "event")}): ${summary}`, "strong"),
    line(describeRecord(summed)),
    ...(player.switches + opponent.switches > 0
      ? [
          line(
            `Switches and replacements: ${player.switches} by the player, ${opponent.switches} by opponents.`,
          ),
        ]
      : []),
    ...(run ? runLines(run) : []),
  ]);
}

const MOVE_HEADINGS = ["Uses", "Hit rate", "Criticals", "Damage"];

function moveRows({ moves }: SideStats): (string | number)[][] {
  return moves.map(({ name, uses, hits, misses, criticals, damage }) => [
    name,
    uses,
    percentOrBlank(rate(hits, hits + misses)),
    criticals,
    damage,
  ]);
}

function hurtRows(...sides: readonly SideStats[]): (string | number)[][] {
  const causes = new Set(sides.flatMap(({ hurtBy }) => hurtBy.map(({ cause }) => cause)));
  return [...causes].map((cause) => [
    cause,
    ...sides.map(({ hurtBy }) => hurtBy.find((each) => each.cause === cause)?.damage ?? 0),
  ]);
}

function totalsRow(label: string, side: SideStats): (string | number)[] {
  const { damage, hits, misses, hitRate, criticals, criticalRate, healed } = side;
  return [
    label,
    damage,
    hits,
    misses,
    percentOrBlank(hitRate),
    criticals,
    percentOrBlank(criticalRate),
    healed,
  ];
}

function describeRecord({ battles, turns, record: { won, lost, draw, unfinished } }: LogStatistics): string {
  if (battles.length === 0) return "No battles yet.";
  const results = [`${won} won`, `${lost} lost`, `${draw} drawn`];
  if (unfinished > 0) results.push(`${unfinished} unfinished`);
  return `${countOf(battles.length, "battle")} in ${countOf(turns, "turn")}: ${results.join(", ")}.`;
}
