/**
 * After one syntax error a YAML parser misreads all that follows. So a malformed file is cut into its entries
 * by indentation, each is parsed alone, and the sound ones are still checked in the same run.
 */

import { outlineOf } from "./outline.ts";
import { parseYaml } from "./parse.ts";
import type { SyntaxProblem } from "./syntax-errors.ts";

interface Recovered {
  /** The file with its malformed entries commented out, and every other offset unchanged. */
  readonly text: string;
  readonly errors: readonly SyntaxProblem[];
  /** The keys that may stand in those entries. */
  readonly skipped: readonly string[] | "anything";
}

// Past this many, the file is hardly YAML, and more errors would not help.
const MOST_ERRORS = 1000;

export function withoutMalformedEntries(text: string): Recovered {
  const starts = [0, ...Array.from(outlineOf(text), ({ offset }) => offset)];
  const errors: SyntaxProblem[] = [];
  const keys: string[][] = [];
  let hidesMore = false;
  const pieces = starts.map((start, index) => {
    const piece = text.slice(start, starts[index + 1]);
    if (errors.length >= MOST_ERRORS) {
      hidesMore = true;
      return "";
    }
    const parsed = parseYaml(piece);
    if (parsed.kind === "parsed") return piece;
    errors.push({ ...parsed.problem, offset: start + parsed.problem.offset });
    keys.push(piece.split("\n").flatMap(possibleKeys));
    // What is indented under a top-level key is not all in sight.
    if (/^\S/.test(piece) && piece.trim().includes("\n")) hidesMore = true;
    return piece.replace(/[^\n]+/g, (line) => "#".repeat(line.length));
  });
  return { text: pieces.join(""), errors, skipped: hidesMore ? "anything" : keys.flat() };
}

/** The line is malformed, so its key may end at the first colon, at the last, or nowhere. */
function possibleKeys(line: string): string[] {
  const words = line.replace(/["']/g, "").trim();
  const colons = [...words.slice(0, 200).matchAll(/:/g)].map(({ index }) => words.slice(0, index));
  return [words, ...colons];
}
