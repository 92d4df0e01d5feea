/**
 * The index of a site's matches, its queue and its ladders. A match is listed before its own stream starts, and closed
 * once that has a result. So a server finds every unfinished match without reading any other, and none is rated twice.
 */
import { type EventOf, nullable, shape, side, whole } from "@turnlog/core";
import * as Type from "typebox";
import { formatName } from "../match/events.ts";
import { ENDINGS } from "../protocol/protocol.ts";

const id = Type.String();
const name = Type.String();
const competitor = shape({ name, rating: nullable(Type.Number()) });
const standing = shape({ rating: Type.Number(), gamesPlayed: whole(0), pro: Type.Boolean() });
const ticket = shape({
  name,
  format: formatName,
  team: Type.String(),
  until: whole(0),
  guest: Type.Optional(Type.Boolean()),
});

export const lobbyEventSchemas = {
  MatchListed: shape({ id, by: name }),
  /** It will be rated if this account takes its free seat. Until it closes, it counts among that pair's rated ones. */
  MatchStaked: shape({ id, by: name }),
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
    format: Type.Optional(formatName),
    randomTeams: Type.Optional(Type.Boolean()),
  }),
  /** The place lapses at `until`, so that nobody waits for a player who has gone. */
  QueueJoined: ticket,
  QueueKept: shape({ name, until: whole(0) }),
  QueueLeft: shape({ name }),
  /** Takes both from the queue and lists their match, which any server may then start. */
  QueuePaired: shape({ id, player: name, opponent: name }),
};

export type LobbyEvent = EventOf<typeof lobbyEventSchemas>;
export type TicketData = Type.Static<typeof ticket>;
