import { setImmediate as nextTick } from "node:timers/promises";
import {
  type BattleAnalysis,
  type Log,
  listWords,
  newestOfEach,
  type Side,
  stepsOf,
  TurnlogError,
} from "@turnlog/core";
import { type Analysing, analystFor, canAnalyse } from "@turnlog/search";
import type { Terminal } from "@turnlog/terminal";
import { JsonReport, TextReport } from "./analysis-report.ts";
import { catchBadLog } from "./source/bad-log.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading } from "./source/source.ts";
import { passagesOf } from "./transcript/passages.ts";

export interface AnalyzeOptions {
  readonly battle?: number | undefined;
  readonly side?: Side | undefined;
  /** The playouts for each figure, where chances are estimates. */
  readonly samples?: number | undefined;
  readonly json?: boolean | undefined;
}

/** A battle that has been read, up to this revision. */
interface Pending {
  readonly work: Analysing;
  readonly revision: number;
}

export function analyze(name: string, options: AnalyzeOptions, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  const { battle, json } = options;
  return reading(findSource(name, context), async (source) => {
    const log = await source.open();
    assertAnalysable(log, options, context);
    const watched = withProgress(log, "Analysing", terminal);
    const report = json ? new JsonReport(terminal) : new TextReport(terminal);
    // Battles that scroll by are their own progress, and a bar would land among them.
    const battles =
      battle === undefined
        ? everyBattle(terminal.style.rich ? log : watched, options)
        : await oneBattle(watched, options);
    for await (const pending of battles) {
      const analysis = await completed(pending, terminal);
      if (analysis) report.add({ ...analysis, battle: battle ?? analysis.battle });
      await terminal.drained();
      // A page of battles can take many seconds, and Ctrl-C is heard only in a pause.
      await nextTick();
    }
    report.finish();
  });
}

/** Nothing if the log has no battle, or once `signal` aborts. */
export async function lastBattleOf(
  log: Log,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<BattleAnalysis | undefined> {
  let last: Pending | undefined;
  for await (const pending of everyBattle(log, {})) last = pending;
  return last && completed(last, terminal, signal);
}

function assertAnalysable(
  { start: { game } }: Log,
  { side }: AnalyzeOptions,
  { games }: ReplayContext,
): void {
  if (game.analysis?.kind === "exact" && side === "opponent")
    throw new TurnlogError(
      `${game.title} is analysed only for the player, against an opponent who picks at random.`,
    );
  if (canAnalyse(game)) return;
  const able = newestOfEach(games)
    .filter(canAnalyse)
    .map(({ title }) => title);
  throw new TurnlogError(`${game.title} has no battle analysis. It exists for ${listWords(able, "and")}.`, {
    nextStep: "`turnlog replay stats SOURCE` sums up the battles of any game.",
  });
}

async function completed(
  { work, revision }: Pending,
  terminal: Terminal,
  signal?: AbortSignal,
): Promise<BattleAnalysis | undefined> {
  const progress = terminal.progress("Estimating");
  try {
    while (!signal?.aborted) {
      const { done, value } = catchBadLog(revision, () => work.next());
      if (done) return value;
      progress.update(value.share, 1);
      await nextTick();
    }
    return undefined;
  } finally {
    progress.clear();
  }
}

async function* everyBattle(log: Log, options: AnalyzeOptions): AsyncGenerator<Pending> {
  const analyst = analystFor(log.start.game, options);
  for await (const steps of stepsOf(log)) {
    for (const step of steps) {
      const { revision } = step.event;
      const work = catchBadLog(revision, () => analyst.follow(step));
      if (work) yield { work, revision };
    }
  }
  const revision = log.length - 1;
  const work = catchBadLog(revision, () => analyst.finish());
  if (work) yield { work, revision };
}

/** The analyst is shown only this battle's steps, so it counts that one as its first. */
async function oneBattle(log: Log, options: AnalyzeOptions): Promise<Pending[]> {
  const analyst = analystFor(log.start.game, options);
  let work: Analysing | undefined;
  let revision = 0;
  for await (const { steps } of passagesOf(log, options.battle)) {
    for (const step of steps) {
      revision = step.event.revision;
      work ??= catchBadLog(revision, () => analyst.follow(step));
    }
  }
  work ??= catchBadLog(revision, () => analyst.finish());
  return work ? [{ work, revision }] : [];
}
