import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { join, resolve, sep } from "#path";
import { isZip } from "../files/wrong-kind.ts";
import { SyntaxCache } from "../yaml/syntax-cache.ts";
import { FileMap } from "./file-map.ts";
import type { FoundFile, Workspace } from "./workspace.ts";

/** Bytes by path, as in `marsh/pack.yaml`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** A name that no author's folder has. */
const BUNDLED = "(bundled)";

interface Options {
  /** From the root, as on a disk. References, the paths of `own` and those in problems start there. */
  readonly currentFolder?: string;
  /** The same one each time, for whoever loads again after an edit. */
  readonly syntax?: SyntaxCache;
}

/** `bundled` is laid out as `datapacks` is. Neither map is looked at again. */
export function inMemory(own: Files, bundled: Files, options: Options = {}): Workspace {
  const { currentFolder = "packs", syntax = new SyntaxCache() } = options;
  const files = new FileMap(resolve("/"), [...under(currentFolder, own), ...under(BUNDLED, bundled)]);
  return {
    syntax,
    files,
    isZipAt(path) {
      const file = files.findFile(path);
      return file !== undefined && isZip(path, file.read());
    },
    currentFolder: resolve("/", currentFolder),
    bundledFolder: resolve("/", BUNDLED),
    hash(parts) {
      const hash = sha256.create();
      for (const part of parts) hash.update(typeof part === "string" ? utf8ToBytes(part) : part);
      return bytesToHex(hash.digest());
    },
  };
}

function under(folder: string, files: Files): [string, FoundFile][] {
  return [...files].map(([name, bytes]) => [
    join(folder, name).replaceAll(sep, "/"),
    { size: bytes.length, read: () => bytes },
  ]);
}
