import { findGame, listWords, newestOfEach, type Registry, TurnlogError, toGameId } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import { DamagedEvent, type EventStore, type Position, type StoredEvent } from "@turnlog/store";
import { readCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import { Projection, type ProjectionData } from "./projection.ts";

export interface LadderOptions {
  /** The id of the game whose ladder it is. By default, the first that has one. */
  readonly game?: string | undefined;
  /** Told now and then how many new events have been read. */
  readonly onProgress?: (events: number) => void;
}

/** Each level of detail has its own checkpoint, so that showing the table never loads the list of battles. */
export type Detail = "table" | "history";

/** The projection as of the store's last event, from its checkpoint and what has happened since. */
export async function catchUp(saves: Saves, detail: Detail, options: LadderOptions): Promise<ProjectionData> {
  const game = ratedGame(saves.games, options.game);
  const scope = { saves, game };
  const key = game === ratedGame(saves.games) ? `ladder-${detail}` : `ladder-${game}-${detail}`;
  const checkpoint = await readCheckpoint(scope, key);
  const projection = new Projection(scope, checkpoint?.data ?? emptyProjection(detail));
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
  if (last) await writeCheckpoint(scope, key, { last, data });
  return data;
}

function ratedGame(games: Registry, named?: string): string {
  if (named === undefined) return games.find(({ ratings }) => ratings)?.id ?? "";
  const game = findGame(games, toGameId(named));
  if (games.some(({ id, ratings }) => id === game.id && ratings)) return game.id;
  const rated = newestOfEach(games).flatMap(({ id, ratings }) => (ratings ? id : []));
  throw new TurnlogError(`${game.title} has no ladder.`, {
    nextStep: `Choose ${listWords(rated, "or")}.`,
  });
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

function emptyProjection(detail: Detail): ProjectionData {
  return {
    tracks: [],
    standings: { competitors: [], battleIds: [] },
    battles: detail === "history" ? [] : null,
  };
}
