/** The front pictures of a game's species, from the Graphics folder beside its PBS folder. */
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SPRITE_LIMIT_BYTES } from "@turnlog/core";
import { namesIn, PACK_BYTES, PACK_FILES, pictureTypeOf } from "@turnlog/packs";
import type { Species } from "./species.ts";

/** A species' picture, or why it cannot be used, or nothing if it has none. */
export type Pictures = (species: Pick<Species, "sourceId" | "number">) => Uint8Array | string | undefined;

/** Leaves a quarter of what a pack may hold for its YAML. */
const TOTAL_BYTES = PACK_BYTES * (3 / 4);
/** Leaves room for the other files of a pack. */
const MOST_PICTURES = PACK_FILES - 50;

export const NO_PICTURES: Pictures = () => undefined;

export function picturesBeside(pbsFolder: string): Pictures {
  const game = resolve(pbsFolder, "..");
  const byId = filesIn(game, ["graphics", "pokemon", "front"]);
  const byNumber = filesIn(game, ["graphics", "battlers"]);
  let bytesLeft = TOTAL_BYTES;
  let picturesLeft = MOST_PICTURES;
  return ({ sourceId, number }) => {
    const name = `${sourceId.toLowerCase()}.png`;
    const path = byId.get(name) ?? byNumber.get(name) ?? byNumber.get(`${number.padStart(3, "0")}.png`);
    if (path === undefined) return undefined;
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return "is not a file";
      if (stats.size > SPRITE_LIMIT_BYTES) return `is over ${SPRITE_LIMIT_BYTES / 1024} KiB`;
      if (stats.size > bytesLeft || picturesLeft === 0) return "is more than a pack can hold";
      const bytes = readFileSync(path);
      if (pictureTypeOf(bytes) !== "png") return "is not a PNG inside";
      bytesLeft -= bytes.length;
      picturesLeft--;
      return bytes;
    } catch {
      return "cannot be read";
    }
  };
}

/** Paths by their names in lower case, since case means nothing where these games are made. */
function filesIn(folder: string, [next, ...rest]: readonly string[]): Map<string, string> {
  const paths = new Map(namesIn(folder).map((name) => [name.toLowerCase(), join(folder, name)]));
  if (next === undefined) return paths;
  const inner = paths.get(next);
  return inner === undefined ? new Map() : filesIn(inner, rest);
}
