/**
 * The index of a site's matches, and its ladder. A match is listed before its own stream starts, and closed once that
 * has a result. So a server finds every unfinished match without reading any other, and none is rated twice.
 */
import { type EventOf, nullable, type Side, shape, side, whole } from "@turnlog/core";
import { createElo, type Standing } from "@turnlog/elo";
import * as Type from "typebox";
import { eventGuard, type Fold } from "./fold.ts";
import { ENDINGS, type LadderEntry, type MatchSummary } from "./protocol.ts";
import { Rejection } from "./rejection.ts";

const MOST_UNFINISHED_PER_ACCOUNT = 10;
const MOST_UNFINISHED = 5000;

const elo = createElo();

const id = Type.String();
const competitor = shape({ name: Type.String(), rating: nullable(Type.Number()) });
const standing = shape({ rating: Type.Number(), gamesPlayed: whole(0), pro: Type.Boolean() });

const schemas = {
  MatchListed: shape({ id, by: Type.String() }),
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
}

export interface Lobby {
  listed: number;
  readonly unfinished: Map<string, Listing>;
  /** By the account's name. */
  readonly standings: Map<string, Standing>;
}

export const lobbyFold: Fold<Lobby, LobbyEvent> = {
  initial: () => ({ listed: 0, unfinished: new Map(), standings: new Map() }),
  isEvent: eventGuard(schemas),
  evolve(lobby, { type, data }, at) {
    if (type === "MatchListed") lobby.unfinished.set(data.id, { by: data.by, at, number: lobby.listed++ });
    else lobby.unfinished.delete(data.id);
    if (type === "MatchClosed" && data.standings) {
      lobby.standings.set(data.players.player.name, data.standings.player);
      lobby.standings.set(data.players.opponent.name, data.standings.opponent);
    }
    return lobby;
  },
};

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
  const [player, opponent] = elo.rate(
    standingOf(lobby, players.player.name),
    standingOf(lobby, players.opponent.name),
    score,
  );
  const standings = rated ? { player, opponent } : null;
  return [{ type: "MatchClosed", data: { id, players, level, winner, ending, openedAt, standings } }];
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
