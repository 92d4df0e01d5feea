import { setTimeout as sleep } from "node:timers/promises";
import { DamagedEvent, RevisionConflict } from "./errors.ts";
import {
  type EventStore,
  type ExpectedRevision,
  type NewEvent,
  nextRevision,
  type Pages,
  type Position,
  type ReadOptions,
  type StoredEvent,
} from "./event-store.ts";

const PAGE_SIZE = 500;
const POLL_MILLISECONDS = 100;

export interface PageRequest {
  readonly from: number;
  readonly backwards: boolean;
  readonly limit: number;
}

/** What differs between databases. Paging, subscriptions and repeated appends are built on it, once. */
export interface Backend extends Pick<EventStore, "readCache" | "writeCache"> {
  /** Writes all the events if the stream is at `expected`. Otherwise writes none and returns false. */
  tryAppend(stream: string, expected: ExpectedRevision, events: readonly NewEvent[]): Promise<boolean>;
  /** Shorter than the limit only at the stream's end. */
  readPage(stream: string, request: PageRequest): Promise<readonly StoredEvent[]>;
  /** Empty only when nothing follows. */
  readAllPage(after: Position | undefined, limit: number): Promise<readonly StoredEvent[]>;
}

export type Purpose = "read" | "append" | "cache";

/** How a backend is reached. It may run `work` more than once, and turns what it throws into a `StoreError`. */
export interface Access extends Pick<EventStore, "location" | "close"> {
  run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T>;
}

export function storeOn(access: Access): EventStore {
  async function* read(stream: string, options: ReadOptions = {}): Pages {
    const backwards = options.direction === "backwards";
    let from = options.from ?? (backwards ? Number.MAX_SAFE_INTEGER : 0);
    let left = options.limit ?? Number.POSITIVE_INFINITY;
    while (left > 0 && from >= 0) {
      const limit = Math.min(left, PAGE_SIZE);
      const page = await access.run("read", (backend) =>
        backend.readPage(stream, { from, backwards, limit }),
      );
      const last = page.at(-1);
      if (last !== undefined) yield page;
      if (last === undefined || page.length < limit) return;
      left -= page.length;
      from = last.revision + (backwards ? -1 : 1);
    }
  }

  async function* readAll(after?: Position, limit = PAGE_SIZE): Pages {
    let position = after;
    try {
      for (;;) {
        const page = await access.run("read", (backend) => backend.readAllPage(position, limit));
        if (page.length === 0) return;
        position = page.at(-1)?.position;
        yield page;
      }
    } catch (error) {
      if (!(error instanceof DamagedEvent) || limit === 1) throw error;
      // One damaged event spoils its page, so walk up to it.
      yield* readAll(position, 1);
    }
  }

  async function append(
    stream: string,
    expected: ExpectedRevision,
    events: readonly NewEvent[],
  ): Promise<void> {
    if (events.length === 0) throw new RangeError("An append needs at least one event.");
    const written = await access.run("append", async (backend) => {
      if (await backend.tryAppend(stream, expected, events)) return true;
      const request = { from: nextRevision(expected), backwards: false, limit: events.length };
      const there = await backend.readPage(stream, request);
      return events.every(({ id }, index) => there[index]?.id === id);
    });
    if (!written) throw new RevisionConflict(stream, expected);
  }

  return {
    location: access.location,
    append,
    read,
    readAll: (after) => readAll(after),
    subscribe: (stream, from, signal) =>
      poll((last) => read(stream, { from: last ? last.revision + 1 : from }), signal),
    subscribeAll: (after, signal) => poll((last) => readAll(last?.position ?? after), signal),
    readCache: (key) => access.run("cache", (backend) => backend.readCache(key)),
    writeCache: (key, value) => access.run("cache", (backend) => backend.writeCache(key, value)),
    close: () => access.close(),
  };
}

/** Polling cannot miss a wake-up or lose its place with a connection, and a tenth of a second feels live. */
async function* poll(readAfter: (last: StoredEvent | undefined) => Pages, signal: AbortSignal): Pages {
  let last: StoredEvent | undefined;
  try {
    while (!signal.aborted) {
      for await (const page of readAfter(last)) {
        if (signal.aborted) return;
        last = page.at(-1);
        yield page;
      }
      await sleep(POLL_MILLISECONDS, undefined, { signal });
    }
  } catch (error) {
    // Whoever aborts may close the store next, under a read that is still on its way.
    if (!signal.aborted) throw error;
  }
}
