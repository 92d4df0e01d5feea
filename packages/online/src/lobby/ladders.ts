import { createElo, type Standing } from "@turnlog/elo";
import type { FormatRating, LadderEntry } from "../protocol/protocol.ts";
import type { Lobby } from "./state.ts";

const elo = createElo({ rounding: "none" });

export function standingOf({ ladders }: Lobby, format: string, name: string): Standing {
  return ladders.get(format)?.standings.get(name) ?? elo.standing();
}

/** `score` is the first one's. */
export function rate(first: Standing, second: Standing, score: number): [Standing, Standing] {
  const [firstAfter, secondAfter] = elo.rate(first, second, score);
  return [inWholePoints(first, firstAfter), inWholePoints(second, secondAfter)];
}

/** The size of the change is rounded, and not the rating, so that a gain and an equal loss stay equal. */
function inWholePoints(before: Standing, after: Standing): Standing {
  const change = after.rating - before.rating;
  return { ...after, rating: before.rating + Math.sign(change) * Math.round(Math.abs(change)) };
}

export function ladderEntryOf(lobby: Lobby, format: string, name: string): LadderEntry {
  const { rating, gamesPlayed } = standingOf(lobby, format, name);
  return { name, rating, games: gamesPlayed };
}

/** Everybody who has played a rated match in the format, best first. */
export function ladderOf(lobby: Lobby, format: string): LadderEntry[] {
  return [...(lobby.ladders.get(format)?.standings.keys() ?? [])]
    .map((name) => ladderEntryOf(lobby, format, name))
    .sort((a, b) => b.rating - a.rating || b.games - a.games || (a.name < b.name ? -1 : 1));
}

/** In each format in which the account has played a rated match. */
export function ratingsOf({ ladders }: Lobby, name: string): FormatRating[] {
  return [...ladders.values()].flatMap(({ format, standings }) => {
    const standing = standings.get(name);
    return standing ? { format, rating: standing.rating, games: standing.gamesPlayed } : [];
  });
}
