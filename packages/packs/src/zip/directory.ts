/**
 * The list of files at the end of a zip. fflate reads it too, but keeps to itself what a pack is checked by: each
 * file's checksum, whether it is encrypted, its name in Unicode, and where it lies, so that it can be read later.
 */
import { nameOfEntry } from "./names.ts";

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50 } as const;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 0x0001;
const UNICODE_NAME_FIELD = 0x7075;
/** Stands for a number that is in the Zip64 field. */
const TOO_LARGE = 0xffffffff;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;

export interface ZipEntry {
  /** With "/" between its folders. */
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly checksum: number;
  /** As the zip states it. */
  readonly size: number;
  packed(): Uint8Array;
}

/** Throws a `RangeError` wherever the zip is damaged. */
export class ZipDirectory {
  readonly count: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #start: number;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let end = bytes.length - END_BYTES;
    while (this.#u32(end) !== SIGNATURES.end) {
      if (--end < bytes.length - END_BYTES - LONGEST_COMMENT) throw new RangeError("It has no directory.");
    }
    const zip64 = end >= 20 && this.#u32(end - 20) === ZIP64_LOCATOR ? this.#u64(end - 12) : undefined;
    this.count = zip64 === undefined ? this.#u16(end + 10) : this.#u64(zip64 + 32);
    this.#start = zip64 === undefined ? this.#u32(end + 16) : this.#u64(zip64 + 48);
  }

  entries(): ZipEntry[] {
    const entries: ZipEntry[] = [];
    for (let at = this.#start; entries.length < this.count; ) {
      if (this.#u32(at) !== SIGNATURES.entry) throw new RangeError("An entry is not where it should be.");
      entries.push(this.#entryAt(at));
      at += 46 + this.#u16(at + 28) + this.#u16(at + 30) + this.#u16(at + 32);
    }
    return entries;
  }

  #entryAt(at: number): ZipEntry {
    const name = this.#slice(at + 46, this.#u16(at + 28));
    const fields = this.#extraFields(at + 46 + name.length, this.#u16(at + 30));
    let wide = fields.get(ZIP64_FIELD);
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((offset) => {
      const stated = this.#u32(at + offset);
      if (stated !== TOO_LARGE || wide === undefined) return stated;
      wide += 8;
      return this.#u64(wide - 8);
    });
    const unicode = fields.get(UNICODE_NAME_FIELD);
    return {
      name: nameOfEntry(
        name,
        unicode === undefined ? undefined : this.#slice(unicode, this.#u16(unicode - 2)),
      ),
      isEncrypted: (this.#u16(at + 8) & 1) === 1,
      isLink: (this.#u16(at + 40) & FILE_TYPE_BITS) === LINK,
      method: this.#u16(at + 10),
      checksum: this.#u32(at + 16),
      size,
      packed: () => this.#slice(header + 30 + this.#u16(header + 26) + this.#u16(header + 28), packedSize),
    };
  }

  /** Where each field's data starts, by its id. Some tools pad these with bytes that are no fields. */
  #extraFields(start: number, length: number): Map<number, number> {
    const fields = new Map<number, number>();
    const end = start + length;
    for (let at = start; at + 4 <= end && at + 4 + this.#u16(at + 2) <= end; at += 4 + this.#u16(at + 2))
      fields.set(this.#u16(at), at + 4);
    return fields;
  }

  #slice(start: number, length: number): Uint8Array {
    if (start + length > this.#bytes.length) throw new RangeError("It is cut short.");
    return this.#bytes.subarray(start, start + length);
  }

  #u16(at: number): number {
    return this.#view.getUint16(at, true);
  }

  #u32(at: number): number {
    return this.#view.getUint32(at, true);
  }

  #u64(at: number): number {
    return Number(this.#view.getBigUint64(at, true));
  }
}
