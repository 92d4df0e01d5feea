/** The front pictures of a game's species, from the Graphics folder beside its PBS folder. */
import { ASSET_LIMIT_BYTES, mediaTypeOf } from "@turnlog/core";
import { PACK_BYTES, PACK_FILES } from "@turnlog/packs";
import type { Source } from "../source.ts";
import { firstFrameOf, isStrip, sizeOf } from "./first-frame.ts";
import type { Species } from "./species.ts";

interface Picture {
  readonly bytes: Uint8Array;
  readonly wasStrip: boolean;
}

/** A species' picture, or why it cannot be used, or nothing if it has none. */
export type Pictures = (species: Pick<Species, "sourceId" | "number">) => Picture | string | undefined;

/** Leaves a quarter of what a pack may hold for its YAML. */
const TOTAL_BYTES = PACK_BYTES * (3 / 4);
/** Leaves room for the other files of a pack. */
const MOST_PICTURES = PACK_FILES - 50;

/** For a strip, before it is cut. */
const FILE_LIMIT_MIB = 8;
const MOST_MEGAPIXELS = 16;

/** Those of Essentials from v19, of the Elite Battle plugins, and of older Essentials. The first that has a picture wins. */
export const SPRITE_FOLDERS: readonly string[] = [
  "Graphics/Pokemon/Front",
  "Graphics/EBDX/Battlers/Front",
  "Graphics/Battlers/Front",
  "Graphics/Battlers",
];

export const NO_PICTURES: Pictures = () => undefined;

export function picturesBeside(source: Source, pbsFolder: string): Pictures {
  const game = source.join(pbsFolder, "..");
  const folders = SPRITE_FOLDERS.map((folder) => filesIn(source, game, folder.toLowerCase().split("/")));
  let bytesLeft = TOTAL_BYTES;
  let picturesLeft = MOST_PICTURES;
  return ({ sourceId, number }) => {
    const names = [sourceId.toLowerCase(), number.padStart(3, "0")];
    const [path] = folders.flatMap((files) => names.flatMap((name) => files.get(`${name}.png`) ?? []));
    if (path === undefined) return undefined;
    const picture = pictureAt(source, path);
    if (typeof picture === "string") return picture;
    const { length } = picture.bytes;
    if (length > ASSET_LIMIT_BYTES) return `is over ${ASSET_LIMIT_BYTES / 1024} KiB`;
    if (length > bytesLeft || picturesLeft === 0) return "is more than a pack can hold";
    bytesLeft -= length;
    picturesLeft--;
    return picture;
  };
}

function pictureAt(source: Source, path: string): Picture | string {
  try {
    const file = source.fileAt(path);
    if (file === undefined) return "is not a file";
    if (file.size > FILE_LIMIT_MIB * 2 ** 20) return `is over ${FILE_LIMIT_MIB} MiB`;
    const bytes = file.read();
    if (mediaTypeOf(bytes) !== "image/png") return "is not a PNG inside";
    if (!isStrip(bytes)) return { bytes, wasStrip: false };
    const { width, height } = sizeOf(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6) return `is a strip of over ${MOST_MEGAPIXELS} million pixels`;
    return { bytes: firstFrameOf(bytes), wasStrip: true };
  } catch {
    return "cannot be read";
  }
}

/** Paths by their names in lower case, since case means nothing where these games are made. */
function filesIn(source: Source, folder: string, [next, ...rest]: readonly string[]): Map<string, string> {
  const paths = new Map(
    namesIn(source, folder).map((name) => [name.toLowerCase(), source.join(folder, name)]),
  );
  if (next === undefined) return paths;
  const inner = paths.get(next);
  return inner === undefined ? new Map() : filesIn(source, inner, rest);
}

/** A game need have none of these folders. */
function namesIn(source: Source, folder: string): string[] {
  try {
    return source.namesIn(folder);
  } catch {
    return [];
  }
}
