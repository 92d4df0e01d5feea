/** Who fights whom in each battle. A schedule is a function of the battle's number, so no thread holds a list. */
import { countOf, diceFor, type Random, TurnlogError } from "@turnlog/core";

/** Results are kept pair by pair, so this bounds the memory. It holds every pair of 447 entrants. */
export const PAIR_LIMIT = 100_000;

export interface ScheduleRequest {
  /** The ids of the entrants. */
  readonly entrants: readonly string[];
  readonly battles: number;
  readonly seed: string;
  /** The id of the entrant that is in every battle. */
  readonly focus?: string | undefined;
}

export type Pair = readonly [first: string, second: string];

export interface Schedule {
  readonly pairs: number;
  /** How many pairs there could be. More than `pairs` when those are a sample. */
  readonly possiblePairs: number;
  pairAt(index: number): Pair;
}

export function makeSchedule({ entrants, battles, seed, focus }: ScheduleRequest): Schedule {
  if (entrants.length < 2) {
    throw new TurnlogError(`The arena needs two species or more, and these packs have ${entrants.length}.`);
  }
  // Battles roll the dice of the rules, so the draw takes the other stream.
  const random = diceFor(seed).bot(0);
  const circle = shuffled(entrants, random);
  return focus === undefined ? roundRobin(circle, battles, random) : oneAgainstAll(focus, circle, battles);
}

/** Battles go round and round the pairs, so no pair is ever more than one battle ahead of another. */
export function pairOfBattle({ pairs }: Schedule, battle: number): number {
  return battle % pairs;
}

/** The two of a pair change sides each time that they meet. */
export function sidesSwapped({ pairs }: Schedule, battle: number): boolean {
  return Math.floor(battle / pairs) % 2 === 1;
}

/**
 * The entrants stand in a circle, and a ring pairs each with the one a fixed distance on. Any whole number of
 * rings is a fair sample, as each entrant is once on each side in each. The first ring joins neighbours, which
 * links everybody to everybody, as the ratings need.
 */
function roundRobin(circle: readonly string[], battles: number, random: Random): Schedule {
  const size = circle.length;
  const possiblePairs = (size * (size - 1)) / 2;
  const room = Math.min(battles, Math.max(PAIR_LIMIT, size));
  const pairs = possiblePairs <= room ? possiblePairs : room - (room % size);
  if (pairs === 0) {
    throw new TurnlogError(
      `${countOf(battles, "battle")} cannot rate ${countOf(size, "species", "species")} against each other.`,
      { nextStep: `Give --battles ${size} or more, or try one species with --focus.` },
    );
  }
  const further = Array.from({ length: Math.ceil(size / 2) - 2 }, (_, index) => index + 2);
  // Straight across an even circle is only half a ring, so it comes last.
  const distances = [1, ...shuffled(further, random), size / 2];
  return {
    pairs,
    possiblePairs,
    pairAt: (index) => [at(circle, index), at(circle, index + at(distances, Math.floor(index / size)))],
  };
}

function oneAgainstAll(focus: string, circle: readonly string[], battles: number): Schedule {
  const others = circle.filter((id) => id !== focus);
  return {
    pairs: Math.min(others.length, battles),
    possiblePairs: others.length,
    pairAt: (index) => [focus, at(others, index)],
  };
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.int(0, last);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}

/** Counting on past the end starts again from the beginning. */
function at<T>(circle: readonly T[], index: number): T {
  const item = circle[index % circle.length];
  if (item === undefined) throw new RangeError("The circle is empty.");
  return item;
}
