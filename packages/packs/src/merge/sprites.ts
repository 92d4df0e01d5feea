import { latin1fromString } from "@exodus/bytes/single-byte.js";
import {
  ASSET_KINDS,
  type Asset,
  type AssetKind,
  assetOf,
  MEDIA,
  reasonOf,
  sizeInWords,
} from "@turnlog/core";
import { relative, resolve } from "#path";
import { type PackFile, TOO_LARGE } from "../files/files.ts";
import type { Pack } from "../pack/pack.ts";
import { PACK_BYTES } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { isInside } from "../problems/spot.ts";
import { asking } from "../problems/suggest.ts";
import { quoted } from "../problems/wording.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Leaf } from "./draft.ts";

const DATA_URI = /^data:(image|audio)\/[a-z\d+]+;base64,/;
const OUTSIDE = "is outside the pack's folder. Copy it into the pack, and give its path from there.";
// What stands for a file that has been reported, so that the validator has nothing to add.
const BLANK = `sha256:${"0".repeat(64)}`;

// A workspace in memory gives the same bytes to each load, and hashing a large game's is slow.
const knownAssets = new WeakMap<Uint8Array, Asset | undefined>();

/** Reads the pictures and sounds that packs use, each into an asset. */
export class Sprites {
  /** Data URIs by name. */
  readonly assets = new Map<string, string>();
  /** The names of those that count once towards a limit on size: many places may share a backdrop or a tune. */
  readonly countedOnce = new Set<string>();
  /** The path of every file that was looked for in the workspace, found or not. */
  readonly paths = new Set<string>();
  readonly #files = new Map<string, PackFile>();
  readonly #used = new Map<Pack, Map<string, Uint8Array>>();
  readonly #sizes = new Map<Pack, number>();
  readonly #workspace: Workspace;
  readonly #problems: Problems;

  constructor(workspace: Workspace, problems: Problems) {
    this.#workspace = workspace;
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
  read(leaf: Leaf, kind: AssetKind): string {
    const { medium, limit } = ASSET_KINDS[kind];
    const { scalar, spot, pack } = leaf;
    const isInline = DATA_URI.test(scalar.text);
    const size = this.#sizes.get(pack) ?? pack.files.yaml.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (size > PACK_BYTES) return BLANK;
    const refuse = (reason: string): string => {
      this.#problems.errorOnce(spot, () => `The ${kind} ${quoted(scalar.text)} ${reason}`);
      return BLANK;
    };
    // `pack show --json` writes assets inline, so that its output is a whole pack.
    const bytes = isInline ? fromLooseBase64(scalar.text.replace(DATA_URI, "")) : this.#file(leaf, kind);
    if (typeof bytes === "string") return refuse(bytes);
    if (bytes.length > limit) return refuse(tooLarge(bytes.length, kind));
    const asset = knownAssets.get(bytes) ?? assetOf(bytes);
    knownAssets.set(bytes, asset);
    const { formats, noun } = MEDIA[medium];
    if (!asset?.uri.startsWith(`data:${medium}/`))
      return refuse(`is not ${formats} ${noun} inside. Export it again as one of those.`);
    if (
      asset.uri.startsWith("data:image/svg") &&
      !new TextDecoder().decode(bytes).includes("http://www.w3.org/2000/svg")
    ) {
      const advice = 'Add xmlns="http://www.w3.org/2000/svg" to its <svg> tag.';
      this.#problems.warning(
        spot,
        `The ${kind} ${quoted(scalar.text)} will not show in a browser. ${advice}`,
      );
    }
    // As one file the pack holds a copy for every use, so every use of a sprite counts.
    const grown = size + (isInline || this.countedOnce.has(asset.name) ? 0 : bytes.length);
    if (kind !== "sprite") this.countedOnce.add(asset.name);
    this.#sizes.set(pack, grown);
    if (grown > PACK_BYTES) return refuse(`is one too many. ${TOO_LARGE}, counting a sprite at each use.`);
    this.assets.set(asset.name, asset.uri);
    return asset.name;
  }

  /** Its bytes, or what is wrong with it. */
  #file({ scalar, pack }: Leaf, kind: AssetKind): Uint8Array | string {
    const { medium, limit } = ASSET_KINDS[kind];
    const { folder, zip } = pack.location;
    const path = resolve(folder, scalar.text.replaceAll("\\", "/"));
    if (!isInside(folder, path) || scalar.text.includes("://")) return OUTSIDE;
    if (!zip && path !== folder) this.paths.add(path);
    try {
      const found = (zip ?? this.#workspace.files).findFile(path, folder);
      if (found === undefined) return `does not exist.${this.#guess(scalar.text, pack)}`;
      if (found === "outside") return OUTSIDE;
      if (found === "not-a-file") return `is not a file. Give the path of ${MEDIA[medium].formats} file.`;
      if (found.size > limit) return tooLarge(found.size, kind);
      const bytes = this.#files.get(path)?.bytes ?? found.read();
      if (!zip) this.#files.set(path, { path, bytes });
      this.#used.set(pack, (this.#used.get(pack) ?? new Map()).set(path, bytes));
      return bytes;
    } catch (error) {
      return `cannot be read: ${reasonOf(error)}.`;
    }
  }

  #guess(written: string, { files, location }: Pack): string {
    const names = {
      size: files.others.length,
      keys: () => files.others.map((path) => relative(location.folder, path).replaceAll("\\", "/")),
    };
    return asking(this.#problems.speller.closest(written, names)) || " Give its path from the pack's folder.";
  }
}

/** Packs have always been free to use either alphabet, to leave out the padding and to break the lines. */
function fromLooseBase64(text: string): Uint8Array {
  const digits = text
    .replace(/=.*|[^\w+/-]/gs, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  // One digit is less than a byte.
  return latin1fromString(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
}

function tooLarge(bytes: number, kind: AssetKind): string {
  const limit = sizeInWords(ASSET_KINDS[kind].limit);
  return `is ${sizeInWords(bytes)}, and a ${kind} can be at most ${limit}. Make it smaller.`;
}
