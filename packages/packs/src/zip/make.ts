/** A bundle's bytes are pinned, so no file is compressed. */
import { strToU8, type ZipOptions, zipSync } from "fflate";

const UNIX = 3;
const ORDINARY_FILE = 0o100644;
/** Its date is the first moment that a zip can hold. */
const ENTRY: ZipOptions = { level: 0, os: UNIX, attrs: ORDINARY_FILE * 2 ** 16, mtime: new Date(1980, 0, 1) };
/** Version 1.0 is enough to read it, and its name is UTF-8. Released bundles say so, and fflate has no option for it. */
const VERSION_AND_FLAGS = [10, 0, 0, 8];
const FILE_HEADER = { bytes: 30, version: 4 };
const DIRECTORY_HEADER = { bytes: 46, version: 6 };

/** The same files always give the same bytes. No path may be a bare number, which an object would put first. */
export function makeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const zip = zipSync(Object.fromEntries(files), ENTRY);
  let at = 0;
  for (const header of [FILE_HEADER, DIRECTORY_HEADER]) {
    for (const [path, contents] of files) {
      zip.set(VERSION_AND_FLAGS, at + header.version);
      at += header.bytes + strToU8(path).length + (header === FILE_HEADER ? contents.length : 0);
    }
  }
  return zip;
}
