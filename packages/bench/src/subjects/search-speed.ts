/** Counts the positions that search plays through. It is run from a bundle, for speed. */
import { diceFor, finish } from "@turnlog/core";
import { search } from "@turnlog/search";
import { randomOpening } from "./random-opening.ts";

/** The player's first choice in a battle between two random teams. */
export function searchedOpening(
  content: unknown,
  number: number,
  playouts: number,
): { readonly choice: string; readonly positions: number } {
  const random = diceFor(`search ${number}`).bot(0);
  const { rules, position } = randomOpening(content, random);
  let positions = 0;
  const counting: typeof rules = {
    ...rules,
    resolve(from, chosen, dice) {
      positions++;
      return rules.resolve(from, chosen, dice);
    },
  };
  const choice = finish(search(counting, rules.view(position, "player"), playouts, random));
  return { choice, positions };
}
