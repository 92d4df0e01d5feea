/**
 * The two engines draw dice in different orders, so no seed could make them agree. Instead every die of a step
 * lands at the same fraction of its range, in both. The outcome then depends on no order, and is exact. A chance
 * that differs shows whenever the fraction falls between the two.
 */
import { PRNG } from "@pkmn/sim";
import type { Random } from "@turnlog/core";

export class RiggedDice implements Random {
  /** From 0 to just under 1. */
  fraction = 0;
  /** A tie in Speed has been rolled. Showdown shuffles such ties several times over, which cannot be matched. */
  hasTied = false;

  int(min: number, max: number): number {
    return min + Math.floor(this.fraction * (max - min + 1));
  }

  chance(times: number, outOf: number): boolean {
    return this.int(1, outOf) <= times;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.int(0, items.length - 1)];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
    if (typeof item === "object" && item !== null && "seat" in item) this.hasTied = true;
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

  override shuffle(): void {}
}
