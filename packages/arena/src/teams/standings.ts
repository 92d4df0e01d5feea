/** From a survey's battles to a rating and a verdict for each entry. */
import type { Candidate, CandidateTable, Sampler } from "@turnlog/core";
import { pointsOf } from "../play/batch.ts";
import { numbersOf, type SurveyBatch } from "../play/bouts.ts";
import {
  type Coefficient,
  chanceOf,
  type Fit,
  fitStrengths,
  type Observation,
} from "../statistics/logistic-fit.ts";
import { ratingOf } from "../statistics/ratings.ts";
import { type Interval, jointZ } from "../statistics/score.ts";

/** An entry that was drawn less often than this is not rated. */
const FEWEST_DRAWS = 20;

/**
 * How far strengths are expected to spread, in log odds. Members spread far more than what they carry. So if a
 * species always has the same move, most of its wins or losses are put down to the species, and not to the move.
 */
const SPREAD = { member: 2, carried: 0.7 };

/** What seems to account for this much of a member's lead is named beside it. */
const SUSPECT_SHARE = 1 / 4;

type Verdict = "strong" | "weak";

export interface EntryStanding extends Candidate {
  /** How many members were, or carried, this entry. */
  readonly drawn: number;
  /** Of a team with it, against the same team with a typical entry of its table in its place. */
  readonly winRate: number;
  readonly interval: Interval;
  readonly rating: number;
  readonly verdict: Verdict | null;
  /** Whether the battles were enough to name it, if it won nine in ten. */
  readonly couldTell: boolean;
  /** The names of the members that carried it, the most often first. */
  readonly carriers: readonly string[];
  /** For a member: the names of what it carries that may be to blame, though not yet clearly. */
  readonly suspects: readonly string[];
}

export interface TableStandings extends Omit<CandidateTable, "entries"> {
  /** The highest rated first. */
  readonly standings: readonly EntryStanding[];
  readonly unrated: readonly (Candidate & { readonly absence: string })[];
}

/** An entry that teams can hold, and what the battles showed of it. */
interface Tracked {
  readonly candidate: Candidate;
  readonly number: number;
  readonly balanced: Interval;
  drawn: number;
  /** For a member: how often it carried each other entry. */
  readonly carried: Map<Tracked, number>;
}

/** The batches must be in the order of their battles, since sums of fractions depend on their order. */
export function standingsByTable(
  tables: Sampler<unknown>["tables"],
  batches: readonly SurveyBatch[],
): TableStandings[] {
  const numbers = numbersOf(tables);
  const groups = tables.map((table) => ({
    table,
    tracked: table.entries.flatMap((candidate): Tracked[] => {
      const number = numbers.get(table.id)?.get(candidate.id);
      return number === undefined
        ? []
        : [{ candidate, number, balanced: table.balanced, drawn: 0, carried: new Map() }];
    }),
  }));
  const all = groups.flatMap(({ tracked }) => tracked);
  const members = groups[0]?.tracked ?? [];
  for (const batch of batches) count(batch, all, members.length);
  const fit = fitStrengths(
    batches.flatMap(observationsIn),
    all.map(({ number }) => (number < members.length ? SPREAD.member : SPREAD.carried)),
  );
  const estimates = new Map(
    groups.flatMap(({ tracked }) => estimatesOf(tracked.filter(isRated), fit, all.length)),
  );
  const z = jointZ(estimates.size);

  return groups.map(({ table: { id, noun, balanced, entries }, tracked }) => ({
    id,
    noun,
    balanced,
    standings: tracked
      .flatMap((each): EntryStanding[] => {
        const estimate = estimates.get(each);
        if (estimate === undefined) return [];
        const { value, error } = estimate;
        return [
          {
            ...each.candidate,
            drawn: each.drawn,
            winRate: chanceOf(value),
            interval: intervalOf(estimate, jointZ(1)),
            rating: ratingOf(value),
            verdict: blameFor(each, estimate, estimates, z),
            couldTell: verdictOn(each, { value: Math.log(9), error }, z) !== null,
            carriers: carriersOf(each, members),
            suspects: suspectsOf(each, estimate, estimates, z),
          },
        ];
      })
      .sort((a, b) => b.rating - a.rating),
    unrated: [
      ...tracked.flatMap((each) => (isRated(each) ? [] : [{ ...each.candidate, absence: TOO_SELDOM }])),
      ...entries.flatMap(({ absence, ...candidate }) =>
        absence === undefined ? [] : [{ ...candidate, absence }],
      ),
    ],
  }));
}

