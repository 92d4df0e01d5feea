import { assetsNamedBy, contentNamedBy, type Head, type Log, type LoggedEvent } from "@turnlog/core";
import { type EventMark, StoreError } from "@turnlog/store";
import type { SaveEntry } from "./catalogue.ts";
import { assetNamesIn } from "./contents.ts";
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

  /** `content` is that in force, whose assets are held too. */
  static async through(
    storage: Storage,
    save: SaveEntry,
    last: EventMark,
    content: unknown,
  ): Promise<KeptGame> {
    const log = await logOfSave(storage, save);
    await storage.contents.assets.hold(assetNamesIn(content));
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
    const { contents } = this.#storage;
    const [after, events] = [this.#after, this.#events];
    const stored = after && (await this.#storedUpTo(after));
    if (after && !stored) return undefined;
    async function* pages(): AsyncGenerator<readonly LoggedEvent[]> {
      if (after && stored) yield* pagesThrough(stored, after.revision);
      yield events;
    }
    return {
      save: this.#save.name,
      length: (after ? after.revision + 1 : 0) + events.length,
      start: this.#start,
      pages: pages(),
      contentOf: contents.loaded,
      namesAssets: async () => {
        const named = events.flatMap((event) => contentNamedBy(event) ?? []).map(contents.loaded);
        return assetsNamedBy(named).length > 0 || ((await stored?.namesAssets()) ?? false);
      },
      assets: contents.assets.inMemory,
    };
  }

  /** The save as the store has it, if that still has this event. */
  async #storedUpTo({ revision, id }: EventMark): Promise<Log | undefined> {
    try {
      const there = await readOne(this.#storage, this.#save, { from: revision });
      return there?.id === id ? await logOfSave(this.#storage, this.#save) : undefined;
    } catch (error) {
      if (error instanceof StoreError) return undefined;
      throw error;
    }
  }
}
