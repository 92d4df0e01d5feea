/** A pack's files, and the limits that hold wherever they lie. */
import { countOf, reasonOf } from "@turnlog/core";
import { NESTING, PACK_BYTES, PACK_FILES, PACK_MEBIBYTES } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { startOf } from "../problems/spot.ts";

export const MANIFEST_FILE = "pack.yaml";
export const YAML_NAME = /\.ya?ml$/i;
export const TOO_LARGE = `A pack can hold at most ${PACK_MEBIBYTES} MiB`;
export const TOO_DEEP = `A pack's folders can be nested at most ${NESTING} deep.`;

export interface PackFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface PackFiles {
  /** In an order that is the same on every system. */
  readonly yaml: readonly PackFile[];
  /** The paths of everything else in the folder. */
  readonly others: readonly string[];
}

/** Which limit a pack of this size is past, if any. */
export function refusalOf(size: Readonly<Record<"bytes" | "files" | "folders", number>>): string | undefined {
  const { bytes, files, folders } = size;
  if (bytes > PACK_BYTES) return `${TOO_LARGE}, and this one has more. Split it into several packs.`;
  if (Math.max(files, folders) <= PACK_FILES) return undefined;
  const limit = countOf(PACK_FILES, files > PACK_FILES ? "file" : "folder");
  return `A pack can have at most ${limit}, and this folder has more. Keep the pack in a folder of its own.`;
}

export function attempt<Result>(path: string, problems: Problems, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    problems.fatal(startOf(path), `This cannot be read: ${reasonOf(error)}.`);
    return undefined;
  }
}

/** What is hashed to tell whether these files have changed. */
export function partsOf(files: readonly PackFile[]): (string | Uint8Array)[] {
  return files.flatMap(({ path, bytes }) => [`${path}\0${bytes.length}\0`, bytes]);
}
