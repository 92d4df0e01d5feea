/** A checkpoint changes nothing but speed, so one that is in any doubt reads as none. */
import type { JsonObject } from "@turnlog/core";
import { readSealed, streamOfSave, writeSealed } from "@turnlog/saves";
import { DamagedEvent, type EventStore, type StoredEvent } from "@turnlog/store";
import type { ProjectionData, Track } from "./projection.ts";
import { readOn, type Scope } from "./results.ts";

/** Raise it when the shape of a checkpoint changes, or the way in which battles are rated. */
const VERSION = 4;

export interface Checkpoint {
  /** The last event that was folded. */
  readonly last: Pick<StoredEvent, "stream" | "revision" | "id" | "position">;
  readonly data: ProjectionData;
}

export function writeCheckpoint(scope: Scope, key: string, checkpoint: Checkpoint): Promise<void> {
  const { stream, revision, id, position } = checkpoint.last;
  const last = { stream, revision, id, position };
  return writeSealed(scope.saves.store, key, { version: versionFor(scope), last, data: checkpoint.data });
}

export async function readCheckpoint(scope: Scope, key: string): Promise<Checkpoint | undefined> {
  const { store } = scope.saves;
  const checkpoint = await readSealed(store, key);
  if (!isCurrent(checkpoint, scope)) return undefined;
  const { stream, revision, id, position } = checkpoint.last;
  // A position means something only to the store that gave it, so ask for the event by its revision.
  const there = await eventAt(store, stream, revision);
  if (there?.id !== id || there.position !== position) return undefined;
  for (const track of checkpoint.data.tracks) if (await isMended(scope, track)) return undefined;
  return checkpoint;
}

/** A checkpoint holds the game's states, so it is out of date when they change too. */
function versionFor({ saves, game }: Scope): string {
  const rated = saves.games.filter((each) => each.id === game && each.ratings);
  return [VERSION, ...rated.map(({ id, rules, stateVersion }) => `${id}-${rules}-${stateVersion}`)].join(" ");
}

/** The seal shows that it is as it was written, and the version that this code wrote it. */
function isCurrent(sealed: JsonObject | undefined, scope: Scope): sealed is JsonObject & Checkpoint {
  return sealed?.version === versionFor(scope);
}

/** A repair or an update can make a save readable again. Its battles then belong among those already rated. */
async function isMended(scope: Scope, { id, bookmark, fault }: Track): Promise<boolean> {
  const event = fault && (await eventAt(scope.saves.store, streamOfSave(id), fault.from));
  return event !== undefined && (await readOn(scope, bookmark, [event])).fault === undefined;
}

async function eventAt(
  store: EventStore,
  stream: string,
  revision: number,
): Promise<StoredEvent | undefined> {
  try {
    for await (const [event] of store.read(stream, { from: revision, limit: 1 })) return event;
  } catch (error) {
    if (!(error instanceof DamagedEvent)) throw error;
  }
  return undefined;
}
