import type { Head, Log, LoggedEvent } from "@turnlog/core";
import { type EventMark, StoreError } from "@turnlog/store";
import type { SaveEntry } from "./catalogue.ts";
import { pagesThrough } from "./copy-log.ts";
import { logOfSave, readOne, type Storage } from "./save-stream.ts";

/** Far more than a person plays, and few enough to read without a wait. */
const MOST_EVENTS_READ = 10_000;

/** A save's events in memory, so that the game can outlive its store. */
export class KeptGame {
  readonly #storage: Storage;
  readonly #save: SaveEntry;
  readonly #start: Head;
  /** For a save that was too long to read: the last of the events that only the store has. */
  readonly #after: EventMark | undefined;
  readonly #events: LoggedEvent[] = [];

  private constructor(storage: Storage, save: SaveEntry, start: Head, after: EventMark | undefined) {
    this.#storage = storage;
    this.#save = save;
    this.#start = start;
    this.#after = after;
  }

  static async through(storage: Storage, save: SaveEntry, last: EventMark): Promise<KeptGame> {
    const log = await logOfSave(storage, save);
    if (last.revision >= MOST_EVENTS_READ) return new KeptGame(storage, save, log.start, last);
    const kept = new KeptGame(storage, save, log.start, undefined);
    for await (const page of pagesThrough(log, last.revision)) kept.add(page);
    return kept;
  }

  add(events: readonly LoggedEvent[]): void {
    this.#events.push(...events);
  }

  /** Nothing if it needs a beginning that the store has lost too. */
  async log(): Promise<Log | undefined> {
    const [after, events] = [this.#after, this.#events];
    const stored = after && (await this.#storedThrough(after));
    if (after && !stored) return undefined;
    async function* pages(): AsyncGenerator<readonly LoggedEvent[]> {
      if (stored) yield* stored;
      yield events;
    }
    return {
      save: this.#save.name,
      length: (after ? after.revision + 1 : 0) + events.length,
      start: this.#start,
      pages: pages(),
      contentOf: this.#storage.contents.loaded,
    };
  }

  async #storedThrough({ revision, id }: EventMark): Promise<Log["pages"] | undefined> {
    try {
      const there = await readOne(this.#storage, this.#save, { from: revision });
      return there?.id === id
        ? pagesThrough(await logOfSave(this.#storage, this.#save), revision)
        : undefined;
    } catch (error) {
      if (error instanceof StoreError) return undefined;
      throw error;
    }
  }
}
