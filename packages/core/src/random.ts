/**
 * The dice: sfc32, keyed by the SHA-256 of the seed, with the revision mixed in by MurmurHash3's finaliser.
 * Every stored log depends on these exact bits, which is why they are spelled out here and pinned by a test
 * rather than left to a library's next release.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True `times` in `outOf`. */
  chance(times: number, outOf: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** All the dice of one seed. Making one costs a hash; each `Random` from it costs a few multiplications. */
export interface Dice {
  /** What the rules roll for the command decided at `revision`. */
  rules(revision: number): Random;
  /** What a bot rolls to choose that command. Separate, so that it matters not who answered. */
  bot(revision: number): Random;
}

const UINT32_RANGE = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;
const WARM_UP_ROUNDS = 8;

export function diceFor(seed: string): Dice {
  const key = new DataView(sha256(utf8ToBytes(seed)).buffer);
  return {
    rules: (revision) => new Sfc32(key, 0, revision),
    bot: (revision) => new Sfc32(key, 16, revision),
  };
}

function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

class Sfc32 implements Random {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(key: DataView, offset: number, revision: number) {
    const spread = Math.imul(revision, GOLDEN_RATIO);
    this.#a = scramble(key.getInt32(offset) ^ spread);
    this.#b = scramble(key.getInt32(offset + 4) ^ this.#a);
    this.#c = scramble(key.getInt32(offset + 8) ^ this.#b);
    this.#counter = key.getInt32(offset + 12);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.#next();
  }

  int(min: number, max: number): number {
    return min + Math.floor((this.#next() / UINT32_RANGE) * (max - min + 1));
  }

  chance(times: number, outOf: number): boolean {
    return this.int(1, outOf) <= times;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.int(0, items.length - 1)];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
    return item;
  }

  #next(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
