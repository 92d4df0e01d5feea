/** How a match enters the lobby, and leaves it. */
import type { Side } from "@turnlog/core";
import { FIRST_FORMAT, type MatchSummary, RATED_PER_PAIR } from "../protocol/protocol.ts";
import { Rejection } from "../protocol/rejection.ts";
import type { LobbyEvent } from "./events.ts";
import { rate, standingOf } from "./ladders.ts";
import { type Lobby, pairOf } from "./state.ts";

const MOST_UNFINISHED_PER_ACCOUNT = 10;
const MOST_UNFINISHED = 5000;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** A guest is a program on the host's own machine, which plays as many at once as it likes. */
export function assertRoomFor({ unfinished, queue }: Lobby, name: string, isGuest: boolean): void {
  if (
    !isGuest &&
    [...unfinished.values()].filter(({ by }) => by === name).length >= MOST_UNFINISHED_PER_ACCOUNT
  ) {
    throw new Rejection(
      "too-many",
      `You have opened ${MOST_UNFINISHED_PER_ACCOUNT} matches that are not over. Finish or cancel one first.`,
    );
  }
  if (unfinished.size + queue.size >= MOST_UNFINISHED)
    throw new Rejection("too-many", "The site is full. Try again later.");
}

export function listMatch(lobby: Lobby, id: string, by: string, isGuest: boolean): LobbyEvent[] {
  assertRoomFor(lobby, by, isGuest);
  return [{ type: "MatchListed", data: { id, by } }];
}

/** For an account that is about to join. It is the lobby's to decide, since a pair may start many matches at once. */
export function stakeMatch(lobby: Lobby, id: string, by: string, now: number): LobbyEvent[] {
  const listing = lobby.unfinished.get(id);
  const isDue = listing && !isStaked(lobby, id, by) && mayBeRated(lobby, listing.by, by, now);
  return isDue ? [{ type: "MatchStaked", data: { id, by } }] : [];
}

export function mayBeRated(lobby: Lobby, first: string, second: string, now: number): boolean {
  const pair = pairOf(first, second);
  const closed = lobby.ratedAt.get(pair)?.filter((at) => now - at < DAY_MILLISECONDS) ?? [];
  const running = [...lobby.unfinished.values()].filter(({ stakes }) => stakes.includes(pair));
  return closed.length + running.length < RATED_PER_PAIR;
}

export function isStaked({ unfinished }: Lobby, id: string, by: string): boolean {
  const listing = unfinished.get(id);
  return listing?.stakes.includes(pairOf(listing.by, by)) ?? false;
}

/** `summary` is that of a match that is over, or nothing for one that was listed and never opened. */
export function closeMatch(lobby: Lobby, id: string, summary: MatchSummary | undefined): LobbyEvent[] {
  if (!lobby.unfinished.has(id)) return [];
  if (!summary?.players.opponent || !summary.ending) return [{ type: "MatchDropped", data: { id } }];
  const { format, randomTeams, level, winner, ending, openedAt, rated } = summary;
  const players = { player: summary.players.player, opponent: summary.players.opponent };
  const [player, opponent] = rate(
    standingOf(lobby, format.id, players.player.name),
    standingOf(lobby, format.id, players.opponent.name),
    winner === null ? 0.5 : Number(winner === "player"),
  );
  const standings = rated ? { player, opponent } : null;
  return [
    {
      type: "MatchClosed",
      data: { id, players, format, randomTeams, level, winner, ending, openedAt, standings },
    },
  ];
}

/** What the events that close a match would do to each seat's rating. */
export function ratingChangesIn(lobby: Lobby, [event]: readonly LobbyEvent[]): Record<Side, number> | null {
  if (event?.type !== "MatchClosed" || event.data.standings === null) return null;
  const { players, standings, format = FIRST_FORMAT } = event.data;
  const change = (seat: Side): number =>
    standings[seat].rating - standingOf(lobby, format.id, players[seat].name).rating;
  return { player: change("player"), opponent: change("opponent") };
}

export function summaryIn({ type, data }: LobbyEvent): MatchSummary | undefined {
  if (type !== "MatchClosed") return undefined;
  const { standings, format = FIRST_FORMAT, randomTeams = false, ...summary } = data;
  return { ...summary, format, randomTeams, status: "over", rated: standings !== null };
}
