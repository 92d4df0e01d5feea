import { utf8ToBytes } from "@noble/hashes/utils.js";
import { countOf } from "../text.ts";

const MEBIBYTE = 1024 * 1024;
const NESTING_LIMIT = 32;
const WIDTH_LIMIT = 100_000;
/** A UTF-16 unit takes at most this many bytes of UTF-8. */
const MOST_BYTES_PER_UNIT = 3;

/** The most that any line can have. Only content may come near it. */
export const LONGEST_LINE_BYTES = 64 * MEBIBYTE;
export const OVER_LONGEST_LINE = "this line is longer than the limit of 64 MiB";

/** The limit that a line passes, if any. Asked before parsing, which on a huge line can take gigabytes. */
export function limitPassedBy(line: string): string | undefined {
  if (line.length * MOST_BYTES_PER_UNIT <= MEBIBYTE) return undefined;
  const bytes = utf8ToBytes(line.trimEnd()).length;
  if (bytes <= MEBIBYTE) return undefined;
  const { nesting, widest, hasHash } = outlineOf(line);
  if (!hasHash) return "this line is longer than the limit of 1 MiB";
  if (bytes > LONGEST_LINE_BYTES) return OVER_LONGEST_LINE;
  if (nesting > NESTING_LIMIT) return `the content is nested deeper than the limit of ${NESTING_LIMIT}`;
  if (widest > WIDTH_LIMIT) return `the content has a list over the limit of ${countOf(WIDTH_LIMIT, "item")}`;
  return undefined;
}

interface Outline {
  nesting: number;
  /** The most members that any one list or object has. */
  widest: number;
  /** The outermost object has the "hash" that marks content. */
  hasHash: boolean;
}

function outlineOf(json: string): Outline {
  const outline = { nesting: 0, widest: 0, hasHash: false };
  // Counts deeper than the limit fall off the end, and are not needed.
  const members = new Uint32Array(NESTING_LIMIT + 2);
  let depth = 0;
  let inText = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (inText) {
      if (character === "\\") at++;
      else if (character === '"') inText = false;
    } else if (character === '"') {
      inText = true;
      if (depth === 1 && json.startsWith('"hash"', at)) outline.hasHash = true;
    } else if (character === "{" || character === "[") {
      outline.nesting = Math.max(outline.nesting, depth);
      members[++depth] = 1;
    } else if (character === "}" || character === "]") {
      depth--;
    } else if (character === ",") {
      const count = (members[depth] ?? 0) + 1;
      members[depth] = count;
      outline.widest = Math.max(outline.widest, count);
    }
  }
  return outline;
}
