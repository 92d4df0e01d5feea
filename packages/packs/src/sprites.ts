import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ASSET_LIMIT_BYTES, assetOf, reasonOf } from "@turnlog/core";
import type { Leaf } from "./draft.ts";
import { type PackFile, TOO_LARGE } from "./files.ts";
import { PACK_BYTES } from "./limits.ts";
import type { Pack } from "./pack.ts";
import type { Problems } from "./problems.ts";
import type { Zip } from "./sharing/zip.ts";
import { isInside } from "./spot.ts";
import { asking } from "./suggest.ts";
import { quoted } from "./wording.ts";

const DATA_URI = /^data:image\/[a-z+]+;base64,/;
const OUTSIDE = "is outside the pack's folder. Copy it into the pack, and give its path from there.";
const KIBIBYTE = 1024;
// What stands for a sprite that has been reported, so that the validator has nothing to add.
const BLANK = "data:image/png;base64,";

/** Reads the pictures that packs use, each into an asset. */
export class Sprites {
  /** Data URIs by name. */
  readonly assets = new Map<string, string>();
  /** The path of every sprite that was looked for on the disk, found or not. */
  readonly paths = new Set<string>();
  readonly #files = new Map<string, PackFile>();
  readonly #used = new Map<Pack, Map<string, Buffer>>();
  readonly #sizes = new Map<Pack, number>();
  readonly #problems: Problems;

  constructor(problems: Problems) {
    this.#problems = problems;
  }

  get files(): PackFile[] {
    return [...this.#files.values()];
  }

  /** The files of this pack that the content has needed. */
  usedBy(pack: Pack): PackFile[] {
    return [...(this.#used.get(pack) ?? [])].map(([path, bytes]) => ({ path, bytes }));
  }

  /** Gives the name of the asset. */
  read(leaf: Leaf): string {
    const { scalar, spot, pack } = leaf;
    const isInline = DATA_URI.test(scalar.text);
    const size = this.#sizes.get(pack) ?? pack.files.yaml.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (size > PACK_BYTES) return BLANK;
    const refuse = (reason: string): string => {
      this.#problems.errorOnce(spot, () => `The sprite ${quoted(scalar.text)} ${reason}`);
      return BLANK;
    };
    // `pack show --json` writes sprites inline, so that its output is a whole pack.
    const bytes = isInline ? Buffer.from(scalar.text.replace(DATA_URI, ""), "base64") : this.#file(leaf);
    if (typeof bytes === "string") return refuse(bytes);
    if (bytes.length > ASSET_LIMIT_BYTES) return refuse(tooLarge(bytes.length));
    const asset = assetOf(bytes);
    if (asset === undefined)
      return refuse("is not an SVG or PNG picture inside. Export it again as one of those.");
    if (asset.uri.startsWith("data:image/svg") && !bytes.includes("http://www.w3.org/2000/svg")) {
      const advice = 'Add xmlns="http://www.w3.org/2000/svg" to its <svg> tag.';
      this.#problems.warning(spot, `The sprite ${quoted(scalar.text)} will not show in a browser. ${advice}`);
    }
    // As one file the pack holds a copy for every use, so every use counts.
    const grown = size + (isInline ? 0 : bytes.length);
    this.#sizes.set(pack, grown);
    if (grown > PACK_BYTES) return refuse(`is one too many. ${TOO_LARGE}, counting a sprite at each use.`);
    this.assets.set(asset.name, asset.uri);
    return asset.name;
  }

  /** Its bytes, or what is wrong with it. */
  #file({ scalar, pack }: Leaf): Buffer | string {
    const { folder, zip } = pack.location;
    const path = resolve(folder, scalar.text.replaceAll("\\", "/"));
    if (!isInside(folder, path) || scalar.text.includes("://")) return OUTSIDE;
    try {
      const bytes = zip ? zipped(zip, path) : this.#onDisk(path, folder);
      if (bytes === undefined) return `does not exist.${this.#guess(scalar.text, pack)}`;
      if (typeof bytes !== "string")
        this.#used.set(pack, (this.#used.get(pack) ?? new Map()).set(path, bytes));
      return bytes;
    } catch (error) {
      return `cannot be read: ${reasonOf(error)}.`;
    }
  }

  #onDisk(path: string, folder: string): Buffer | string | undefined {
    if (path !== folder) this.paths.add(path);
    if (!existsSync(path)) return undefined;
    if (!isInside(realpathSync(folder), realpathSync(path))) return OUTSIDE;
    const stats = statSync(path);
    if (!stats.isFile()) return "is not a file. Give the path of an SVG or PNG file.";
    if (stats.size > ASSET_LIMIT_BYTES) return tooLarge(stats.size);
    const file = this.#files.get(path) ?? { path, bytes: readFileSync(path) };
    this.#files.set(path, file);
    return file.bytes;
  }

  #guess(written: string, { files, location }: Pack): string {
    const names = {
      size: files.others.length,
      keys: () => files.others.map((path) => relative(location.folder, path).replaceAll("\\", "/")),
    };
    return asking(this.#problems.speller.closest(written, names)) || " Give its path from the pack's folder.";
  }
}

function zipped(zip: Zip, path: string): Buffer | string | undefined {
  const file = zip.fileAt(path);
  return file && (file.size > ASSET_LIMIT_BYTES ? tooLarge(file.size) : file.read());
}

function tooLarge(bytes: number): string {
  const limit = ASSET_LIMIT_BYTES / KIBIBYTE;
  return `is ${Math.ceil(bytes / KIBIBYTE)} KiB, and a sprite can be at most ${limit} KiB. Make it smaller.`;
}
