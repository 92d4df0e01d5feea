import { createReadStream } from "node:fs";
import {
  describeMismatch,
  explainFileError,
  isObject,
  type LoggedEvent,
  type Registry,
  readLog as readLogBytes,
  verifyLog,
} from "@turnlog/core";
import type { LogSource } from "@turnlog/saves";
import { wrongType } from "./arguments.ts";
import type { Log, LogEvent } from "./types.ts";
import { WorkTracker } from "./work-tracker.ts";

/** A copy, since the engine's states share their parts with events and a caller may change what it is given. */
export function publicEvent({ revision, type, data, metadata }: LoggedEvent): LogEvent {
  return structuredClone({ revision, type, data: isObject(data) ? data : {}, metadata });
}

/** `tracker` belongs to the store that the log is in. A file gets one of its own, which is never closed. */
export async function publicLog(open: LogSource, tracker: WorkTracker = new WorkTracker()): Promise<Log> {
  const { start, save, pages } = await open();
  // Leaving the loop is what closes a file.
  for await (const _ of pages) break;

  async function* eventsWhile(check: () => void): AsyncGenerator<LogEvent> {
    check();
    for await (const page of (await open()).pages) {
      yield* page.map(publicEvent);
      check();
    }
  }
  return {
    game: start.game.id,
    save,
    // The caller sets the pace of this one and may never finish, so closing cannot wait for it.
    events: () => eventsWhile(() => tracker.assertOpen()),
    fold: (initial, evolve) =>
      tracker.track(async () => {
        if (typeof evolve !== "function")
          throw wrongType("The second argument of fold()", "a function", evolve);
        let state = initial;
        for await (const event of eventsWhile(() => undefined)) state = evolve(state, event);
        return state;
      }),
    verify: () =>
      tracker.track(async () => {
        const verdict = await verifyLog(await open());
        if (verdict.ok) return { ok: true };
        return {
          ok: false,
          revision: verdict.mismatch.revision,
          message: describeMismatch(verdict.mismatch),
        };
      }),
  };
}

export function logInFile(path: string, games: Registry): Promise<Log> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path);
    } catch (cause) {
      throw explainFileError(cause, `Cannot read ${path}`);
    }
  }
  return publicLog(() => readLogBytes(bytes(), path, games));
}
