/** A bundle's bytes are pinned, so no library chooses any of them, and no file is compressed. */
import { crc32 } from "@exodus/bytes/crc.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { SIGNATURES } from "./directory.ts";

/** Version 2.0 of the format, on Unix. */
const MADE_BY = 0x0314;
const VERSION_NEEDED = 10;
const NAME_IS_UTF8 = 0x800;
/** Midnight on 1 January 1980, the first moment that a zip can hold. */
const NO_TIME = 0x00210000;
const ORDINARY_FILE = 0o100644;

/** The same files always give the same bytes. */
export function makeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const contents: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = utf8ToBytes(path);
    const facts = [
      ...short(VERSION_NEEDED, NAME_IS_UTF8, 0),
      ...long(NO_TIME, crc32(bytes), bytes.length, bytes.length),
      ...short(name.length, 0),
    ];
    const header = Uint8Array.of(...long(SIGNATURES.file), ...facts, ...name);
    const place = [...short(0, 0, 0, 0, ORDINARY_FILE), ...long(offset)];
    contents.push(concatBytes(header, bytes));
    directory.push(Uint8Array.of(...long(SIGNATURES.entry), ...short(MADE_BY), ...facts, ...place, ...name));
    offset += header.length + bytes.length;
  }
  const listed = concatBytes(...directory);
  const end = [
    ...long(SIGNATURES.end),
    ...short(0, 0, files.size, files.size),
    ...long(listed.length, offset),
  ];
  return concatBytes(...contents, listed, Uint8Array.of(...end, ...short(0)));
}

/** Two bytes each, the low one first. */
function short(...numbers: readonly number[]): number[] {
  return numbers.flatMap((number) => [number & 0xff, (number >>> 8) & 0xff]);
}

function long(...numbers: readonly number[]): number[] {
  return numbers.flatMap((number) => short(number, number >>> 16));
}
