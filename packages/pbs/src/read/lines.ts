import { decodeText } from "@turnlog/core";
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

/** The lines that say something. Control characters end here, so no message, name or file can hold one. */
export function* readLines({ name, bytes }: SourceFile, notes: Notes): Generator<SourceLine> {
  const file = shownName(name);
  const { text: whole, encoding } = decodeText(bytes);
  const lines = whole.split(LINE_BREAK);
  if (encoding === "windows-1252") {
    const line = lines.findIndex((text) => /\P{ASCII}/u.test(text)) + 1;
    notes.problem({ file, line }, "This file is not UTF-8. Read it as Windows-1252.");
  }
  for (const [index, raw] of lines.entries()) {
    // Files that were joined end to end have a byte order mark in the middle.
    const written = raw.replaceAll("\ufeff", "").replaceAll("\t", " ").trim();
    const text = written.replace(NOT_TEXT, "").trim();
    if (text.startsWith("#")) continue;
    const line = { file, line: index + 1, text };
    if (text !== written) notes.problem(line, "This line holds control characters. Removed them.");
    if (text.includes("\ufffd")) notes.problem(line, "A character was lost here, in a change of encoding.");
    if (text !== "") yield line;
  }
}

export function shownName(name: string): string {
  return name.replace(NOT_TEXT, "?");
}

export function withoutComment(text: string): string {
  const start = text.indexOf("#");
  return start < 0 ? text : text.slice(0, start).trimEnd();
}
