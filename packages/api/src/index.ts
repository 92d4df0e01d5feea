import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { Saves } from "@turnlog/saves";
import { memoryStore, openStore as openEventStore } from "@turnlog/store";
import { OpenGame } from "./game.ts";
import { logInFile, publicLog } from "./log.ts";
import type { Log, Store } from "./types.ts";

export type { Game, Log, LogEvent, NewGame, Prompt, Reply, Store, Verification } from "./types.ts";

/** Opens a SQLite file path, `postgres://...` or `esdb://...`, as `--store` does, or `:memory:`. */
export async function openStore(location: string): Promise<Store> {
  const saves = new Saves(location === ":memory:" ? memoryStore() : await openEventStore(location));
  return {
    saves: async () => (await saves.catalogue.list()).map(({ name, game }) => ({ name, game })),
    async start({ save, game: id, seed, packs = [] }) {
      const { loadPacks } = await import("@turnlog/packs");
      const wanted = id === undefined ? undefined : findGame(games, id);
      const { game, pinned, references } = loadPacks({ references: packs, games, game: wanted });
      const { session } = await saves.start({ name: save, game, pinned, seed, packs: references });
      return new OpenGame(session);
    },
    resume: async (save) => new OpenGame(await saves.resume(await saves.catalogue.get(save))),
    async log(save) {
      const entry = await saves.catalogue.get(save);
      return publicLog(() => saves.log(entry));
    },
    close: () => saves.store.close(),
  };
}

/** Opens a log file, as `turnlog replay export` writes them. It needs no store and no packs. */
export function readLog(path: string): Promise<Log> {
  return logInFile(path);
}
