/**
 * The dice: sfc32, keyed by the SHA-256 of the seed, with the revision mixed in by MurmurHash3's finaliser. From
 * enough of its rolls one could work out the rest, so a seed that must stay secret names HMAC-SHA-256 instead.
 * Every stored log depends on these exact bits, which is why they are spelled out here and pinned by a test
 * rather than left to a library's next release.
 */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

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
const WORDS_IN_A_HASH = 8;
const SECRET_SEED = /^hmac-sha256:([0-9a-f]{64})$/;

/** A seed of 32 random bytes, whose rolls tell nothing of each other. */
export function secretSeed(bytes: Uint8Array): string {
  const seed = `hmac-sha256:${bytesToHex(bytes)}`;
  if (!SECRET_SEED.test(seed)) throw new RangeError("A secret seed takes 32 bytes.");
  return seed;
}

export function diceFor(seed: string): Dice {
  const secret = SECRET_SEED.exec(seed)?.[1];
  return secret === undefined ? sfc32Dice(seed) : keyedDice(hexToBytes(secret));
}

function keyedDice(key: Uint8Array): Dice {
  return {
    rules: (revision) => new KeyedHash(key, `rules ${revision}`),
    // A search rolls far too often to hash for each roll. Its dice still tell nothing of any others.
    bot: (revision) => new Sfc32(hashOf(key, `bot ${revision}`), 0, revision),
  };
}

function hashOf(key: Uint8Array, message: string): DataView {
  return new DataView(hmac(sha256, key, utf8ToBytes(message)).buffer);
}

function sfc32Dice(seed: string): Dice {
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

abstract class WordSource implements Random {
  /** 32 random bits. */
  protected abstract next(): number;

  int(min: number, max: number): number {
    return min + Math.floor((this.next() / UINT32_RANGE) * (max - min + 1));
  }

  chance(times: number, outOf: number): boolean {
    return this.int(1, outOf) <= times;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.int(0, items.length - 1)];
    if (item === undefined) throw new RangeError("Cannot pick from an empty list.");
    return item;
  }
}

class KeyedHash extends WordSource {
  readonly #key: Uint8Array;
  readonly #label: string;
  #block: DataView | undefined;
  #used = 0;

  constructor(key: Uint8Array, label: string) {
    super();
    this.#key = key;
    this.#label = label;
  }

  protected next(): number {
    const word = this.#used++;
    const place = word % WORDS_IN_A_HASH;
    if (place === 0 || !this.#block)
      this.#block = hashOf(this.#key, `${this.#label} ${word / WORDS_IN_A_HASH}`);
    return this.#block.getUint32(4 * place);
  }
}

class Sfc32 extends WordSource {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(key: DataView, offset: number, revision: number) {
    super();
    const spread = Math.imul(revision, GOLDEN_RATIO);
    this.#a = scramble(key.getInt32(offset) ^ spread);
    this.#b = scramble(key.getInt32(offset + 4) ^ this.#a);
    this.#c = scramble(key.getInt32(offset + 8) ^ this.#b);
    this.#counter = key.getInt32(offset + 12);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.next();
  }

  protected next(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
