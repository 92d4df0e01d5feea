import type { JsonObject } from "@turnlog/core";

export interface NewEvent {
  /** A UUID, fixed before the first try: it is what makes repeating an append safe. */
  readonly id: string;
  readonly type: string;
  readonly data: unknown;
  readonly metadata: JsonObject;
}

/** A place in the order of all commits. Only the store that gave it can read it. */
export type Position = string;

export interface StoredEvent extends NewEvent {
  readonly stream: string;
  /** Counted from 0 within the stream. */
  readonly revision: number;
  readonly position: Position;
}

/** The revision of the stream's last event. */
export type ExpectedRevision = number | "no_stream";

/**
 * An event that was seen at a revision. A store that is restored gives its revisions out again, so only the id
 * shows that a stream still has the history that led there.
 */
export type EventMark = Pick<StoredEvent, "revision" | "id">;

/** How a stream must end for an append to go through. */
export type Expectation = ExpectedRevision | EventMark;

export interface ReadOptions {
  /** The first revision to read. By default the stream's start, or its end when reading backwards. */
  readonly from?: number;
  /** In place of `from`: goes on from this event, and throws `EventsLost` if the stream no longer has it. */
  readonly after?: EventMark | undefined;
  readonly direction?: "forwards" | "backwards";
  readonly limit?: number;
}

/** Events in batches that are never empty, and never large. */
export type Pages = AsyncIterable<readonly StoredEvent[]>;

/**
 * The port. Every failure is a `StoreError` or a `RevisionConflict`, comes within a bounded time and holds
 * no password. Turnlog's stream names start with `turnlog-`; a store may hide any others.
 */
export interface EventStore {
  /** Where the store is, fit to show. */
  readonly location: string;
  /**
   * Atomic, and durable before it returns. Throws `RevisionConflict` if the stream is not at `expected`,
   * unless these very events are already there. Events that were decided on what a stream holds expect a mark.
   */
  append(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<void>;
  /** A stream that does not exist, or was deleted, is empty. */
  read(stream: string, options?: ReadOptions): Pages;
  /** Every stream's events after a position, in commit order. */
  readAll(after?: Position): Pages;
  /** A stream from a revision on, and then as it grows, until the signal aborts or `EventsLost` ends it. */
  subscribe(stream: string, from: number, signal: AbortSignal): Pages;
  /**
   * Caches hold snapshots and checkpoints, as printable text. They are no events: any of them may be lost at
   * any time, and a call gives up quickly.
   */
  readCache(key: string): Promise<string | undefined>;
  writeCache(key: string, value: string): Promise<void>;
  /** Does its work before it returns the promise, so that a process that is about to end need not wait. */
  close(): Promise<void>;
}

/** The most JSON, in bytes, that one append may hold and still fit every back end. */
export const APPEND_LIMIT_BYTES = 900_000;

export function nextRevision(expected: Expectation): number {
  if (expected === "no_stream") return 0;
  return (typeof expected === "number" ? expected : expected.revision) + 1;
}

/** The id that the stream's last event must have, if one is expected. */
export function expectedId(expected: Expectation): string | undefined {
  return typeof expected === "object" ? expected.id : undefined;
}

/** What to expect of a stream that holds `length` events. */
export function expectLength(length: number): ExpectedRevision {
  return length === 0 ? "no_stream" : length - 1;
}
