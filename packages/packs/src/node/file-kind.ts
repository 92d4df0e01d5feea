/** What a file on the disk is, told from its first bytes. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { fileKindOf } from "@turnlog/core";
import { wrongKindOf } from "../wrong-kind.ts";

const OPENING_BYTES = 64;

/** `wrongKindOf`, for a file that is too large to read whole. */
export function wrongKindAt(path: string): string | undefined {
  return wrongKindOf(openingOf(path));
}

/** By how it starts. If that is like nothing known, by its name, so that a failed download is called damaged. */
export function isZipAt(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const kind = fileKindOf(openingOf(path));
    return kind ? kind.name === "a zip archive" : /\.zip$/i.test(path);
  } catch {
    // Reading it as YAML fails too, and says why.
    return false;
  }
}

function openingOf(path: string): Uint8Array {
  const opening = new Uint8Array(OPENING_BYTES);
  const file = openSync(path, "r");
  try {
    readSync(file, opening);
    return opening;
  } finally {
    closeSync(file);
  }
}
