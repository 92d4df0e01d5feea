import {
  assetsNamedBy,
  contentNamedBy,
  findGame,
  type Head,
  headStartedBy,
  isObject,
  type Log,
  type LoggedEvent,
  type Plugin,
  parseEvent,
  type Registry,
  TurnlogError,
} from "@turnlog/core";
import {
  DamagedEvent,
  type EventStore,
  type ReadOptions,
  type StoredEvent,
  StoreError,
} from "@turnlog/store";
import type { SaveEntry } from "./catalogue.ts";
import type { Contents } from "./contents.ts";

const PREFIX = "turnlog-save-";

/** What every part of this package works with. */
export interface Storage {
  readonly store: EventStore;
  readonly contents: Contents;
  readonly games: Registry;
}

export function streamOfSave(id: string): string {
  return PREFIX + id;
}

/** The id of the save whose events a stream holds, if it holds a save's. */
export function saveIdOf(stream: string): string | undefined {
  return stream.startsWith(PREFIX) ? stream.slice(PREFIX.length) : undefined;
}

export async function readOne(
  { store }: Storage,
  save: SaveEntry,
  options: ReadOptions,
): Promise<StoredEvent | undefined> {
  for await (const [event] of store.read(streamOfSave(save.id), { ...options, limit: 1 })) return event;
  return undefined;
}

/** The head at revision 0, and the stored event that it came from. */
export async function readStart(
  storage: Storage,
  save: SaveEntry,
): Promise<{ head: Head; stored: StoredEvent }> {
  const stored = await readOne(storage, save, {});
  if (!stored) {
    throw new TurnlogError(`The events of the save "${save.name}" have been deleted from the store.`, {
      nextStep: "Restore the store from a backup, or free the name with `turnlog saves remove NAME`.",
    });
  }
  if (!isObject(stored.data)) throw damaged(save, 0, "it has no first event");
  const game = findGame(storage.games, save.game, Number(stored.data.rules));
  const [event] = await trustPage(storage, save, game, [stored], 0);
  const head = event && headStartedBy(game, event, storage.contents.loaded);
  if (!head) throw damaged(save, 0, "it never starts");
  return { head, stored };
}

/** Checks a page of a save's events, the first at revision `from`, and loads the content that they name. */
export async function trustPage(
  { contents }: Storage,
  save: SaveEntry,
  game: Plugin,
  page: readonly StoredEvent[],
  from: number,
): Promise<LoggedEvent[]> {
  const events: LoggedEvent[] = [];
  for (const stored of page) {
    const event = parseEvent(game, stored, from + events.length);
    if (typeof event === "string") throw damaged(save, stored.revision, event);
    const hash = contentNamedBy(event);
    if (hash !== undefined) await contents.load(hash);
    events.push(event);
  }
  return events;
}

/** The save as it is now. Events appended while it is being read are left out. */
export async function logOfSave(storage: Storage, save: SaveEntry): Promise<Log> {
  const { head: start } = await readStart(storage, save);
  const length = ((await readOne(storage, save, { direction: "backwards" }))?.revision ?? 0) + 1;
  async function* pages(): AsyncGenerator<LoggedEvent[]> {
    let from = 0;
    for await (const page of storage.store.read(streamOfSave(save.id), { limit: length })) {
      yield await trustPage(storage, save, start.game, page, from);
      from += page.length;
    }
  }
  return {
    save: save.name,
    length,
    start,
    pages: pages(),
    contentOf: storage.contents.loaded,
    namesAssets: async () =>
      assetsNamedBy(start.pinned.content).length > 0 || adoptsAssets(storage, save, length),
    assets: storage.contents.assets.find,
  };
}

/** Whether a save goes on with content that names an asset. Damage is left for the reader of its events to meet. */
async function adoptsAssets({ store, contents }: Storage, save: SaveEntry, length: number): Promise<boolean> {
  try {
    if (!(await contents.assets.areNamed())) return false;
    for await (const page of store.read(streamOfSave(save.id), { limit: length })) {
      for (const { type, data } of page) {
        if (type !== "PacksChanged" || !isObject(data)) continue;
        if (assetsNamedBy((await contents.load(String(data.content))).content).length > 0) return true;
      }
    }
  } catch (error) {
    const isDamage =
      error instanceof StoreError ? error instanceof DamagedEvent : error instanceof TurnlogError;
    if (!isDamage) throw error;
  }
  return false;
}

function damaged(save: SaveEntry, revision: number, cause: string): TurnlogError {
  return new TurnlogError(`The save "${save.name}" cannot be read at revision ${revision}: ${cause}.`, {
    nextStep: "If a newer Turnlog wrote it, update. Otherwise restore the store from a backup.",
  });
}
