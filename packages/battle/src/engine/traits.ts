/** Traits and ignorables as bits, since the battle asks for them many times in a turn. */
import { IGNORABLE, type Ignorable, TRAITS, type Trait, wordsOf } from "@turnlog/battle-content";

function bitsFor<Word extends string>(glossary: Readonly<Record<Word, string>>): Record<Word, number> {
  const bits: Record<string, number> = Object.fromEntries(
    wordsOf(glossary).map((word, index) => [word, 1 << index]),
  );
  return bits;
}

export const TRAIT: Readonly<Record<Trait, number>> = bitsFor(TRAITS);
export const IGNORE: Readonly<Record<Ignorable, number>> = bitsFor(IGNORABLE);

export function maskOf<Word extends string>(
  bits: Readonly<Record<Word, number>>,
  words: readonly Word[] = [],
): number {
  return words.reduce((mask, word) => mask | bits[word], 0);
}
