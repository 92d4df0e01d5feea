import { DamagedEvent, historyChanged, RevisionConflict } from "./errors.ts";
import {
  type EventStore,
  type Expectation,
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
  tryAppend(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean>;
  /** Shorter than the limit only at the stream's end. */
  readPage(stream: string, request: PageRequest): Promise<readonly StoredEvent[]>;
  /** Empty only when nothing follows. */
  readAllPage(after: Position | undefined, limit: number): Promise<readonly StoredEvent[]>;
  /** Whether those pages too are short only at the end, which spares a follower asking again. */
  readonly fillsPages?: true;
}

export type Purpose = "read" | "append" | "cache";

/** How a backend is reached. It may run `work` more than once, and turns what it throws into a `StoreError`. */
export interface Access extends Pick<EventStore, "location" | "close"> {
  run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T>;
}

export function storeOn(access: Access): EventStore {
  /** Each page starts with the last event of the one before, so two histories are never joined into one. */
  async function* read(stream: string, options: ReadOptions = {}): Pages {
    const backwards = options.direction === "backwards";
    const start = options.from ?? (backwards ? Number.MAX_SAFE_INTEGER : 0);
    let { after, limit: left = Number.POSITIVE_INFINITY } = options;
    while (left > 0 && start >= 0) {
      const wanted = Math.min(left, PAGE_SIZE);
      const request = { from: after?.revision ?? start, backwards, limit: after ? wanted + 1 : wanted };
      const found = await access.run("read", (backend) => backend.readPage(stream, request));
      if (after && found[0]?.id !== after.id) throw historyChanged(access.location);
      const page = after ? found.slice(1) : found;
      if (page.length > 0) yield page;
      if (page.length < wanted) return;
      left -= page.length;
      after = page.at(-1);
    }
  }

  /** Goes on from the event that was `seen` last, or else from `start`. */
  async function* readAll(
    start: Position | undefined,
    seen: StoredEvent | undefined,
    limit = PAGE_SIZE,
  ): Pages {
    let last = seen;
    try {
      for (;;) {
        const { page, fillsPages } = await access.run("read", async (backend) => ({
          page: await backend.readAllPage(last?.position ?? start, limit),
          fillsPages: backend.fillsPages,
        }));
        if (last) await assertStillThere(last);
        if (page.length === 0) return;
        last = page.at(-1);
        yield page;
        if (fillsPages && page.length < limit) return;
      }
    } catch (error) {
      if (!(error instanceof DamagedEvent) || limit === 1) throw error;
      // One damaged event spoils its page, so walk up to it.
      yield* readAll(start, last, 1);
    }
  }

  async function assertStillThere({ stream, revision, id }: StoredEvent): Promise<void> {
    const request = { from: revision, backwards: false, limit: 1 };
    const [there] = await access.run("read", (backend) => backend.readPage(stream, request));
    if (there?.id !== id) throw historyChanged(access.location);
  }

  async function append(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<void> {
    if (events.length === 0) throw new RangeError("An append needs at least one event.");
    const written = await access.run("append", async (backend) => {
      if (await backend.tryAppend(stream, expected, events)) return true;
      const request = { from: nextRevision(expected), backwards: false, limit: events.length };
      const there = await backend.readPage(stream, request);
      return events.every(({ id }, index) => there[index]?.id === id);
    });
    if (!written) throw new RevisionConflict(stream, expected);
  }

  /** Polling cannot miss a wake-up or lose its place with a connection, and a tenth of a second feels live. */
  async function* subscribe(stream: string, from: number, signal: AbortSignal): Pages {
    let after: StoredEvent | undefined;
    try {
      while (!signal.aborted) {
        for await (const page of read(stream, { from, after })) {
          if (signal.aborted) return;
          after = page.at(-1);
          yield page;
        }
        await pause(signal);
      }
    } catch (error) {
      // Whoever aborts may close the store next, under a read that is still on its way.
      if (!signal.aborted) throw error;
    }
  }

  return {
    location: access.location,
    append,
    read,
    readAll: (after) => readAll(after, undefined),
    subscribe,
    readCache: (key) => access.run("cache", (backend) => backend.readCache(key)),
    writeCache: (key, value) => access.run("cache", (backend) => backend.writeCache(key, value)),
    close: () => access.close(),
  };
}

/** Until the next poll is due, or the signal aborts. */
function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : POLL_MILLISECONDS);
    signal.addEventListener("abort", end);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
  });
}
