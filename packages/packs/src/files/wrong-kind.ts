import { type FileKind, fileKindOf } from "@turnlog/core";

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

/** By how it starts. If that is like nothing known, by its name, so that a failed download is called damaged. */
export function isZip(path: string, opening: Uint8Array): boolean {
  const kind = fileKindOf(opening);
  return kind ? kind.name === "a zip archive" : /\.zip$/i.test(path);
}
