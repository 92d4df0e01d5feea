import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { type SaveEntry, Saves, type Session } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";
import { expandHome, openStore as openEventStore } from "@turnlog/store/node";
import { pathFrom, startFrom, textFrom } from "./arguments.ts";
import { OpenGame } from "./game.ts";
import { logInFile, publicLog } from "./log.ts";
import type { Log, Store } from "./types.ts";
import { WorkTracker } from "./work-tracker.ts";

export type { Game, Log, LogEvent, NewGame, Prompt, Reply, Store, Verification } from "./types.ts";

/** Opens a SQLite file path, `postgres://...` or `esdb://...`, as `--store` does, or `:memory:`. */
export async function openStore(location: string | URL): Promise<Store> {
  const place = pathFrom(location, "A store's location");
  const saves = new Saves(place === ":memory:" ? memoryStore() : await openEventStore(place), games);
  const tracker = new WorkTracker();
  const entryOf = (save: unknown): Promise<SaveEntry> => saves.catalogue.get(textFrom(save, "A save's name"));
  return {
    saves: () =>
      tracker.track(async () => (await saves.catalogue.list()).map(({ name, game }) => ({ name, game }))),
    start: (options) => tracker.track(async () => new OpenGame(await start(saves, options), tracker)),
    resume: (save) =>
      tracker.track(async () => new OpenGame(await saves.resume(await entryOf(save)), tracker)),
    log: (save) =>
      tracker.track(async () => {
        const entry = await entryOf(save);
        return publicLog(() => saves.log(entry), tracker);
      }),
    async close() {
      await tracker.close();
      await saves.store.close();
    },
  };
}

async function start(saves: Saves, options: unknown): Promise<Session> {
  const { save, game: id, seed, packs } = startFrom(options);
  const { loadPacks } = await import("@turnlog/packs/node");
  const wanted = id === undefined ? undefined : findGame(games, id);
  const { game, pinned, references } = loadPacks({ references: packs, games, game: wanted });
  return (await saves.start({ name: save, game, pinned, seed, packs: references })).session;
}

/** Opens a log file, as `turnlog replay export` writes them. It needs no store and no packs. */
export async function readLog(path: string | URL): Promise<Log> {
  return logInFile(expandHome(pathFrom(path, "A log's path")), games);
}
