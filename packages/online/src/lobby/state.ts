import type { Side } from "@turnlog/core";
import type { Standing } from "@turnlog/elo";
import { FIRST_FORMAT, type FormatName, RATED_PER_PAIR } from "../protocol/protocol.ts";
import { eventGuard, type Fold } from "../streams/fold.ts";
import { type LobbyEvent, lobbyEventSchemas, type TicketData } from "./events.ts";

export interface Ticket extends TicketData {
  readonly since: number;
}

export interface Listing {
  readonly by: string;
  readonly at: number;
  /** Higher for a later one. */
  readonly number: number;
  /** Each pair of accounts for whom it would be rated. */
  readonly stakes: string[];
  /** Only for a match of the queue. */
  readonly pairing?: Readonly<Record<Side, Ticket>>;
}

export interface FormatLadder {
  readonly format: FormatName;
  /** By the account's name. */
  readonly standings: Map<string, Standing>;
}

export interface Lobby {
  /** How many events there have been. */
  length: number;
  readonly unfinished: Map<string, Listing>;
  /** By the account's name, the longest wait first. */
  readonly queue: Map<string, Ticket>;
  /** By the format's id. */
  readonly ladders: Map<string, FormatLadder>;
  /** When each pair's latest rated matches closed. */
  readonly ratedAt: Map<string, readonly number[]>;
  /** For each account, the revisions that closed its matches against people. */
  readonly played: Map<string, number[]>;
}

export const lobbyFold: Fold<Lobby, LobbyEvent> = {
  snapshots: { version: 1, every: 1000 },
  initial: () => ({
    length: 0,
    unfinished: new Map(),
    queue: new Map(),
    ladders: new Map(),
    ratedAt: new Map(),
    played: new Map(),
  }),
  isEvent: eventGuard(lobbyEventSchemas),
  evolve(lobby, event, at) {
    change(lobby, event, at);
    lobby.length++;
    return lobby;
  },
};

function change(lobby: Lobby, { type, data }: LobbyEvent, at: number): void {
  const { unfinished, queue, length: number } = lobby;
  switch (type) {
    case "MatchListed":
      unfinished.set(data.id, { by: data.by, at, number, stakes: [] });
      break;
    case "MatchStaked": {
      const listing = unfinished.get(data.id);
      listing?.stakes.push(pairOf(listing.by, data.by));
      break;
    }
    case "MatchDropped":
      unfinished.delete(data.id);
      break;
    case "MatchClosed":
      unfinished.delete(data.id);
      record(lobby, data, at);
      break;
    case "QueueJoined":
      queue.delete(data.name);
      queue.set(data.name, { ...data, since: at });
      break;
    case "QueueKept": {
      const ticket = queue.get(data.name);
      if (ticket) queue.set(data.name, { ...ticket, until: data.until });
      break;
    }
    case "QueueLeft":
      queue.delete(data.name);
      break;
    case "QueuePaired": {
      const [player, opponent] = [queue.get(data.player), queue.get(data.opponent)];
      if (player && opponent)
        unfinished.set(data.id, { by: data.player, at, number, stakes: [], pairing: { player, opponent } });
      queue.delete(data.player);
      queue.delete(data.opponent);
    }
  }
}

function record(
  { ladders, ratedAt, played, length }: Lobby,
  {
    players: { player, opponent },
    standings,
    format = FIRST_FORMAT,
  }: (LobbyEvent & { type: "MatchClosed" })["data"],
  at: number,
): void {
  for (const { name } of opponent.rating === null ? [] : [player, opponent]) {
    const revisions = played.get(name) ?? [];
    revisions.push(length);
    played.set(name, revisions);
  }
  if (standings === null) return;
  const known = ladders.get(format.id)?.standings ?? new Map<string, Standing>();
  ladders.set(format.id, {
    format,
    standings: known.set(player.name, standings.player).set(opponent.name, standings.opponent),
  });
  const pair = pairOf(player.name, opponent.name);
  ratedAt.set(pair, [...(ratedAt.get(pair) ?? []), at].slice(-RATED_PER_PAIR));
}

export function pairOf(...names: [string, string]): string {
  return JSON.stringify(names.sort());
}
