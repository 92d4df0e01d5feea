import { closeSync, openSync, readSync, statSync } from "node:fs";
import { type FileKind, fileKindOf } from "@turnlog/core";

const OPENING_BYTES = 64;

const INSTEAD: Readonly<Record<FileKind["family"], string>> = {
  archive: "Unpack it, and give the folder or the YAML file inside.",
  image: 'A picture goes beside the pack\'s YAML, which names it under "sprite".',
  document: "Save it as plain text, with a name that ends in .yaml.",
  database: "To use a store, give it to --store.",
  log: "To see it, use `turnlog replay show`.",
};

/** What to tell somebody who gave, as a pack, a file that is plainly something else. */
export function wrongKindOf(bytes: Uint8Array): string | undefined {
  const kind = fileKindOf(bytes);
  return kind && `This is ${kind.name}, not a pack. ${INSTEAD[kind.family]}`;
}

/** The same for a file that is too large to read whole. */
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
