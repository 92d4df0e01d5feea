import type { Saves } from "@turnlog/saves";
import { DamagedEvent, type EventStore, type Position, type StoredEvent } from "@turnlog/store";
import { readCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import { Projection, type ProjectionData } from "./projection.ts";

export interface LadderOptions {
  /** Told now and then how many new events have been read. */
  readonly onProgress?: (events: number) => void;
}

/** Each view has its own checkpoint, so that a look at the table never loads the list of battles. */
export type View = "table" | "history";

/** The projection as of the store's last event, from the view's checkpoint and what has happened since. */
export async function catchUp(saves: Saves, view: View, options: LadderOptions): Promise<ProjectionData> {
  const key = `ladder-${view}`;
  const checkpoint = await readCheckpoint(saves, key);
  const projection = new Projection(saves, checkpoint?.data ?? emptyProjection(view));
  let last: StoredEvent | undefined;
  let read = 0;
  for await (const page of readPastDamage(saves.store, checkpoint?.last.position)) {
    if (page instanceof DamagedEvent) {
      projection.skip(page);
      continue;
    }
    await projection.fold(page);
    last = page.at(-1);
    read += page.length;
    options.onProgress?.(read);
  }
  const { data } = projection;
  if (last) await writeCheckpoint(saves, key, { last, data });
  return data;
}

async function* readPastDamage(
  store: EventStore,
  start: Position | undefined,
): AsyncGenerator<readonly StoredEvent[] | DamagedEvent> {
  for (let after = start; ; ) {
    try {
      return yield* store.readAll(after);
    } catch (error) {
      if (!(error instanceof DamagedEvent)) throw error;
      yield error;
      after = error.position;
    }
  }
}

function emptyProjection(view: View): ProjectionData {
  return {
    tracks: [],
    standings: { competitors: [], battleIds: [] },
    battles: view === "history" ? [] : null,
  };
}
