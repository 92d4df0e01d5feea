import { distance } from "fastest-levenshtein";
import { toId } from "./text.ts";

const LONGEST_WORD = 100;
const SHORT_WORD = 8;

/** The candidate that `given` is most likely a slip for, if any is close. */
export function closest(given: string, candidates: Iterable<string>): string | undefined {
  return closestWithin(given, candidates, (letters) => (letters <= 4 ? 1 : letters <= SHORT_WORD ? 2 : 3));
}

/** Keys are common words, which two edits turn into others: `money` into `moves`, `starter` into `start`. */
export function closestKey(given: string, keys: Iterable<string>): string | undefined {
  return closestWithin(given, keys, (letters) => (letters < SHORT_WORD ? 1 : letters === SHORT_WORD ? 2 : 3));
}

function closestWithin(
  given: string,
  candidates: Iterable<string>,
  mostEdits: (letters: number) => number,
): string | undefined {
  if (given.length > LONGEST_WORD) return undefined;
  const word = toId(given.normalize("NFKC"));
  let best: string | undefined;
  let least = Math.min(word.length, mostEdits(word.length) + 1);
  for (const candidate of candidates) {
    const spelling = candidate.toLowerCase().replaceAll("_", "-");
    const edits = editsBetween(word, spelling);
    if (edits < least && !isAnotherWord(word, spelling)) [best, least] = [candidate, edits];
  }
  return best;
}

/**
 * People seldom get a short word's first letter wrong, and a word with another is mostly another word:
 * `height` and `weight`, `sprite` and `prize`. A first letter may still be lost, doubled or swapped with the second.
 */
function isAnotherWord(word: string, candidate: string): boolean {
  const isNear = (part: string): boolean =>
    initialOf(word) === initialOf(part) ||
    word.slice(1) === part ||
    word === part.slice(1) ||
    `${word[1]}${word[0]}${word.slice(2)}` === part;
  return word.length <= SHORT_WORD && ![candidate, ...candidate.split("-")].some(isNear);
}

/** Two letters swapped are one slip, and giving one word of several, as in `stats`, is little more. */
function editsBetween(word: string, candidate: string): number {
  const edits = distance(word, candidate);
  if (edits === 2 && String([...word].sort()) === String([...candidate].sort())) return 1;
  if (edits < 2 || !candidate.includes("-")) return edits;
  const slips = Math.min(...candidate.split("-").map((part) => distance(word, part)));
  return Math.min(edits, slips + 1.5);
}

/** Without its accent. */
function initialOf(word: string): string | undefined {
  return word.normalize("NFD")[0];
}
