/** What a file on the disk is, told from its first bytes. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { isZip, wrongKindOf } from "../files/wrong-kind.ts";

const OPENING_BYTES = 64;

/** `wrongKindOf`, for a file that is too large to read whole. */
export function wrongKindAt(path: string): string | undefined {
  return wrongKindOf(openingOf(path));
}

export function isZipAt(path: string): boolean {
  try {
    return statSync(path).isFile() && isZip(path, openingOf(path));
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
