import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { resolve } from "#path";
import { FileMap } from "./file-map.ts";
import type { FoundFile, Workspace } from "./workspace.ts";

/** Bytes by path, as in `marsh/pack.yaml`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** `own` is the current folder, and `bundled` is laid out as `datapacks` is. Neither is looked at again. */
export function inMemory(own: Files, bundled: Files): Workspace {
  return {
    files: new FileMap(resolve("/"), [...under("packs", own), ...under("bundled", bundled)]),
    currentFolder: resolve("/packs"),
    bundledFolder: resolve("/bundled"),
    hash(parts) {
      const hash = sha256.create();
      for (const part of parts) hash.update(typeof part === "string" ? utf8ToBytes(part) : part);
      return bytesToHex(hash.digest());
    },
  };
}

function under(folder: string, files: Files): [string, FoundFile][] {
  return [...files].map(([name, bytes]) => [`${folder}/${name}`, { size: bytes.length, read: () => bytes }]);
}
