/** What comes with Turnlog: the packs in `datapacks`, and each game's template for a new one. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const MANIFEST_FILE = "pack.yaml";

// This file and the bundle that holds it both lie three folders below Turnlog's root.
export const BUNDLED_FOLDER: string = join(fileURLToPath(import.meta.url), "../../../../datapacks");

/** A bundled pack is a folder with a manifest. */
export function bundledPackIds(): string[] {
  return readdirSync(BUNDLED_FOLDER)
    .filter((id) => existsSync(join(BUNDLED_FOLDER, id, MANIFEST_FILE)))
    .sort();
}

export function templatePathOf(game: string): string {
  return join(BUNDLED_FOLDER, "templates", `${game}.yaml`);
}
