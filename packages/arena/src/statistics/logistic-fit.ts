/**
 * Logistic regression with a normal prior: a team's strength is the sum of its entries' strengths, and the
 * difference between two teams is the log odds that the first wins.
 */
import { Cholesky, dot } from "./cholesky.ts";

const PRECISION = 1e-4;
const MOST_STEPS = 500;

/** One battle. A team is the numbers of its entries in rising order, each as often as it holds it. */
export interface Observation {
  readonly first: Int32Array;
  readonly second: Int32Array;
  /** The first team's: 1, 0, or a half for a draw. */
  readonly points: number;
}

export interface Coefficient {
  readonly value: number;
  /** The standard error. */
  readonly error: number;
}

export interface Fit {
  /** The sum of the strengths, each times its weight. */
  valueOf(weights: Float64Array): number;
  errorOf(weights: Float64Array): number;
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** `spreads` has the prior's standard deviation for each entry. */
export function fitStrengths(battles: readonly Observation[], spreads: readonly number[]): Fit {
  const pulls = Float64Array.from(spreads, (spread) => spread ** -2);
  const strengths = new Float64Array(pulls.length);
  // The curvature is greatest where all battles are even. Steps by that one never overshoot (Böhning's bound),
  // and need one matrix where Newton's method needs one for each step.
  const steepest = curvatureAt(strengths, battles, pulls);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = steepest.solve(slopeAt(strengths, battles, pulls));
    for (const [index, change] of step.entries()) strengths[index] = (strengths[index] ?? 0) + change;
    if (step.every((change) => Math.abs(change) < PRECISION)) break;
  }
  const curvature = curvatureAt(strengths, battles, pulls);
  return {
    valueOf: (weights) => dot(weights, strengths),
    errorOf: (weights) => Math.sqrt(curvature.inverseForm(weights)),
  };
}

function slopeAt(
  strengths: Float64Array,
  battles: readonly Observation[],
  pulls: Float64Array,
): Float64Array {
  const slope = strengths.map((strength, index) => -strength * (pulls[index] ?? 0));
  for (const battle of battles) {
    const surplus = battle.points - expectedIn(battle, strengths);
    addAt(slope, battle.first, surplus);
    addAt(slope, battle.second, -surplus);
  }
  return slope;
}

function curvatureAt(
  strengths: Float64Array,
  battles: readonly Observation[],
  pulls: Float64Array,
): Cholesky {
  const rows = Array.from(pulls, (pull, index) => new Float64Array(index + 1).fill(pull, index));
  for (const battle of battles) {
    const expected = expectedIn(battle, strengths);
    const weight = expected * (1 - expected);
    addPairs(rows, battle.first, battle.second, weight);
    addPairs(rows, battle.second, battle.first, weight);
  }
  return new Cholesky(rows);
}

function addPairs(rows: readonly Float64Array[], own: Int32Array, other: Int32Array, weight: number): void {
  for (const entry of own) {
    const row = rows[entry];
    if (row === undefined) throw new RangeError(`There is no entry ${entry}.`);
    addAt(row, own, weight);
    addAt(row, other, -weight);
  }
}

/** `entries` are in rising order, and those past the end of `sums` are left out. */
function addAt(sums: Float64Array, entries: Int32Array, amount: number): void {
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? 0;
    if (entry >= sums.length) return;
    sums[entry] = (sums[entry] ?? 0) + amount;
  }
}

function expectedIn({ first, second }: Observation, strengths: Float64Array): number {
  return chanceOf(strengthOf(first, strengths) - strengthOf(second, strengths));
}

function strengthOf(entries: Int32Array, strengths: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < entries.length; index++) sum += strengths[entries[index] ?? 0] ?? 0;
  return sum;
}
