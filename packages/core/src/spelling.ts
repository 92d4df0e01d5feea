import { distance } from "fastest-levenshtein";
import { toId } from "./text.ts";

const LONGEST_WORD = 100;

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