export const TOO_SELDOM = `it was drawn fewer than ${FEWEST_DRAWS} times`;

function isRated({ drawn }: Tracked): boolean {
  return drawn >= FEWEST_DRAWS;
}

function count({ entries }: SurveyBatch, all: readonly Tracked[], members: number): void {
  let member: Tracked | undefined;
  for (const number of entries) {
    const each = all[number];
    if (each === undefined) throw new RangeError(`There is no entry ${number}.`);
    each.drawn++;
    if (number < members) member = each;
    else member?.carried.set(each, (member.carried.get(each) ?? 0) + 1);
  }
}

function observationsIn({ outcomes, entries, ends }: SurveyBatch): Observation[] {
  const team = (index: number): Int32Array => entries.slice(ends[index - 1] ?? 0, ends[index]).sort();
  return Array.from(outcomes, (outcome, battle) => ({
    first: team(2 * battle),
    second: team(2 * battle + 1),
    points: pointsOf(outcome),
  }));
}

/**
 * Each entry against the median of its table, leaving out those that may be weak. Unlike the mean, the median is not
 * moved by one broken entry. It has no simple error, so the errors are those of the distance from the mean.
 */
function estimatesOf(rated: readonly Tracked[], fit: Fit, size: number): [Tracked, Coefficient][] {
  const unexcused = rated.filter(({ candidate }) => candidate.excuse === undefined);
  const peers = unexcused.length > 0 ? unexcused : rated;
  const lessMean = new Float64Array(size);
  for (const peer of peers) addWeights(lessMean, peer, -1 / peers.length);
  const weightsOf = (each: Tracked): Float64Array => addWeights(lessMean.slice(), each, 1);
  const median = medianOf(peers.map((peer) => fit.valueOf(weightsOf(peer))));
  return rated.map((each) => {
    const weights = weightsOf(each);
    return [each, { value: fit.valueOf(weights) - median, error: fit.errorOf(weights) }];
  });
}

/** A member is rated as it comes: with all that it carries, as often as it does. */
function addWeights(weights: Float64Array, each: Tracked, share: number): Float64Array {
  for (const [{ number }, times] of [[each, each.drawn] as const, ...each.carried])
    weights[number] = (weights[number] ?? 0) + (share * times) / each.drawn;
  return weights;
}

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function intervalOf({ value, error }: Coefficient, z: number): Interval {
  return [chanceOf(value - z * error), chanceOf(value + z * error)];
}

function verdictOn({ balanced }: Tracked, estimate: Coefficient, z: number): Verdict | null {
  const [low, high] = intervalOf(estimate, z);
  return low > balanced[1] ? "strong" : high < balanced[0] ? "weak" : null;
}

/** A member is not blamed for what it owes to an outlier that it carries. */
function blameFor(
  each: Tracked,
  estimate: Coefficient,
  estimates: ReadonlyMap<Tracked, Coefficient>,
  z: number,
): Verdict | null {
  const verdict = verdictOn(each, estimate, z);
  if (verdict === null || (verdict === "weak" && each.candidate.excuse !== undefined)) return null;
  let { value } = estimate;
  for (const [other, times] of each.carried) {
    const carried = estimates.get(other);
    if (carried && verdictOn(other, carried, z) === verdict) value -= (carried.value * times) / each.drawn;
  }
  return verdictOn(each, { value, error: estimate.error }, z) === verdict ? verdict : null;
}

function suspectsOf(
  each: Tracked,
  estimate: Coefficient,
  estimates: ReadonlyMap<Tracked, Coefficient>,
  z: number,
): string[] {
  const leaning = verdictOn(each, estimate, 0);
  return [...each.carried].flatMap(([other, times]) => {
    const carried = estimates.get(other);
    if (leaning === null || carried === undefined || verdictOn(other, carried, z) !== null) return [];
    const share = (carried.value * times) / each.drawn / estimate.value;
    return share >= SUSPECT_SHARE && verdictOn(other, carried, 0) === leaning ? [other.candidate.name] : [];
  });
}

function carriersOf(each: Tracked, members: readonly Tracked[]): string[] {
  const timesOf = ({ carried }: Tracked): number => carried.get(each) ?? 0;
  return members
    .filter(timesOf)
    .sort((a, b) => timesOf(b) - timesOf(a))
    .map(({ candidate }) => candidate.name);
}
