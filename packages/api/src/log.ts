import { createReadStream } from "node:fs";
import {
  describeMismatch,
  explainFileError,
  isObject,
  type LoggedEvent,
  readLog as readLogBytes,
  verifyLog,
} from "@turnlog/core";
import { games } from "@turnlog/games";
import type { LogSource } from "@turnlog/saves";
import type { Log, LogEvent } from "./types.ts";

/** A copy, since the engine's states share their parts with events and a caller may change what it is given. */
export function publicEvent({ revision, type, data, metadata }: LoggedEvent): LogEvent {
  return structuredClone({ revision, type, data: isObject(data) ? data : {}, metadata });
}

export async function publicLog(open: LogSource): Promise<Log> {
  const { start, save, pages } = await open();
  // Leaving the loop is what closes a file.
  for await (const _ of pages) break;

  async function* events(): AsyncGenerator<LogEvent> {
    for await (const page of (await open()).pages) yield* page.map(publicEvent);
  }
  return {
    game: start.game.id,
    save,
    events,
    async fold(initial, evolve) {
      let state = initial;
      for await (const event of events()) state = evolve(state, event);
      return state;
    },
    async verify() {
      const verdict = await verifyLog(await open());
      if (verdict.ok) return { ok: true };
      return { ok: false, revision: verdict.mismatch.revision, message: describeMismatch(verdict.mismatch) };
    },
  };
}

export function logInFile(path: string): Promise<Log> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path);
    } catch (cause) {
      throw explainFileError(cause, `Cannot read ${path}`);
    }
  }
  return publicLog(() => readLogBytes(bytes(), path, games));
}
