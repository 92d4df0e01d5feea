/** The queue is in the lobby's stream, so that taking two players from it and listing their match is one append. */
import { SIDES } from "@turnlog/core";
import { RANDOM_TEAM } from "../protocol/protocol.ts";
import type { LobbyEvent, TicketData } from "./events.ts";
import { standingOf } from "./ladders.ts";
import { assertRoomFor, mayBeRated } from "./matches.ts";
import type { Lobby, Ticket } from "./state.ts";

const LEASE_MILLISECONDS = 20_000;
const RENEWAL_MILLISECONDS = 12_000;
/** A place with no more than this left is kept for a page that is reloading, but nobody is paired with it. */
const GRACE_MILLISECONDS = 5000;
/** How far apart two ratings may be at first, and how much further for each second of the longer wait. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 20;

/** The id of the account's unfinished match from the queue. */
export function pairingOf({ unfinished }: Lobby, name: string): string | undefined {
  return [...unfinished].find(([, { pairing }]) => SIDES.some((seat) => pairing?.[seat].name === name))?.[0];
}

/** Asking again keeps the place, and does nothing once it has led to a match. So a lost answer pairs nobody twice. */
export function joinQueue(lobby: Lobby, wish: Omit<TicketData, "until">, now: number): LobbyEvent[] {
  const { name, format, team } = wish;
  if (pairingOf(lobby, name) !== undefined) return [];
  const held = lobby.queue.get(name);
  if (held?.format.id === format.id && held.team === team) return keepPlace(lobby, name, now);
  assertRoomFor(lobby, name, wish.guest ?? false);
  return [{ type: "QueueJoined", data: { ...wish, until: now + LEASE_MILLISECONDS } }];
}

/** For a player who is known to be there. */
export function keepPlace({ queue }: Lobby, name: string, now: number): LobbyEvent[] {
  const isDue = (queue.get(name)?.until ?? Number.POSITIVE_INFINITY) - now < RENEWAL_MILLISECONDS;
  return isDue ? [{ type: "QueueKept", data: { name, until: now + LEASE_MILLISECONDS } }] : [];
}

/** For one who may have gone. */
export function doubtPlace({ queue }: Lobby, name: string, now: number): LobbyEvent[] {
  const ticket = queue.get(name);
  return ticket && isPresent(ticket, now)
    ? [{ type: "QueueKept", data: { name, until: now + GRACE_MILLISECONDS } }]
    : [];
}

export function leaveQueue({ queue }: Lobby, name: string): LobbyEvent[] {
  return queue.has(name) ? [{ type: "QueueLeft", data: { name } }] : [];
}

/** Drops the places that have lapsed, and makes at most one match, which gets this id. */
export function tendQueue(lobby: Lobby, id: string, now: number): LobbyEvent[] {
  const tickets = [...lobby.queue.values()];
  const lapsed = tickets.flatMap(({ name, until }) => (until <= now ? leaveQueue(lobby, name) : []));
  const present = tickets.filter((ticket) => isPresent(ticket, now));
  for (const [index, first] of present.entries()) {
    const second = nearestTo(first, present.slice(index + 1), lobby, now);
    if (second === undefined) continue;
    const staked: LobbyEvent = { type: "MatchStaked", data: { id, by: second.name } };
    return [
      ...lapsed,
      { type: "QueuePaired", data: { id, player: first.name, opponent: second.name } },
      ...(!first.guest && !second.guest && mayBeRated(lobby, first.name, second.name, now) ? [staked] : []),
    ];
  }
  return lapsed;
}

function isPresent({ until }: Ticket, now: number): boolean {
  return until - now > GRACE_MILLISECONDS;
}

function nearestTo(ticket: Ticket, others: readonly Ticket[], lobby: Lobby, now: number): Ticket | undefined {
  const { format, team, since } = ticket;
  const ratingOf = ({ name }: Ticket): number => standingOf(lobby, format.id, name).rating;
  const gapTo = (other: Ticket): number => Math.abs(ratingOf(other) - ratingOf(ticket));
  const widest = FIRST_GAP + (GAP_PER_SECOND * (now - since)) / 1000;
  return others
    .filter(
      (other) => other.format.id === format.id && (other.team === RANDOM_TEAM) === (team === RANDOM_TEAM),
    )
    .filter((other) => gapTo(other) <= widest)
    .sort((a, b) => gapTo(a) - gapTo(b))[0];
}
