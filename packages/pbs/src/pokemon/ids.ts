import { TABLE_LIMIT, toId } from "@turnlog/core";
import { cut } from "../read/notes.ts";
import { ID_LIMIT } from "./pack.ts";

/** Leaves room for the number that tells two ids apart. */
const STEM_LIMIT = ID_LIMIT - `-${TABLE_LIMIT}`.length;

/** Gives out the ids of one table, each once. */
export class Ids {
  /** Ids with the same key are one id to the pack loader. */
  readonly keyOf: (id: string) => string;
  readonly #spellings: ReadonlyMap<string, string>;
  readonly #taken = new Set<string>();
  readonly #lastSuffixes = new Map<string, number>();

  /** `spellings` are the ids that the pack inherits, by their keys. */
  constructor(
    keyOf: (id: string) => string = (id) => id,
    spellings: ReadonlyMap<string, string> = new Map(),
  ) {
    this.keyOf = keyOf;
    this.#spellings = spellings;
  }

  /** The stem itself, or else with a number. */
  take(stem: string): string {
    let id = this.#spellings.get(this.keyOf(stem)) ?? stem;
    while (this.#taken.has(this.keyOf(id))) {
      const suffix = (this.#lastSuffixes.get(stem) ?? 1) + 1;
      this.#lastSuffixes.set(stem, suffix);
      id = `${stem}-${suffix}`;
    }
    this.#taken.add(this.keyOf(id));
    return id;
  }
}

/** As much of the text as can be in an id. */
export function stemOf(text: string): string {
  const words = toId(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  return toId(cut(words.trim(), STEM_LIMIT));
}
