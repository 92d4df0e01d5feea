import { TurnlogError } from "@turnlog/core";
import type { Expectation, Position, StoredEvent } from "./event-store.ts";

/** The store is unreachable, locked, full, read-only, damaged, or not one that this version can use. */
export class StoreError extends TurnlogError {
  override readonly name: string = "StoreError";
}

/** One event cannot be read. `readAll` has yielded those before it, and can go on after its position. */
export class DamagedEvent extends StoreError {
  override readonly name: string = "DamagedEvent";
  readonly stream: string;
  readonly revision: number;
  readonly position: Position;

  constructor(location: string, at: Pick<StoredEvent, "stream" | "revision" | "position">, cause?: unknown) {
    super(`The store ${location} is damaged at revision ${at.revision} of ${at.stream}.`, {
      nextStep: "Restore it from a backup.",
      cause,
    });
    this.stream = at.stream;
    this.revision = at.revision;
    this.position = at.position;
  }
}

/** The store no longer has events that it had: it was deleted, or restored to an earlier point. */
export class EventsLost extends StoreError {
  override readonly name: string = "EventsLost";
  /** The file to which the store copied everything before it let go, if it could. */
  readonly rescuedTo: string | undefined;

  constructor(
    message: string,
    options: { nextStep: string; cause?: unknown; rescuedTo?: string | undefined },
  ) {
    super(message, options);
    this.rescuedTo = options.rescuedTo;
  }
}

/** Somebody else appended first. Nothing was written. */
export class RevisionConflict extends TurnlogError {
  override readonly name: string = "RevisionConflict";
  readonly stream: string;
  readonly expected: Expectation;

  constructor(stream: string, expected: Expectation) {
    super(`Somebody else wrote to ${stream} first.`, { nextStep: "Try again." });
    this.stream = stream;
    this.expected = expected;
  }
}

export const ANOTHER_STORE = "Choose another store with --store.";

export function historyChanged(location: string): EventsLost {
  return new EventsLost(
    `The store ${location} has lost events that it had a moment ago: they were deleted, or it was restored to an earlier point.`,
    { nextStep: "Start again, to go on from what it holds now." },
  );
}

export function notOurs(location: string): StoreError {
  return new StoreError(`${location} is not a Turnlog store, so it was left untouched.`, {
    nextStep: ANOTHER_STORE,
  });
}

export function newerSchema(location: string, found: number, known: number): StoreError {
  return new StoreError(
    `The store ${location} has schema ${found}, which is newer than this Turnlog knows (${known}). It was left untouched.`,
    { nextStep: "Update Turnlog to open it." },
  );
}
