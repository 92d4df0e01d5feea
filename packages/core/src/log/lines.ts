import { concatBytes } from "@noble/hashes/utils.js";
import { LONGEST_LINE_BYTES, OVER_LONGEST_LINE } from "./limits.ts";
import { LogError } from "./log-error.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const NEWLINE = 0x0a;
/** Whatever the size of the chunks that come in, a batch is small enough to die young. */
const BATCH_BYTES = 64 * 1024;
const NOT_TEXT = "this line is not UTF-8 text";
const SAVE_AS_TEXT = "A log is UTF-8 or UTF-16 text. Unpack the file, or save it as UTF-8.";

export interface TextLines {
  /** The number of the first of them, counted from 1. */
  readonly first: number;
  readonly lines: readonly string[];
  /** The file ended in this one line, with no newline. */
  readonly unterminated: boolean;
}

/** The lines of a UTF-8 or UTF-16 file, a batch for each chunk. */
export async function* readLines(bytes: Bytes, file: string): AsyncGenerator<TextLines> {
  let first = 1;
  let pending: Uint8Array[] = [];
  let pendingSize = 0;
  for await (const chunk of asUtf8(inBatches(bytes))) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      const { lines, whole } = decodeLines(concatBytes(...pending, chunk.subarray(0, end)));
      yield { first, lines: withoutMarks(lines, first), unterminated: false };
      first += lines.length;
      if (!whole) throw new LogError(file, first, NOT_TEXT, SAVE_AS_TEXT);
      pending = [];
      pendingSize = 0;
    }
    pending.push(chunk.subarray(end + 1));
    pendingSize += chunk.length - end - 1;
    // One more, since a carriage return is no part of the line.
    if (pendingSize > LONGEST_LINE_BYTES + 1) throw new LogError(file, first, OVER_LONGEST_LINE);
  }
  if (pendingSize === 0) return;
  // A cut inside a character must read as a cut, so the last line is allowed to end in half of one.
  const rest = concatBytes(...pending);
  const text = decodeStrictly(rest, { stream: true });
  if (text === undefined) throw new LogError(file, first, NOT_TEXT, SAVE_AS_TEXT);
  yield { first, lines: withoutMarks([text], first), unterminated: true };
}

/** A file that was converted twice can start with two byte order marks. */
function withoutMarks(lines: string[], first: number): string[] {
  return first === 1
    ? lines.map((line, index) => (index === 0 ? line.replace(/^\ufeff+/, "") : line))
    : lines;
}

async function* inBatches(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += BATCH_BYTES) yield chunk.subarray(at, at + BATCH_BYTES);
  }
}

function decodeStrictly(bytes: Uint8Array, options?: TextDecodeOptions): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes, options);
  } catch {
    return undefined;
  }
}

/** The lines up to the first that is not UTF-8. */
function decodeLines(block: Uint8Array): { lines: string[]; whole: boolean } {
  const text = decodeStrictly(block);
  if (text !== undefined) return { lines: text.split("\n"), whole: true };
  const lines: string[] = [];
  for (let start = 0, end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, start)) {
    const each = decodeStrictly(block.subarray(start, end));
    if (each === undefined) break;
    lines.push(each);
    start = end + 1;
  }
  return { lines, whole: false };
}

async function* asUtf8(bytes: Bytes): AsyncGenerator<Uint8Array> {
  let opening: Uint8Array = new Uint8Array();
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  for await (const chunk of bytes) {
    if (convert) {
      yield convert(chunk);
      continue;
    }
    opening = concatBytes(opening, chunk);
    if (opening.length < 2) continue;
    convert = converterFor(opening);
    yield convert(opening);
  }
  if (convert === undefined) yield opening;
}

function converterFor([first, second]: Uint8Array): (chunk: Uint8Array) => Uint8Array {
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (!littleEndian && !bigEndian) return (chunk) => chunk;
  const decoder = new TextDecoder(littleEndian ? "utf-16le" : "utf-16be");
  const encoder = new TextEncoder();
  return (chunk) => encoder.encode(decoder.decode(chunk, { stream: true }));
}
