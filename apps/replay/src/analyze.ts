import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type BattleAnalysis,
  BattleAnalyst,
  type Log,
  listWords,
  stepsOf,
  TurnlogError,
} from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { JsonReport, TextReport } from "./analysis-report.ts";
import { makingSenseOf } from "./nonsense.ts";
import { passagesOf } from "./passages.ts";
import { withProgress } from "./progress.ts";
import { findSource, type Host, reading } from "./source.ts";

export interface AnalyzeOptions {
  readonly battle?: number | undefined;
  readonly json?: boolean | undefined;
}

export function analyze(name: string, { battle, json }: AnalyzeOptions, host: Host): Promise<void> {
  const { terminal } = host;
  return reading(findSource(name, host), async (source) => {
    const log = await source.open();
    assertAnalysable(log);
    const watched = withProgress(log, "Analysing", terminal);
    const report = json ? new JsonReport(terminal) : new TextReport(terminal);
    // Battles that scroll by are their own progress, and a bar would land among them.
    const analyses =
      battle === undefined
        ? everyAnalysis(terminal.style.rich ? log : watched)
        : [await analysisOf(watched, battle)];
    for await (const analysis of analyses) {
      if (analysis) report.add(analysis);
      await terminal.drained();
      // A page of battles can take many seconds, and Ctrl-C is heard only in a pause.
      await nextTurn();
    }
    report.finish();
  });
}

function assertAnalysable({ start: { game } }: Log): void {
  if (game.analysis) return;
  const able = currentGames.filter(({ analysis }) => analysis).map(({ title }) => title);
  throw new TurnlogError(`${game.title} has no battle analysis. It exists for ${listWords(able, "and")}.`, {
    nextStep: "`turnlog replay stats SOURCE` sums up the battles of any game.",
  });
}

async function* everyAnalysis(log: Log): AsyncGenerator<BattleAnalysis> {
  const analyst = new BattleAnalyst();
  for await (const steps of stepsOf(log)) {
    for (const step of steps) {
      const ended = makingSenseOf(step.event.revision, () => analyst.follow(step));
      if (ended) yield ended;
    }
  }
  const unfinished = makingSenseOf(log.length - 1, () => analyst.finish());
  if (unfinished) yield unfinished;
}

async function analysisOf(log: Log, battle: number): Promise<BattleAnalysis | undefined> {
  // It is shown only this battle's steps, so it counts that one as its first.
  const analyst = new BattleAnalyst();
  let analysis: BattleAnalysis | undefined;
  for await (const { steps } of passagesOf(log, battle)) {
    for (const step of steps) analysis ??= makingSenseOf(step.event.revision, () => analyst.follow(step));
  }
  analysis ??= makingSenseOf(log.length - 1, () => analyst.finish());
  return analysis && { ...analysis, battle };
}
