/**
 * The index of a site's matches, and its ladder. A match is listed before its own stream starts, and closed once that
 * has a result. So a server finds every unfinished match without reading any other, and none is rated twice.
 */
import { type EventOf, nullable, type Side, shape, side, whole } from "@turnlog/core";
import { createElo, type Standing } from "@turnlog/elo";
import * as Type from "typebox";
import { eventGuard, type Fold } from "./fold.ts";
import { ENDINGS, type LadderEntry, type MatchSummary, RATED_PER_PAIR } from "./protocol.ts";
import { Rejection } from "./rejection.ts";

const MOST_UNFINISHED_PER_ACCOUNT = 10;
const MOST_UNFINISHED = 5000;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

const elo = createElo({ rounding: "none" });

const id = Type.String();
const competitor = shape({ name: Type.String(), rating: nullable(Type.Number()) });
const standing = shape({ rating: Type.Number(), gamesPlayed: whole(0), pro: Type.Boolean() });

const schemas = {
  MatchListed: shape({ id, by: Type.String() }),
  /** It will be rated if this account takes its free seat. Until it closes, it counts among that pair's rated ones. */
  MatchStaked: shape({ id, by: Type.String() }),
  /** Nobody ever played it. */
  MatchDropped: shape({ id }),
  MatchClosed: shape({
    id,
    players: shape({ player: competitor, opponent: competitor }),
    level: whole(0),
    winner: nullable(side),
    ending: Type.Enum(ENDINGS),
    openedAt: Type.String(),
    /** After the match. Null unless it is rated. */
    standings: nullable(shape({ player: standing, opponent: standing })),
  }),
};

export type LobbyEvent = EventOf<typeof schemas>;

export interface Listing {
  readonly by: string;
  readonly at: number;
  /** Higher for a later one. */
  readonly number: number;
  /** Each pair of accounts for whom it would be rated. */
  readonly stakes: string[];
}

export interface Lobby {
  listed: number;
  readonly unfinished: Map<string, Listing>;
  /** By the account's name. */
  readonly standings: Map<string, Standing>;
  /** When each pair's latest rated matches closed. */
  readonly ratedAt: Map<string, readonly number[]>;
}

export const lobbyFold: Fold<Lobby, LobbyEvent> = {
  initial: () => ({ listed: 0, unfinished: new Map(), standings: new Map(), ratedAt: new Map() }),
  isEvent: eventGuard(schemas),
  evolve(lobby, { type, data }, at) {
    const { unfinished, standings, ratedAt } = lobby;
    const listing = unfinished.get(data.id);
    if (type === "MatchListed")
      unfinished.set(data.id, { by: data.by, at, number: lobby.listed++, stakes: [] });
    else if (type === "MatchStaked") listing?.stakes.push(pairOf(listing.by, data.by));
    else unfinished.delete(data.id);
    if (type === "MatchClosed" && data.standings) {
      const { player, opponent } = data.players;
      standings.set(player.name, data.standings.player);
      standings.set(opponent.name, data.standings.opponent);
      const pair = pairOf(player.name, opponent.name);
      ratedAt.set(pair, [...(ratedAt.get(pair) ?? []), at].slice(-RATED_PER_PAIR));
    }
    return lobby;
  },
};

function pairOf(...names: [string, string]): string {
  return JSON.stringify(names.sort());
}

/** For an account that is about to join. It is the lobby's to decide, since a pair may start many matches at once. */
export function stakeMatch(lobby: Lobby, id: string, by: string, now: number): LobbyEvent[] {
  const listing = lobby.unfinished.get(id);
  if (listing === undefined || isStaked(lobby, id, by)) return [];
  const pair = pairOf(listing.by, by);
  const closed = lobby.ratedAt.get(pair)?.filter((at) => now - at < DAY_MILLISECONDS) ?? [];
  const running = [...lobby.unfinished.values()].filter(({ stakes }) => stakes.includes(pair));
  return closed.length + running.length < RATED_PER_PAIR ? [{ type: "MatchStaked", data: { id, by } }] : [];
}

export function isStaked({ unfinished }: Lobby, id: string, by: string): boolean {
  const listing = unfinished.get(id);
  return listing?.stakes.includes(pairOf(listing.by, by)) ?? false;
}

export function listMatch({ unfinished }: Lobby, id: string, by: string): LobbyEvent[] {
  if ([...unfinished.values()].filter((each) => each.by === by).length >= MOST_UNFINISHED_PER_ACCOUNT) {
    throw new Rejection(
      "too-many",
      `You have opened ${MOST_UNFINISHED_PER_ACCOUNT} matches that are not over. Finish or cancel one first.`,
    );
  }
  if (unfinished.size >= MOST_UNFINISHED)
    throw new Rejection("too-many", "The site is full. Try again later.");
  return [{ type: "MatchListed", data: { id, by } }];
}

/** `summary` is that of a match that is over, or nothing for one that was listed and never opened. */
export function closeMatch(lobby: Lobby, id: string, summary: MatchSummary | undefined): LobbyEvent[] {
  if (!lobby.unfinished.has(id)) return [];
  if (!summary?.players.opponent || !summary.ending) return [{ type: "MatchDropped", data: { id } }];
  const { level, winner, ending, openedAt, rated } = summary;
  const players = { player: summary.players.player, opponent: summary.players.opponent };
  const score = winner === null ? 0.5 : Number(winner === "player");
  const [first, second] = [standingOf(lobby, players.player.name), standingOf(lobby, players.opponent.name)];
  const [player, opponent] = elo.rate(first, second, score);
  const standings = rated
    ? { player: inWholePoints(first, player), opponent: inWholePoints(second, opponent) }
    : null;
  return [{ type: "MatchClosed", data: { id, players, level, winner, ending, openedAt, standings } }];
}

/** The size of the change is rounded, and not the rating, so that a gain and an equal loss stay equal. */
function inWholePoints(before: Standing, after: Standing): Standing {
  const change = after.rating - before.rating;
  return { ...after, rating: before.rating + Math.sign(change) * Math.round(Math.abs(change)) };
}

/** What the events that close a match would do to each seat's rating. */
export function ratingChangesIn(lobby: Lobby, [event]: readonly LobbyEvent[]): Record<Side, number> | null {
  if (event?.type !== "MatchClosed" || event.data.standings === null) return null;
  const { players, standings } = event.data;
  const change = (seat: Side): number =>
    standings[seat].rating - standingOf(lobby, players[seat].name).rating;
  return { player: change("player"), opponent: change("opponent") };
}

export function summaryIn({ type, data }: LobbyEvent): MatchSummary | undefined {
  if (type !== "MatchClosed") return undefined;
  const { standings, ...summary } = data;
  return { ...summary, status: "over", rated: standings !== null };
}

function standingOf({ standings }: Lobby, name: string): Standing {
  return standings.get(name) ?? elo.standing();
}

export function ladderEntryOf(lobby: Lobby, name: string): LadderEntry {
  const { rating, gamesPlayed } = standingOf(lobby, name);
  return { name, rating, games: gamesPlayed };
}

/** Everybody who has played a rated match, best first. */
export function ladderOf(lobby: Lobby): LadderEntry[] {
  return [...lobby.standings.keys()]
    .map((name) => ladderEntryOf(lobby, name))
    .sort((a, b) => b.rating - a.rating || b.games - a.games || (a.name < b.name ? -1 : 1));
}
