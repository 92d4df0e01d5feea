import type { EventOf, GameEvent, Schemas } from "@turnlog/core";
import { Compile } from "typebox/schema";

/** How a stream's events become its state. Times are milliseconds since 1970. */
export interface Fold<State, Event extends GameEvent> {
  /** For a stream that grows long: a copy of the state is kept after so many events. Raise `version` when its shape changes. */
  readonly snapshots?: { readonly version: number; readonly every: number };
  initial(): State;
  isEvent(stored: GameEvent): stored is Event;
  /** It may change `state` in place, where that is too large to copy for each event. */
  evolve(state: State, event: Event, at: number): State;
}

export function eventGuard<Events extends Schemas>(
  schemas: Events,
): (stored: GameEvent) => stored is EventOf<Events> {
  const validators = new Map(Object.entries(schemas).map(([type, schema]) => [type, Compile(schema)]));
  return (stored): stored is EventOf<Events> => validators.get(stored.type)?.Check(stored.data) ?? false;
}
