import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type JsonObject, type Plugin, printableJson, reasonOf, TurnlogError } from "@turnlog/core";
import { editorSchema } from "../authoring/editor-schema.ts";
import { MANIFEST_FILE, YAML_NAME } from "../files/files.ts";
import { BUNDLED_FOLDER, namesIn } from "./disk.ts";
import { bundledPacks, loadPacks } from "./on-disk.ts";

/** The JSON Schema of a game's pack files, for editors. */
export function packSchema(game: Plugin, games: readonly Plugin[]): JsonObject {
  const { content } = loadPacks({ references: [], games, game }).pinned;
  const usable = bundledPacks(games).filter((pack) => [game.id, game.borrows?.game].includes(pack.game));
  const bundledIds = usable.map(({ id }) => id);
  return editorSchema(game, content, bundledIds);
}

/**
 * Starts a pack from the game's template, and returns the path of the file to edit. `target` is a new or empty
 * folder, or else a new YAML file.
 */
export function createPack(target: string, game: Plugin, games: readonly Plugin[]): string {
  const isFile = YAML_NAME.test(target);
  const packPath = isFile ? target : join(target, MANIFEST_FILE);
  const schemaPath = packPath.replace(YAML_NAME, ".schema.json");
  const taken = isFile ? [packPath, schemaPath].find(existsSync) : isOccupied(target) && target;
  if (taken) {
    throw new TurnlogError(`"${taken}" already exists, and nothing in it was changed.`, {
      nextStep: "Give a name that is not in use.",
    });
  }
  const template = readFileSync(join(BUNDLED_FOLDER, "templates", `${game.id}.yaml`), "utf8");
  const wiring = `# yaml-language-server: $schema=./${encodeURIComponent(basename(schemaPath))}\n`;
  const schema = `${printableJson(packSchema(game, games), 2)}\n`;
  try {
    mkdirSync(dirname(packPath), { recursive: true });
    writeFileSync(packPath, wiring + template, { flag: "wx" });
    writeFileSync(schemaPath, schema, { flag: "wx" });
  } catch (cause) {
    const nextStep = "Choose a folder that you can write to.";
    throw new TurnlogError(`"${target}" cannot be created: ${reasonOf(cause)}.`, { nextStep, cause });
  }
  return packPath;
}

/** Hidden files, such as those of a fresh git repository, are no part of a pack. */
function isOccupied(path: string): boolean {
  if (!existsSync(path)) return false;
  return !statSync(path).isDirectory() || namesIn(path).some((name) => !name.startsWith("."));
}
