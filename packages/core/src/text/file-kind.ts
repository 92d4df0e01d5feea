/** What a file is, by how it starts: for telling somebody who gave the wrong one. */
export interface FileKind {
  /** What the reader should do about it differs by family. */
  readonly family: "archive" | "image" | "document" | "database" | "log";
  /** To follow "this is", as in "a zip archive". */
  readonly name: string;
}

/** `fileKindOf` looks no further into a file than this. */
export const SIGNATURE_BYTES = 16;

/** Each byte is one character. No signature is short and plain enough to be the start of a pack. */
const SIGNATURES: readonly (readonly [start: string, FileKind["family"], name: string])[] = [
  ["PK\x03\x04", "archive", "a zip archive"],
  ["PK\x05\x06", "archive", "a zip archive"],
  ["\x1f\x8b", "archive", "a gzip archive"],
  ["7z\xbc\xaf\x27\x1c", "archive", "a 7z archive"],
  ["Rar!\x1a\x07", "archive", "a RAR archive"],
  ["\xfd7zXZ\0", "archive", "an xz archive"],
  ["\x28\xb5\x2f\xfd", "archive", "a Zstandard archive"],
  ["\x89PNG", "image", "a PNG image"],
  ["\xff\xd8\xff", "image", "a JPEG image"],
  ["GIF87a", "image", "a GIF image"],
  ["GIF89a", "image", "a GIF image"],
  ["%PDF-", "document", "a PDF document"],
  ["{\\rtf", "document", "a rich text (RTF) document"],
  ["SQLite format 3\0", "database", "a SQLite database, such as a Turnlog store"],
  ['{"turnlog":', "log", "a Turnlog log"],
];

/** Nothing for any other file, which includes most text. */
export function fileKindOf(bytes: Uint8Array): FileKind | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const found = SIGNATURES.find(([start]) => opening.startsWith(start));
  return found && { family: found[1], name: found[2] };
}
