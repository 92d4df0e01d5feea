/** The import, from a folder on the disk to another. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Plugin, Registry } from "@turnlog/core";
import { loadPacks } from "@turnlog/packs/node";
import { importerFor } from "../import.ts";
import type { Import } from "../league/result.ts";
import type { Source } from "../read/source.ts";
import { checkVacant, writeFolder } from "./target-folder.ts";

export const DISK: Source = {
  namesIn: (folder) => readdirSync(folder).sort(),
  fileAt(path) {
    const stats = statSync(path);
    return stats.isFile() ? { size: stats.size, read: () => readFileSync(path) } : undefined;
  },
  join,
  nameOf: (folder) => basename(resolve(folder)),
};

export interface ImportRequest {
  /** A PBS folder, or the game's folder that holds it. */
  readonly source: string;
  /** The new pack's folder. */
  readonly target: string;
  /** By default, Pokémon. */
  readonly game?: Plugin | undefined;
  readonly games: Registry;
}

/** Writes the pack, if it loads without an error. */
export function importGame({ source, target, game, games }: ImportRequest): Import {
  const importer = importerFor(game);
  const load = (reference: string): ReturnType<typeof loadPacks> =>
    loadPacks({ references: [reference], games });
  checkVacant(target);
  const result = importer(DISK, source, load);
  writeFolder(target, result.files, load);
  return result;
}
