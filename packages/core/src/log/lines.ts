import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { type FileKind, fileKindOf, SIGNATURE_BYTES } from "../text/file-kind.ts";
import { LONGEST_LINE_BYTES, OVER_LONGEST_LINE } from "./limits.ts";
import { HOW_TO_GET_A_LOG, LogError } from "./log-error.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const NEWLINE = 0x0a;
/** Whatever the size of the chunks that come in, a batch is small enough to die young. */
const BATCH_BYTES = 64 * 1024;
const STRICTLY = { fatal: true, ignoreBOM: true };
const NOT_TEXT = "this line is not UTF-8 text";
const SAVE_AS_TEXT = "A log is UTF-8, or UTF-16 with a byte order mark. Save it as UTF-8.";
const INSTEAD: Readonly<Partial<Record<FileKind["family"], string>>> = {
  archive: "Unpack it, and give the log that is inside.",
  database: "To read a save in a store, give the save's name, and the store with --store.",
};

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
  const open = new OpenLine((cause, nextStep) => new LogError(file, first, cause, nextStep));
  for await (const chunk of asUtf8(inBatches(bytes), file)) {
    const start = chunk.indexOf(NEWLINE) + 1;
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const opening = open.close(chunk.subarray(0, start - 1));
      const { lines, whole } = decodeLines(chunk.subarray(start, end));
      yield { first, lines: [withoutMarks(opening, first), ...lines], unterminated: false };
      first += 1 + lines.length;
      if (!whole) throw new LogError(file, first, NOT_TEXT, SAVE_AS_TEXT);
    }
    open.add(chunk.subarray(end));
  }
  // It is not closed, and so may end in half a character: a cut inside one must read as a cut.
  if (open.bytes > 0) yield { first, lines: [withoutMarks(open.text, first)], unterminated: true };
}

/** A line whose end has yet to come. It is decoded as it comes, so that a long one is never held as bytes too. */
class OpenLine {
  text = "";
  bytes = 0;
  readonly #decoder = new TextDecoder("utf-8", STRICTLY);
  readonly #error: (cause: string, nextStep?: string) => LogError;

  constructor(error: (cause: string, nextStep?: string) => LogError) {
    this.#error = error;
  }

  add(piece: Uint8Array, stream = true): void {
    this.bytes += piece.length;
    // One more, since a carriage return is no part of the line.
    if (this.bytes > LONGEST_LINE_BYTES + 1) throw this.#error(OVER_LONGEST_LINE);
    try {
      this.text += this.#decoder.decode(piece, { stream });
    } catch {
      throw this.#error(NOT_TEXT, SAVE_AS_TEXT);
    }
  }

  /** Gives the whole line, and starts the next. */
  close(lastPiece: Uint8Array): string {
    this.add(lastPiece, false);
    const { text } = this;
    this.text = "";
    this.bytes = 0;
    return text;
  }
}

/** A file that was converted twice can start with two byte order marks. */
function withoutMarks(text: string, line: number): string {
  return line === 1 ? text.replace(/^\ufeff+/, "") : text;
}

async function* inBatches(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += BATCH_BYTES) yield chunk.subarray(at, at + BATCH_BYTES);
  }
}

function decodeStrictly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", STRICTLY).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The lines of a block that ends in a newline, up to the first that is not UTF-8. */
function decodeLines(block: Uint8Array): { lines: string[]; whole: boolean } {
  const text = decodeStrictly(block);
  if (text !== undefined) return { lines: text.split("\n").slice(0, -1), whole: true };
  const lines: string[] = [];
  for (let start = 0, end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, start)) {
    const each = decodeStrictly(block.subarray(start, end));
    if (each === undefined) break;
    lines.push(each);
    start = end + 1;
  }
  return { lines, whole: false };
}

async function* asUtf8(bytes: Bytes, file: string): AsyncGenerator<Uint8Array> {
  let opening: Uint8Array = new Uint8Array();
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  for await (const chunk of bytes) {
    if (convert) {
      yield convert(chunk);
      continue;
    }
    opening = concatBytes(opening, chunk);
    if (opening.length < SIGNATURE_BYTES) continue;
    assertMayBeLog(opening, file);
    convert = converterFor(opening);
    yield convert(opening);
  }
  if (convert) return;
  assertMayBeLog(opening, file);
  yield converterFor(opening)(opening);
}

function assertMayBeLog(opening: Uint8Array, file: string): void {
  const kind = fileKindOf(opening);
  if (kind === undefined && getBOMEncoding(opening) === null && opening.includes(0))
    throw new LogError(file, 1, NOT_TEXT, SAVE_AS_TEXT);
  if (kind === undefined || kind.family === "log") return;
  throw new LogError(file, 1, `this is ${kind.name}, not a log`, INSTEAD[kind.family] ?? HOW_TO_GET_A_LOG);
}

function converterFor(opening: Uint8Array): (chunk: Uint8Array) => Uint8Array {
  const encoding = getBOMEncoding(opening) ?? "utf-8";
  if (encoding === "utf-8") return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  return (chunk) => encoder.encode(decoder.decode(chunk, { stream: true }));
}
