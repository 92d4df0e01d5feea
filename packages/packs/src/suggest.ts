import { closest, listWords } from "@turnlog/core";
import { quoted } from "./wording.ts";

const CHOICES_LISTED = 20;
const COMPARISONS_PER_RUN = 2_000_000;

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
