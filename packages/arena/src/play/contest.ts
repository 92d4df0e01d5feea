/** Bots against each other. Each pair plays every deal of teams twice, once from each side. */
import type { BoutResult, Side } from "@turnlog/core";
import { type Batch, type BatchPlayer, playBatch } from "./batch.ts";

export interface Contest {
  readonly kind: "contest";
  /** Names or paths, no two the same. */
  readonly bots: readonly string[];
  readonly format: string;
  readonly seed: string;
  readonly battles: number;
}

/** Plays one battle between two of a contest's bots. A `fault` is what lost it for one of them. */
export type Umpire = (
  bots: Readonly<Record<Side, string>>,
  deal: string,
) => BoutResult & { readonly fault?: string };

export interface ContestBatch extends Batch {
  readonly faults: readonly { readonly battle: number; readonly text: string }[];
}

export function pairsOf({ bots }: Pick<Contest, "bots">): [string, string][] {
  return bots.flatMap((first, index) =>
    bots.slice(index + 1).map((second): [string, string] => [first, second]),
  );
}

/** The index of the pair that plays a battle. Each plays two in a row. */
export function pairInContest(battle: number, pairs: number): number {
  return Math.floor(battle / 2) % pairs;
}

/** The fewest battles that are at least `wanted`, and the same even number for each pair. */
export function evenBattles(bots: readonly string[], wanted: number): number {
  const round = 2 * pairsOf({ bots }).length;
  return round * Math.ceil(wanted / round);
}

export function contestPlayer(contest: Contest, umpire: Umpire): BatchPlayer<ContestBatch> {
  const pairs = pairsOf(contest);
  return (from, count) => {
    const faults: ContestBatch["faults"][number][] = [];
    const batch = playBatch(from, count, (battle) => {
      const [first = "", second = ""] = pairs[pairInContest(battle, pairs.length)] ?? [];
      const swapped = battle % 2 === 1;
      const seats = swapped ? { player: second, opponent: first } : { player: first, opponent: second };
      const { fault, ...result } = umpire(seats, `${contest.seed} ${Math.floor(battle / 2 / pairs.length)}`);
      if (fault !== undefined) faults.push({ battle, text: fault });
      return { ...result, swapped };
    });
    return { ...batch, faults };
  };
}
