/** Which files on the disk make up a pack, and the packs that it extends. */
import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { decodeText, isObject, TurnlogError } from "@turnlog/core";
import { isInside, refusalOf } from "@turnlog/packs";
import { parseAllDocuments } from "yaml";
import { isYamlFile } from "../draft/draft-file.ts";
import { checkLimits, isAssetFile, isDraftFile } from "../folders/pack-files.ts";

export interface ListedFile {
  readonly size: number;
  /** Differs whenever the file may have changed. */
  readonly stamp: string;
  read(): Uint8Array;
}

/** By whole path. */
export type Listing = Map<string, ListedFile>;

/** What a YAML file names outside itself. */
interface Mentions {
  readonly packs: readonly string[];
  readonly pictures: readonly string[];
}

export function routeTo(path: string, from: string): string {
  return relative(from, path).replaceAll(sep, "/");
}

/** Nothing unless it is an ordinary file, and inside the folder once links are followed. */
export function fileAt(path: string, folder: string): ListedFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || !isInside(realpathSync(folder), realpathSync(path))) return undefined;
  return listed(path, stats);
}

export class PackLister {
  readonly #mentions = new Map<string, Mentions & { readonly stamp: string }>();

  /** A pack of one file may lie among anything, so it has only the pictures that it names. */
  filesOf(root: string): Listing {
    const isFolder = statSync(root).isDirectory();
    const folder = isFolder ? root : dirname(root);
    const listing = isFolder ? filesUnder(root) : listingOf([root], folder);
    checkLimits([...listing].map(([path, { size }]) => ({ path: routeTo(path, folder), size })));
    if (isFolder) return listing;
    const pictures = this.#mentionsIn(listing, true).flatMap((mentions) => mentions.pictures);
    return listingOf([root, ...pictures.map((path) => resolve(folder, path))], folder);
  }

  /** All that the pack at `root` builds on, at any remove. A bundled pack is no path, and the page has it. */
  extendedBy(root: string): Listing {
    const roots = new Set([root]);
    const listing: Listing = new Map();
    for (const each of roots) {
      const files = this.filesOf(each);
      if (each !== root) for (const [path, file] of files) listing.set(path, file);
      const folder = statSync(each).isDirectory() ? each : dirname(each);
      for (const reference of this.#mentionsIn(files, false).flatMap(({ packs }) => packs)) {
        const path = resolve(folder, reference);
        const stats = statSync(path, { throwIfNoEntry: false });
        if (stats?.isDirectory() || (stats?.isFile() && /\.(ya?ml|zip)$/i.test(path))) roots.add(path);
      }
    }
    return listing;
  }

  #mentionsIn(files: Listing, withPictures: boolean): Mentions[] {
    return [...files].flatMap(([path, { stamp, read }]) => {
      if (!isYamlFile(path)) return [];
      const key = `${withPictures} ${path}`;
      const known = this.#mentions.get(key);
      const mentions = known?.stamp === stamp ? known : { ...mentionsOf(read(), withPictures), stamp };
      this.#mentions.set(key, mentions);
      return mentions;
    });
  }
}

function listed(path: string, { size, mtimeMs, ctimeMs, ino }: Stats): ListedFile {
  return { size, stamp: [size, mtimeMs, ctimeMs, ino].join(), read: () => readFileSync(path) };
}

function listingOf(paths: readonly string[], folder: string): Listing {
  const listing: Listing = new Map();
  for (const path of paths) {
    const file = fileAt(path, folder);
    if (file) listing.set(path, file);
  }
  return listing;
}

/** As in the loader, a link to a folder is never followed, and every file counts towards the limit. */
function filesUnder(root: string): Listing {
  const listing: Listing = new Map();
  const folders = [root];
  let files = 0;
  for (const folder of folders) {
    for (const item of readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => !name.startsWith("."),
    )) {
      const path = join(folder, item.name);
      if (item.isDirectory()) folders.push(path);
      else files++;
      const refusal = refusalOf({ bytes: 0, files, folders: folders.length - 1 });
      if (refusal) throw new TurnlogError(`${root} is too large. ${refusal}`);
      // Following links is slow, and this runs twice a second.
      const file =
        isDraftFile(item.name) && (item.isFile() ? listed(path, statSync(path)) : fileAt(path, root));
      if (file) listing.set(path, file);
    }
  }
  return listing;
}

/** Parsing a large file takes long, so it is done only if that could find anything. */
function mentionsOf(bytes: Uint8Array, withPictures: boolean): Mentions {
  const { text } = decodeText(bytes);
  const isWorthParsing = withPictures || /extends["']?\s*:/.test(text);
  const documents: unknown[] = isWorthParsing
    ? parseAllDocuments(text, { schema: "failsafe", logLevel: "silent" }).map(readValue)
    : [];
  return {
    packs: documents.flatMap((value) => pathsIn(isObject(value) ? value.extends : undefined)),
    pictures: withPictures ? pathsIn(documents).filter(isAssetFile) : [],
  };
}

function readValue(document: { toJSON(): unknown }): unknown {
  try {
    return document.toJSON();
  } catch {
    // The page reports what is wrong with it.
    return undefined;
  }
}

/** Every text in it, as the loader would read that as a path. */
function pathsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.replaceAll("\\", "/")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(pathsIn) : [];
}
