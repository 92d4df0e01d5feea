import type { JsonObject } from "@turnlog/core";

/** Battles as one side saw them. The rest were lost. */
export interface Score {
  readonly battles: number;
  readonly wins: number;
  readonly draws: number;
}

export type Interval = readonly [low: number, high: number];

export interface WinRate extends Score {
  /** Wins over battles, so a draw is no win. */
  readonly winRate: number;
  /** How many independent results the score is worth. */
  readonly trials: number;
  /** The 95% interval. */
  readonly interval: Interval;
}

const Z_95 = 1.959964;

export function reversed({ battles, wins, draws }: Score): Score {
  return { battles, wins: battles - wins - draws, draws };
}

export function totalOf(scores: readonly Score[]): Score {
  const sum = (key: keyof Score): number => scores.reduce((total, score) => total + score[key], 0);
  return { battles: sum("battles"), wins: sum("wins"), draws: sum("draws") };
}

/** The share of the points, with half a point for a draw. */
export function shareOf({ battles, wins, draws }: Score): number {
  return (wins + draws / 2) / battles;
}

export function winRateOf({ battles, wins, draws }: Score, trials: number = battles): WinRate {
  const winRate = wins / battles;
  return { battles, wins, draws, winRate, trials, interval: wilsonInterval(winRate, trials, Z_95 ** 2) };
}

export function rateAsJson({ battles, wins, draws, winRate, interval }: WinRate): JsonObject {
  return { battles, wins, draws, winRate, interval };
}

/**
 * So many standard errors that, 95 times in 100, all of `judged` intervals hold at once (Bonferroni's correction).
 * The normal tail falls faster than exp(-z² / 2), so adding 2 ln(n) to z² divides it by at least n.
 */
export function jointZ(judged: number): number {
  return Math.sqrt(Z_95 ** 2 + 2 * Math.log(judged));
}

export function jointInterval(
  { winRate, trials }: Pick<WinRate, "winRate" | "trials">,
  judged: number,
): Interval {
  return wilsonInterval(winRate, trials, jointZ(judged) ** 2);
}

/** Wilson's interval stays within 0 and 1, and keeps a width when every battle went one way. */
function wilsonInterval(rate: number, trials: number, zSquared: number): Interval {
  const pull = zSquared / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}
