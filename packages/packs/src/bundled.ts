/** What comes with Turnlog. A game's package, `game-ID`, holds its `packs` and its `template.yaml`. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const MANIFEST_FILE = "pack.yaml";

// This file and the bundle that holds it both lie three folders below Turnlog's root.
const ROOT = join(fileURLToPath(import.meta.url), "../../../..");
export const PACKAGES_FOLDER: string = join(ROOT, "packages");

/** The folder of each bundled pack, by id. */
export function bundledFolders(): Map<string, string> {
  const shelves = readdirSync(PACKAGES_FOLDER).map((name) => join(PACKAGES_FOLDER, name, "packs"));
  const packs = shelves
    .filter((shelf) => existsSync(shelf))
    .flatMap((shelf) => readdirSync(shelf).map((id): [string, string] => [id, join(shelf, id)]));
  return new Map(packs.filter(([, folder]) => existsSync(join(folder, MANIFEST_FILE))));
}

export function bundledPackIds(): string[] {
  return [...bundledFolders().keys()].sort();
}

export function templatePathOf(game: string): string {
  return join(PACKAGES_FOLDER, `game-${game}`, "template.yaml");
}

/** Saves, packs and scripts may name a bundled pack as `datapacks/ID` under Turnlog's root. This is where that leads. */
export function followDatapacksPath(path: string): string | undefined {
  const steps = path.split(sep);
  const at = steps.lastIndexOf("datapacks");
  const base = steps.slice(0, at).join(sep);
  if (at < 0 || !existsSync(base) || realpathSync(base) !== realpathSync(ROOT)) return undefined;
  const [id = "", ...rest] = steps.slice(at + 1);
  const folder = bundledFolders().get(id);
  return folder && join(folder, ...rest);
}
