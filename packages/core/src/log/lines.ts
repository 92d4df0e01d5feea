import { concatBytes } from "@noble/hashes/utils.js";
import { LogError } from "./log-error.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const MEBIBYTE = 1024 * 1024;
export const CONTENT_LINE_LIMIT = 64 * MEBIBYTE;
const NEWLINE = 0x0a;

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
  for await (const chunk of asUtf8(bytes)) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      const { lines, whole } = decodeLines(concatBytes(...pending, chunk.subarray(0, end)));
      yield { first, lines, unterminated: false };
      first += lines.length;
      if (!whole) throw new LogError(file, first, "this line is not UTF-8 text", "Save the file as UTF-8.");
      pending = [];
      pendingSize = 0;
    }
    pending.push(chunk.subarray(end + 1));
    pendingSize += chunk.length - end - 1;
    if (pendingSize > CONTENT_LINE_LIMIT) {
      throw new LogError(file, first, "this line is longer than the limit of 64 MiB");
    }
  }
  if (pendingSize === 0) return;
  // A cut inside a character must read as a cut, so the last line is allowed to end in half of one.
  const rest = concatBytes(...pending);
  const text = decodeStrictly(rest, { stream: true });
  if (text === undefined) throw new LogError(file, first, "this line is not UTF-8 text");
  yield { first, lines: [text], unterminated: true };
}

function decodeStrictly(bytes: Uint8Array, options?: TextDecodeOptions): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, options);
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
