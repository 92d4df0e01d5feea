/** The front pictures of a game's species, from the Graphics folder beside its PBS folder. */
import { ASSET_LIMIT_BYTES, mediaTypeOf } from "@turnlog/core";
import { PACK_BYTES, PACK_FILES } from "@turnlog/packs";
import { filesBeside } from "../../read/beside.ts";
import type { Source } from "../../read/source.ts";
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
/** Leaves room for the other files of a pack, of which each place has one. */
const MOST_PICTURES = PACK_FILES - 300;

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

/** What a pack can still hold of pictures and sounds. */
export class AssetBudget {
  #bytes = TOTAL_BYTES;
  #files = MOST_PICTURES;

  takes(bytes: number, isNewFile = true): boolean {
    if (bytes > this.#bytes || (isNewFile && this.#files === 0)) return false;
    this.#bytes -= bytes;
    this.#files -= Number(isNewFile);
    return true;
  }
}

export function picturesBeside(
  source: Source,
  pbsFolder: string,
  room: AssetBudget = new AssetBudget(),
): Pictures {
  const folders = SPRITE_FOLDERS.map((folder) => filesBeside(source, pbsFolder, folder));
  return ({ sourceId, number }) => {
    const names = [sourceId.toLowerCase(), number.padStart(3, "0")];
    const [path] = folders.flatMap((files) => names.flatMap((name) => files.get(`${name}.png`) ?? []));
    if (path === undefined) return undefined;
    const picture = pictureAt(source, path);
    if (typeof picture === "string") return picture;
    const { length } = picture.bytes;
    if (length > ASSET_LIMIT_BYTES) return `is over ${ASSET_LIMIT_BYTES / 1024} KiB`;
    return room.takes(length) ? picture : "is more than a pack can hold";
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
