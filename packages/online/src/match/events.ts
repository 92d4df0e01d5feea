/** A match's own stream. The game's log is in its `commits`, which never hold a choice that is still secret. */
import { type EventOf, type GameEvent, nullable, shape, side, whole } from "@turnlog/core";
import * as Type from "typebox";

export const formatName = shape({ id: Type.String(), name: Type.String() });

const entrant = shape({
  name: Type.String(),
  /** Null for a bot. */
  rating: nullable(Type.Number()),
  /** Null for a person. */
  bot: nullable(Type.String()),
  /** A paste, or `random`. */
  team: Type.String(),
});

const commits = Type.Array(
  shape({
    command: Type.Object({ type: Type.String() }),
    events: Type.Array(shape({ type: Type.String(), data: Type.Unknown() })),
  }),
);

const terms = shape({
  game: Type.String(),
  rules: whole(1),
  seed: Type.String(),
  content: Type.String(),
  /** Without it, the first format. */
  format: Type.Optional(formatName),
  /** 0 if the format has its own rule. */
  level: whole(0),
  turnSeconds: whole(1),
  openSeconds: whole(1),
  player: entrant,
  unlisted: Type.Boolean(),
  /** The only account that may join. */
  reservedFor: nullable(Type.String()),
  /** The match in which this one was offered. */
  rematchOf: nullable(Type.String()),
});

export const matchEventSchemas = {
  MatchOpened: terms,
  MatchWithdrawn: shape({ ending: Type.Enum(["expired", "cancelled", "declined"]) }),
  /** With no `rated`, it is rated unless the opponent is a bot. */
  MatchJoined: shape({ opponent: entrant, commits, rated: Type.Optional(Type.Boolean()) }),
  /** The seat was offered this choice, and a secret of the other side's bars it. */
  ChoiceBarred: shape({ seat: side, choice: Type.String() }),
  /** The site may have been unable to take a choice. */
  ClockRestarted: shape({}),
  /** The seat has more to choose at this step. The commits show it what that is, and are no part of the game's log. */
  PartChosen: shape({ seat: side, choice: Type.String(), commits }),
  /** All that the seat has chosen at this step. */
  ChoiceTakenBack: shape({ seat: side }),
  /** Only the last choice of a step has commits: those of every choice in it, and of all that follows. */
  ChoiceMade: shape({ seat: side, choice: Type.String(), commits }),
  /** An `unplayed` match is not rated. */
  MatchForfeited: shape({
    seats: Type.Array(side),
    ending: Type.Enum(["forfeit", "timeout"]),
    commits,
    unplayed: Type.Optional(Type.Boolean()),
  }),
  /** Only for showing. The ladder is the lobby's. */
  MatchRated: shape({ player: Type.Number(), opponent: Type.Number() }),
  RematchOffered: shape({ id: Type.String(), by: side }),
  RematchAccepted: shape({}),
  /** The offered match was cancelled or declined, or has expired. */
  RematchWithdrawn: shape({}),
};

export type MatchEvent = EventOf<typeof matchEventSchemas>;
export type Terms = Type.Static<typeof terms>;
export type Entrant = Type.Static<typeof entrant>;
export type Commits = Type.Static<typeof commits>;

/** Every step of every match comes through here several times, and `flatMap` is slow. */
export function eventsIn(commits: Commits): GameEvent[] {
  const all: GameEvent[] = [];
  for (const { events } of commits) all.push(...events);
  return all;
}
