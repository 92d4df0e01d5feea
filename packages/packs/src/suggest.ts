import { listWords, toId } from "@turnlog/core";
import { distance } from "fastest-levenshtein";
import { quoted } from "./wording.ts";

const LONGEST_WORD = 100;
const CHOICES_LISTED = 20;
const COMPARISONS_PER_RUN = 2_000_000;

/** The candidate that `given` is most likely a slip for, if any is close. */
export function closest(given: string, candidates: Iterable<string>): string | undefined {
  if (given.length > LONGEST_WORD) return undefined;
  const word = toId(given.normalize("NFKC"));
  let best: string | undefined;
  let least = Math.min(word.length, (word.length <= 4 ? 1 : word.length <= 8 ? 2 : 3) + 1);
  for (const candidate of candidates) {
    const edits = editsBetween(word, candidate.toLowerCase().replaceAll("_", "-"));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** Two letters swapped are one slip, and giving one word of several, as in `stats`, is little more. */
function editsBetween(word: string, candidate: string): number {
  const edits = distance(word, candidate);
  if (edits === 2 && String([...word].sort()) === String([...candidate].sort())) return 1;
  if (edits < 2 || !candidate.includes("-")) return edits;
  const slips = Math.min(...candidate.split("-").map((part) => distance(word, part)));
  return Math.min(edits, slips + 1.5);
}

/** ` Did you mean "x"?`, or nothing when no candidate is close. */
export function didYouMean(given: string, candidates: Iterable<string>): string {
  return asking(closest(given, candidates));
}

export function asking(guess: string | undefined): string {
  return guess === undefined ? "" : ` Did you mean ${quoted(guess)}?`;
}

/** ` The types are a, b and c.`, or nothing when there are too many to read. */
export function listing(plural: string, choices: ReadonlySet<string>): string {
  const readable = choices.size > 1 && choices.size <= CHOICES_LISTED;
  return readable ? ` The ${plural} are ${listWords([...choices], "and")}.` : "";
}

/** Guesses among the ids of a table. It gives up in time, since both mistakes and ids may be thousands. */
export class Speller {
  #comparisons = 0;

  closest(given: string, ids: { readonly size: number; keys(): Iterable<string> }): string | undefined {
    this.#comparisons += ids.size;
    return this.#comparisons > COMPARISONS_PER_RUN ? undefined : closest(given, ids.keys());
  }
}
