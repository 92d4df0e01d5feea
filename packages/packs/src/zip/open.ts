/** Reading zips. Nothing is ever unpacked to the disk, and a file is inflated only if it is used. */
import { crc32 } from "@exodus/bytes/crc.js";
import { countOf, TurnlogError } from "@turnlog/core";
import { Inflate } from "fflate";
import { isHidden, leadsOutside, stepsOf } from "../files/entry-names.ts";
import { type PackFile, TOO_DEEP } from "../files/files.ts";
import { NESTING, ZIP_ENTRIES, ZIP_INFLATED_MEBIBYTES } from "../problems/limits.ts";
import { quoted } from "../problems/wording.ts";
import { FileMap } from "../workspace/file-map.ts";
import type { FoundFile } from "../workspace/workspace.ts";
import { ZipDirectory, type ZipEntry } from "./directory.ts";

const STORED = 0;
const DEFLATED = 8;
/** A step inflates to at most a thousand times this, so a file that lies about its size is soon found out. */
const STEP_BYTES = 8192;

const DAMAGED = "This zip is damaged or cut short. Download it again, or ask for a new copy.";

export interface ZipLimits {
  readonly entries: number;
  /** Of all that is read from it. */
  readonly mebibytes: number;
}

const PACK_LIMITS: ZipLimits = { entries: ZIP_ENTRIES, mebibytes: ZIP_INFLATED_MEBIBYTES };

export function openZip({ path, bytes }: PackFile): FileMap {
  return new FileMap(path, filesInZip(bytes));
}

/** By path. It throws a `TurnlogError` for a zip that is wrong as a whole, and so does reading a file that is. */
export function filesInZip(bytes: Uint8Array, limits = PACK_LIMITS): Map<string, FoundFile> {
  const files = new Map<string, FoundFile>();
  let bytesLeft = limits.mebibytes * 1024 ** 2;
  const read = (entry: ZipEntry): Uint8Array => {
    if (entry.method !== STORED && entry.method !== DEFLATED)
      throw new TurnlogError(
        "it is compressed in an unusual way. Zip it again with the usual method, Deflate",
      );
    bytesLeft -= entry.size;
    if (bytesLeft < 0)
      throw new TurnlogError(`the zip comes to more than ${limits.mebibytes} MiB when it is inflated`);
    return orElse("it is damaged in the zip. Download that again, or ask for a new copy", () =>
      unpack(entry),
    );
  };
  for (const entry of entriesIn(bytes, limits.entries)) {
    const steps = stepsOf(entry.name);
    const name = steps.join("/");
    const refusal = refusalOf(entry, steps);
    if (refusal) throw new TurnlogError(refusal);
    if (entry.name.endsWith("/") || steps.length === 0) continue;
    if (files.has(name))
      throw new TurnlogError(`This zip holds ${quoted(name)} twice. Zip the pack's folder again.`);
    let inflated: Uint8Array | undefined;
    files.set(name, { size: entry.size, read: () => (inflated ??= read(entry)) });
  }
  return files;
}

/** Throws a `RangeError` as soon as there is more than the stated size. */
function unpack({ method, size, checksum, packed }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const append = (part: Uint8Array): void => {
    bytes.set(part, length);
    length += part.length;
  };
  const data = packed();
  if (method === STORED) append(data);
  else {
    const inflate = new Inflate(append);
    for (let at = 0; at < data.length; at += STEP_BYTES)
      inflate.push(data.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= data.length);
  }
  if (length !== size || crc32(bytes) !== checksum) throw new RangeError("It is not as the directory says.");
  return bytes;
}

function entriesIn(bytes: Uint8Array, most: number): ZipEntry[] {
  const directory = orElse(DAMAGED, () => new ZipDirectory(bytes));
  if (directory.count > most) {
    throw new TurnlogError(
      `A zip can hold at most ${countOf(most, "file")}, and this one has more. Zip only the pack's folder.`,
    );
  }
  return orElse(DAMAGED, () => directory.entries());
}

function refusalOf({ name, isEncrypted, isLink }: ZipEntry, steps: readonly string[]): string | undefined {
  if (isEncrypted) return "This zip is encrypted. Unpack it with its password, and give the folder.";
  if (leadsOutside(name))
    return `This zip holds ${quoted(name)}, which leads outside it. Zip the pack's folder again, from the folder above.`;
  if (isHidden(steps)) return undefined;
  if (isLink) return `This zip holds ${quoted(name)} as a link. Put a copy of what it leads to in its place.`;
  // Beside the pack's own folders there is the one around them, and the file's name.
  return steps.length > NESTING + 2 ? TOO_DEEP : undefined;
}

/** The cause names a part of the format, which means nothing to a player. */
function orElse<Result>(message: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new TurnlogError(message, { cause });
  }
}
