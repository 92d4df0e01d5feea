/** Reading and writing zips. Nothing is ever unpacked to the disk, and a file is inflated only if it is used. */
import { join, relative } from "node:path";
import { countOf, TurnlogError } from "@turnlog/core";
import AdmZip from "adm-zip";
import type { PackFile } from "../files.ts";
import { NESTING, ZIP_ENTRIES, ZIP_INFLATED_MEBIBYTES } from "../limits.ts";
import { quoted } from "../wording.ts";
import { inFolderOrder, isHidden, leadsOutside, nameOfEntry, stepsOf } from "./zip-names.ts";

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

export interface ZippedFile {
  /** As if the zip were a folder, as in `/home/ash/marsh.zip/marsh/pack.yaml`. */
  readonly path: string;
  /** The names of its folders, and then its own. */
  readonly steps: readonly string[];
  /** As the zip states it. Inflating stops there. */
  readonly size: number;
  /** Throws a `TurnlogError` if it cannot be inflated. */
  read(): Buffer;
}

export class Zip {
  readonly path: string;
  readonly #files = new Map<string, ZippedFile>();
  readonly #inLowerCase = new Map<string, ZippedFile>();
  #inflated = 0;

  /** Throws a `TurnlogError` that says what is wrong with it as a whole. */
  constructor({ path, bytes }: PackFile) {
    this.path = path;
    for (const entry of entriesIn(bytes)) this.#add(entry);
  }

  /** The folder that holds all of it, which most tools put around what they zip. */
  get topFolder(): string {
    const [first, ...others] = this.filesUnder(this.path).map(({ steps }) => steps.slice(0, -1));
    const shared = first ?? [];
    const parting = shared.findIndex((step, depth) => others.some((steps) => steps[depth] !== step));
    return join(this.path, ...(parting < 0 ? shared : shared.slice(0, parting)));
  }

  /** In any case, if it is not there as written: the author's own system may not tell the two apart. */
  fileAt(path: string): ZippedFile | undefined {
    const name = this.#nameOf(path);
    return this.#files.get(name) ?? this.#inLowerCase.get(name.toLowerCase());
  }

  /** All that are not hidden, at any depth. */
  filesUnder(folder: string): ZippedFile[] {
    const start = stepsOf(this.#nameOf(folder));
    return [...this.#files.values()]
      .filter(({ steps }) => start.every((step, depth) => steps[depth] === step))
      .filter(({ steps }) => steps.length > start.length && !isHidden(steps.slice(start.length)))
      .sort((a, b) => inFolderOrder(a.steps, b.steps));
  }

  #nameOf(path: string): string {
    return relative(this.path, path).replaceAll("\\", "/").normalize("NFC");
  }

  #add(entry: AdmZip.IZipEntry): void {
    const written = nameOfEntry(entry.rawEntryName, entry.extra);
    const steps = stepsOf(written);
    const name = steps.join("/");
    const refusal = refusalOf(entry, written, steps);
    if (refusal) throw new TurnlogError(refusal);
    if (written.endsWith("/") || steps.length === 0) return;
    if (this.#files.has(name))
      throw new TurnlogError(`This zip holds ${quoted(name)} twice. Zip the pack's folder again.`);
    let bytes: Buffer | undefined;
    const read = (): Buffer => (bytes ??= this.#inflate(entry));
    const file = { path: join(this.path, ...steps), steps, size: entry.header.size, read };
    this.#files.set(name, file);
    this.#inLowerCase.set(name.toLowerCase(), file);
  }

  #inflate(entry: AdmZip.IZipEntry): Buffer {
    const { size, method } = entry.header;
    if (method !== STORED && method !== DEFLATED)
      throw new TurnlogError(
        "it is compressed in an unusual way. Zip it again with the usual method, Deflate",
      );
    this.#inflated += size;
    if (this.#inflated > ZIP_INFLATED_MEBIBYTES * 1024 ** 2)
      throw new TurnlogError(`the zip comes to more than ${ZIP_INFLATED_MEBIBYTES} MiB when it is inflated`);
    const damaged = "it is damaged in the zip. Download that again, or ask for a new copy";
    const bytes = orElse(damaged, () => entry.getData());
    if (bytes.length !== size) throw new TurnlogError(damaged);
    return bytes;
  }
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
  return steps.length > NESTING + 2 ? `A pack's folders can be nested at most ${NESTING} deep.` : undefined;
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
export function makeZip(files: ReadonlyMap<string, Buffer>): Buffer {
  const zip = new AdmZip({ noSort: true });
  for (const [name, bytes] of files) {
    const { header } = zip.addFile(name, bytes);
    header.method = STORED;
    header.made = MADE_BY;
    header.timeval = NO_TIME;
  }
  return zip.toBuffer();
}
