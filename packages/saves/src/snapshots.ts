import { diceFor, type Head, type JsonObject, type Plugin } from "@turnlog/core";
import type { SaveEntry } from "./catalogue.ts";
import { readOne, type Storage } from "./save-stream.ts";
import { readSealed, writeSealed } from "./sealed-cache.ts";

/** A head, with what only the store knows about it. */
export interface StoredHead {
  readonly head: Head;
  /** The id of the event at the head. */
  readonly eventId: string;
  /** Where the content in force came from, if it was loaded from packs and not from a log. */
  readonly packs: readonly string[] | undefined;
}

export function packsIn({ packs }: JsonObject): string[] | undefined {
  return Array.isArray(packs) ? packs.map(String) : undefined;
}

export function writeSnapshot({ store }: Storage, save: SaveEntry, stored: StoredHead): Promise<void> {
  const { head, eventId, packs } = stored;
  const { revision, seed, state } = head;
  const snapshot = {
    version: head.game.stateVersion,
    revision,
    eventId,
    seed,
    hash: head.pinned.hash,
    packs,
    state,
  };
  return writeSealed(store, keyOf(save), snapshot);
}

/** Nothing if it is missing, damaged, of another state version, or of events that the stream does not have. */
export async function readSnapshot(
  storage: Storage,
  save: SaveEntry,
  game: Plugin,
): Promise<StoredHead | undefined> {
  const snapshot = await readSealed(storage.store, keyOf(save));
  if (snapshot?.version !== game.stateVersion) return undefined;
  const revision = Number(snapshot.revision);
  const event = await readOne(storage, save, { from: revision });
  if (event === undefined || event.id !== snapshot.eventId) return undefined;
  const seed = String(snapshot.seed);
  const pinned = await storage.contents.load(String(snapshot.hash));
  const head = { game, revision, seed, dice: diceFor(seed), pinned, state: snapshot.state };
  return { head, eventId: event.id, packs: packsIn(snapshot) };
}

function keyOf(save: SaveEntry): string {
  return `snapshot-${save.id}`;
}
