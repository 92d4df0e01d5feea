import type { Contestant } from "@turnlog/core";
import type { Standing } from "@turnlog/elo";
import type { Saves } from "@turnlog/saves";
import { catchUp, type LadderOptions } from "./catch-up.ts";
import type { ProjectionData } from "./projection.ts";
import { elo } from "./standings.ts";

export interface LadderPlayer {
  /** Tells apart players who share a name. It stays the same in a copy of the store. */
  readonly id: string;
  /** Counted from 1. Equal ratings share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly kind: Contestant["kind"];
  /** The name of a trainer's save, unless it has been removed. */
  readonly save: string | null;
  /** Not rounded. */
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly status: "starter" | "established" | "pro";
}

/** A save that could not be read to its end. Its earlier battles count. */
export interface LeftOut {
  readonly save: string;
  /** The first revision that could not be read. */
  readonly from: number;
  readonly reason: string;
}

export interface Ladder {
  /** Everybody who has finished a rated battle, the best first. */
  readonly players: readonly LadderPlayer[];
  readonly leftOut: readonly LeftOut[];
}

/** Rates every finished battle in the store once, in commit order. A second look reads only new events. */
export async function readLadder(saves: Saves, options: LadderOptions = {}): Promise<Ladder> {
  return ladderOf(await catchUp(saves, "table", options));
}

export function ladderOf(data: ProjectionData): Ladder {
  const names = saveNamesIn(data);
  const sorted = data.standings.competitors.toSorted((a, b) => b.standing.rating - a.standing.rating);
  const players: LadderPlayer[] = [];
  for (const { id, name, kind, saveId, standing, wins, draws, losses } of sorted) {
    const { rating, gamesPlayed: games } = standing;
    const above = players.at(-1);
    const rank = above?.rating === rating ? above.rank : players.length + 1;
    const save = saveId === null ? null : (names.get(saveId) ?? null);
    players.push({
      id,
      rank,
      name,
      kind,
      save,
      rating,
      games,
      wins,
      draws,
      losses,
      status: statusOf(standing),
    });
  }
  const leftOut = data.tracks.flatMap(({ id, fault }) => {
    const save = names.get(id);
    return fault && save !== undefined ? [{ save, ...fault }] : [];
  });
  return { players, leftOut };
}

/** The name of each save that has one now, by its id. */
export function saveNamesIn({ tracks }: ProjectionData): ReadonlyMap<string, string> {
  return new Map(tracks.flatMap(({ id, entry, removed }) => (entry && !removed ? [[id, entry.name]] : [])));
}

function statusOf(standing: Standing): LadderPlayer["status"] {
  const { isPro, isStarter } = elo.profile(standing);
  if (isPro) return "pro";
  return isStarter ? "starter" : "established";
}
