import { stripVTControlCharacters } from "node:util";
import { UNPRINTABLE } from "@turnlog/core";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const ELLIPSIS = "...";
// Latin letters, box lines and bars take one column each. Anything else needs tables that are slow to start.
const NARROW = /^[ -~\u00c0-\u017f\u2500-\u259f]*$/;

/** Text from a prompt, a pack or a log, made safe for one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** The same for text that may span lines. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** In columns, so that wide scripts and emoji line up. Colour codes take none. */
export function widthOf(text: string): number {
  const bare = text.includes("\u001b") ? stripVTControlCharacters(text) : text;
  return NARROW.test(bare) ? bare.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const [start] = wrapAnsi(text, width - ELLIPSIS.length, { hard: true, wordWrap: false }).split("\n");
  return `${start}${ELLIPSIS}`;
}

export function wrap(text: string, width: number): string {
  return widthOf(text) <= width ? text : wrapAnsi(text, width, { hard: true });
}
