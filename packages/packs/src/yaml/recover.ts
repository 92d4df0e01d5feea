/**
 * After one syntax error a YAML parser misreads all that follows. So a malformed file is cut into its entries
 * by indentation, each is parsed alone, and the sound ones are still checked in the same run.
 */

import type { Problems } from "../problems.ts";
import type { SourceText } from "../spot.ts";
import { outlineOf } from "./outline.ts";
import { parseYaml } from "./parse.ts";
import type { SyntaxProblem } from "./syntax-errors.ts";

export interface Recovered {
  /** The file with its malformed entries commented out, and every other offset unchanged. */
  readonly text: string;
  readonly errors: readonly SyntaxProblem[];
}

// Past this many, the file is hardly YAML, and more errors would not help.
const MOST_ERRORS = 1000;

export function withoutMalformedEntries({ text }: SourceText, { gaps }: Problems): Recovered {
  const starts = [0, ...Array.from(outlineOf(text), ({ offset }) => offset)];
  const errors: SyntaxProblem[] = [];
  const pieces = starts.map((start, index) => {
    const piece = text.slice(start, starts[index + 1]);
    if (errors.length >= MOST_ERRORS) {
      gaps.addAnything();
      return "";
    }
    const parsed = parseYaml(piece);
    if (parsed.kind === "parsed") return piece;
    errors.push({ ...parsed.problem, offset: start + parsed.problem.offset });
    gaps.addKeys(piece.split("\n").flatMap(possibleKeys));
    // What is indented under a top-level key is not all in sight.
    if (/^\S/.test(piece) && piece.trim().includes("\n")) gaps.addAnything();
    return piece.replace(/[^\n]+/g, (line) => "#".repeat(line.length));
  });
  return { text: pieces.join(""), errors };
}

/** The line is malformed, so its key may end at the first colon, at the last, or nowhere. */
function possibleKeys(line: string): string[] {
  const words = line.replace(/["']/g, "").trim();
  const colons = [...words.slice(0, 200).matchAll(/:/g)].map(({ index }) => words.slice(0, index));
  return [words, ...colons];
}
