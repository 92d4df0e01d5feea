/** One way to analyse the battles of any game: exactly if it can solve them, and else by estimates. */
import { type BattleAnalysis, BattleAnalyst, type Game, type Step } from "@turnlog/core";
import { type Analysing, type EstimateOptions, estimateBattle } from "./analysis.ts";
import { BattleRecorder } from "./record.ts";

/** It is shown a log's steps in order. */
export interface LogAnalyst {
  /** Returns a battle's analysis, to be run, when this step ends it. */
  follow(step: Step): Analysing | undefined;
  /** Call after the last step, for the battle that is still under way. */
  finish(): Analysing | undefined;
}

export function canAnalyse({ analysis }: Game): boolean {
  return analysis !== undefined;
}

export function analystFor(game: Game, options: EstimateOptions = {}): LogAnalyst {
  return game.analysis?.kind === "exact"
    ? running(new BattleAnalyst(), solved)
    : running(new BattleRecorder(), (record) => estimateBattle(record, options));
}

function running<Ended>(
  follower: { follow(step: Step): Ended | undefined; finish(): Ended | undefined },
  run: (ended: Ended) => Analysing,
): LogAnalyst {
  const started = (ended: Ended | undefined): Analysing | undefined => (ended ? run(ended) : undefined);
  return { follow: (step) => started(follower.follow(step)), finish: () => started(follower.finish()) };
}

// biome-ignore lint/correctness/useYield: a solved battle has no work left to pause in
function* solved(analysis: BattleAnalysis): Analysing {
  return analysis;
}
