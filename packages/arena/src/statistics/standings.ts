import { type ArenaEntrant, entry } from "@turnlog/core";
import { fitRatings } from "./ratings.ts";
import { reversed, type Score, totalOf, type WinRate, winRateOf } from "./score.ts";
import type { PairScore } from "./tally.ts";

export interface ScoreAgainst extends Score {
  readonly opponent: ArenaEntrant;
}

export interface Standing extends ArenaEntrant, WinRate {
  readonly rating: number;
  /** Only for a final form that met another. */
  readonly amongFinalForms: WinRate | null;
  readonly matchups: readonly ScoreAgainst[];
}

/** Those who fought, the highest rated first. `sampled` says that not every possible pair did. */
export function standingsOf(
  entrants: readonly ArenaEntrant[],
  scores: readonly PairScore[],
  sampled: boolean,
): Standing[] {
  const matchupsOf = new Map(entrants.map(({ id }): [string, ScoreAgainst[]] => [id, []]));
  const record = (id: string, opponent: string, { battles, wins, draws }: Score): void => {
    matchupsOf.get(id)?.push({ opponent: entry(entrants, opponent), battles, wins, draws });
  };
  for (const score of scores) {
    const [first, second] = score.pair;
    record(first, second, score);
    record(second, first, reversed(score));
  }
  // In a sample the luck of the draw counts too, and meeting the same opponents again does not lessen it.
  const rateOver = (matchups: readonly ScoreAgainst[]): WinRate =>
    winRateOf(totalOf(matchups), sampled ? matchups.length : undefined);

  const standings = [...fitRatings(scores)].map(([id, rating]): Standing => {
    const entrant = entry(entrants, id);
    const matchups = matchupsOf.get(id) ?? [];
    const peers = matchups.filter(({ opponent }) => !entrant.canGrow && !opponent.canGrow);
    const amongFinalForms = peers.length > 0 ? rateOver(peers) : null;
    return { ...entrant, ...rateOver(matchups), rating, amongFinalForms, matchups };
  });
  return standings.sort((a, b) => b.rating - a.rating || (a.id < b.id ? -1 : 1));
}
