import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { join, resolve, sep } from "#path";
import { FileMap } from "./file-map.ts";
import type { FoundFile, Workspace } from "./workspace.ts";

/** Bytes by path, as in `marsh/pack.yaml`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/**
 * `bundled` is laid out as `datapacks` is. Neither map is looked at again. References and the paths in problems
 * start from `currentFolder`, which is a folder of `own`.
 */
export function inMemory(own: Files, bundled: Files, currentFolder = ""): Workspace {
  return {
    files: new FileMap(resolve("/"), [...under("packs", own), ...under("bundled", bundled)]),
    currentFolder: resolve("/packs", currentFolder),
    bundledFolder: resolve("/bundled"),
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
