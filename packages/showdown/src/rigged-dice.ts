/**
 * The two engines draw dice in different orders, so no seed could make them agree. Instead every die of a step
 * lands at the same fraction of its range, in both. The outcome then depends on no order, and is exact. A chance
 * that differs shows whenever the fraction falls between the two.
 *
 * Showdown shuffles a tie in Speed several times over, which no fraction could follow. So in both engines a tie goes to
 * the player's side, and there to the first position. `ties.ts` compares how ties fall with true dice.
 */
import { Pokemon, PRNG, Side } from "@pkmn/sim";
import { isObject, type Random } from "@turnlog/core";

export class RiggedDice implements Random {
  /** From 0 to just under 1. */
  fraction = 0;

  int(min: number, max: number): number {
    return min + Math.floor(this.fraction * (max - min + 1));
  }

  chance(times: number, outOf: number): boolean {
    return this.int(1, outOf) <= times;
  }

  pick<Item>(items: readonly Item[]): Item {
    const isTie = isObject(items[0]) && "seat" in items[0];
    const item = items[isTie ? 0 : this.int(0, items.length - 1)];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
    return item;
  }
}

export class RiggedPrng extends PRNG {
  readonly #dice: RiggedDice;

  constructor(dice: RiggedDice) {
    super("0,0,0,0");
    this.#dice = dice;
  }

  override random(from?: number, to?: number): number {
    if (from === undefined) return this.#dice.fraction;
    return to === undefined ? this.#dice.int(0, from - 1) : this.#dice.int(from, to - 1);
  }

  override shuffle<Item>(items: Item[], start = 0, end: number = items.length): void {
    const tied = items.slice(start, end).sort((a, b) => placeOf(a) - placeOf(b));
    items.splice(start, tied.length, ...tied);
  }
}

/** Of a creature, or of whoever has the action or the handler. */
function placeOf(item: unknown): number {
  if (item instanceof Pokemon) return placeOf(item.side) + item.position;
  if (item instanceof Side) return item.n * item.active.length;
  return isObject(item) ? placeOf(item.pokemon ?? item.effectHolder) : 0;
}
