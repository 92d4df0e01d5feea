import * as Type from "typebox";
import { TurnlogError } from "../failures/errors.ts";
import type { GameCommand, GameEvent } from "../values/schema.ts";
import { type EventOf, shape, whole } from "../values/schema.ts";

export const SEED_LIMIT = 200;

/** Counts code points, as the schema of an event does. */
export function assertSeedFits(seed: string): void {
  if (seed.length > SEED_LIMIT && [...seed].length > SEED_LIMIT)
    throw new TurnlogError(`A seed can have at most ${SEED_LIMIT} characters.`);
}

const hash = Type.String({ pattern: "^[0-9a-f]{64}$" });
const seed = Type.String({ maxLength: SEED_LIMIT });

/** Each of these is a commit of its own, with no command. */
export const engineEventSchemas = {
  GameStarted: shape({ game: Type.String(), rules: whole(1), seed, content: hash }),
  PacksChanged: shape({ content: hash, rules: Type.Optional(whole(1)) }),
  Reseeded: shape({ seed }),
};

export type EngineEvent = EventOf<typeof engineEventSchemas>;

/** For events that have passed their schema. */
export function isEngineEvent(event: GameEvent): event is EngineEvent {
  return event.type === "GameStarted" || event.type === "PacksChanged" || event.type === "Reseeded";
}

/** The hash of the content that is in force from this event on, if the event names one. */
export function contentNamedBy(event: GameEvent): string | undefined {
  return isEngineEvent(event) && event.type !== "Reseeded" ? event.data.content : undefined;
}

export interface Metadata {
  /** When the event was committed, in ISO 8601. */
  readonly at?: string;
  /** On the first event of a commit: the command that was decided. */
  readonly command?: GameCommand;
  /** On the event that ends a battle: a random label. Nothing checks it, so nothing may rest on it. */
  readonly battleId?: string;
}

export interface LoggedEvent extends GameEvent {
  readonly revision: number;
  readonly metadata: Metadata;
}

export function startsCommit(event: LoggedEvent): boolean {
  return event.metadata.command !== undefined || isEngineEvent(event);
}
