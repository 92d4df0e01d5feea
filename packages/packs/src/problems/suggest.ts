import { closest, listWords, toId } from "@turnlog/core";
import { quoted } from "./wording.ts";

const CHOICES_LISTED = 20;
const COMPARISONS_PER_RUN = 2_000_000;

/** ` Did you mean "x"?`, or nothing when no candidate is close. */
export function didYouMean(given: string, candidates: Iterable<string>): string {
  return asking(closest(given, candidates));
}

/** As `closest`, or else the only phrase that has these words and more, or fewer: `turn end` for `end-of-turn`. */
export function closestPhrase(given: string, phrases: readonly string[]): string | undefined {
  const wordsOf = (phrase: string): string[] => toId(phrase).split("-");
  const holds = (whole: string, part: string): boolean =>
    wordsOf(part).every((word) => wordsOf(whole).includes(word));
  const [only, second] = phrases.filter((phrase) => holds(phrase, given) || holds(given, phrase));
  return closest(given, phrases) ?? (second === undefined ? only : undefined);
}

export function asking(guess: string | undefined): string {
  return guess === undefined ? "" : ` Did you mean ${quoted(guess)}?`;
}

/** ` The types are a, b and c.`, or nothing when there are too many to read. */
export function listing(plural: string, choices: ReadonlySet<string>, most = CHOICES_LISTED): string {
  const readable = choices.size > 1 && choices.size <= most;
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
