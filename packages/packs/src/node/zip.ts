/** Reading and writing zips. Nothing is ever unpacked to the disk, and a file is inflated only if it is used. */
import { countOf, TurnlogError } from "@turnlog/core";
import AdmZip from "adm-zip";
import { isHidden, leadsOutside, stepsOf } from "../entry-names.ts";
import { FileMap } from "../file-map.ts";
import { type PackFile, TOO_DEEP } from "../files.ts";
import { NESTING, ZIP_ENTRIES, ZIP_INFLATED_MEBIBYTES } from "../limits.ts";
import { quoted } from "../wording.ts";
import type { FoundFile } from "../workspace.ts";
import { nameOfEntry } from "./zip-names.ts";

const STORED = 0;
const DEFLATED = 8;
const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;
/** Version 2.0 of the format, on Unix. */
const MADE_BY = 0x0314;
/** Midnight on 1 January 1980, the first moment that a zip can hold. */
const NO_TIME = 0x00210000;

const DAMAGED = "This zip is damaged or cut short. Download it again, or ask for a new copy.";

/** Names are decoded here. Given none with a slash, the library does not make up an entry for every folder. */
const OPAQUE_NAMES: AdmZip.ZipTextDecoder = {
  encode: (text) => Buffer.from(text, "hex"),
  decode: (bytes) => Buffer.from(bytes).toString("hex"),
};

export function openZip({ path, bytes }: PackFile): FileMap {
  const files = new Map<string, FoundFile>();
  const budget = { left: ZIP_INFLATED_MEBIBYTES * 1024 ** 2 };
  for (const entry of entriesIn(asBuffer(bytes))) {
    const written = nameOfEntry(entry.rawEntryName, entry.extra);
    const steps = stepsOf(written);
    const name = steps.join("/");
    const refusal = refusalOf(entry, written, steps);
    if (refusal) throw new TurnlogError(refusal);
    if (written.endsWith("/") || steps.length === 0) continue;
    if (files.has(name))
      throw new TurnlogError(`This zip holds ${quoted(name)} twice. Zip the pack's folder again.`);
    let inflated: Buffer | undefined;
    // The size is as the zip states it. Inflating stops there.
    files.set(name, { size: entry.header.size, read: () => (inflated ??= inflate(entry, budget)) });
  }
  return new FileMap(path, files);
}

function inflate(entry: AdmZip.IZipEntry, budget: { left: number }): Buffer {
  const { size, method } = entry.header;
  if (method !== STORED && method !== DEFLATED)
    throw new TurnlogError("it is compressed in an unusual way. Zip it again with the usual method, Deflate");
  budget.left -= size;
  if (budget.left < 0)
    throw new TurnlogError(`the zip comes to more than ${ZIP_INFLATED_MEBIBYTES} MiB when it is inflated`);
  const damaged = "it is damaged in the zip. Download that again, or ask for a new copy";
  const bytes = orElse(damaged, () => entry.getData());
  if (bytes.length !== size) throw new TurnlogError(damaged);
  return bytes;
}

function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

function entriesIn(bytes: Buffer): AdmZip.IZipEntry[] {
  const zip = orElse(DAMAGED, () => new AdmZip(bytes, { decoder: OPAQUE_NAMES }));
  if (zip.getEntryCount() > ZIP_ENTRIES) {
    const limit = countOf(ZIP_ENTRIES, "file");
    throw new TurnlogError(
      `A zip can hold at most ${limit}, and this one has more. Zip only the pack's folder.`,
    );
  }
  return orElse(DAMAGED, () => zip.getEntries());
}

function refusalOf({ header }: AdmZip.IZipEntry, name: string, steps: readonly string[]): string | undefined {
  if (header.encrypted) return "This zip is encrypted. Unpack it with its password, and give the folder.";
  if (leadsOutside(name))
    return `This zip holds ${quoted(name)}, which leads outside it. Zip the pack's folder again, from the folder above.`;
  if (isHidden(steps)) return undefined;
  if (((header.attr >>> 16) & FILE_TYPE_BITS) === LINK)
    return `This zip holds ${quoted(name)} as a link. Put a copy of what it leads to in its place.`;
  // Beside the pack's own folders there is the one around them, and the file's name.
  return steps.length > NESTING + 2 ? TOO_DEEP : undefined;
}

/** The library's own messages name the parts of the format, which mean nothing to a player. */
function orElse<Result>(message: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new TurnlogError(message, { cause });
  }
}

/** The same files always give the same bytes. So none is compressed, which differs among versions of Node. */
export function makeZip(files: ReadonlyMap<string, Uint8Array>): Buffer {
  const zip = new AdmZip({ noSort: true });
  for (const [name, bytes] of files) {
    const { header } = zip.addFile(name, asBuffer(bytes));
    header.method = STORED;
    header.made = MADE_BY;
    header.timeval = NO_TIME;
  }
  return zip.toBuffer();
}
