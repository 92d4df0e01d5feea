import { isUtf8 } from "node:buffer";
import { encodingOf } from "@turnlog/core";
import type { Notes, Origin } from "./notes.ts";

export interface SourceFile {
  /** Its name in messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SourceLine extends Origin {
  readonly text: string;
}

const LINE_BREAK = /\r\n?|\n/;
const NOT_TEXT = /[\p{Cc}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;
/** The bytes from 0x80, where it differs from Latin-1. Node 20's TextDecoder takes the two for the same. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The lines that say something. Control characters end here, so no message, name or file can hold one. */
export function* readLines({ name, bytes }: SourceFile, notes: Notes): Generator<SourceLine> {
  const file = shownName(name);
  for (const [index, raw] of decode(bytes, file, notes).entries()) {
    // Files that were joined end to end have a byte order mark in the middle.
    const written = raw.replaceAll("\ufeff", "").replaceAll("\t", " ").trim();
    const text = written.replace(NOT_TEXT, "").trim();
    if (text.startsWith("#")) continue;
    const line = { file, line: index + 1, text };
    if (text !== written) notes.problem(line, "This line holds control characters. Removed them.");
    if (text !== "") yield line;
  }
}

export function shownName(name: string): string {
  return name.replace(NOT_TEXT, "?");
}

function decode(bytes: Uint8Array, file: string, notes: Notes): string[] {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8" || isUtf8(bytes)) return new TextDecoder(encoding).decode(bytes).split(LINE_BREAK);
  // Line by line, because one line pasted from an old editor must not garble the rest.
  return Buffer.from(bytes)
    .toString("latin1")
    .split(LINE_BREAK)
    .map((line, index) => {
      const raw = Buffer.from(line, "latin1");
      if (isUtf8(raw)) return raw.toString();
      notes.problem({ file, line: index + 1 }, "This line is not UTF-8. Read it as Windows-1252.");
      return line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
    });
}

export function withoutComment(text: string): string {
  const start = text.indexOf("#");
  return start < 0 ? text : text.slice(0, start).trimEnd();
}
