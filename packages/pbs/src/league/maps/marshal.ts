/**
 * Ruby's Marshal format. The library makes room for an array as soon as it reads its length, so a few bytes could
 * take all the memory. A file is therefore first walked, with nothing kept, to see that it holds what it declares.
 */
import { load } from "@hyrious/marshal";

/** Of strings, arrays, hashes and the like. An event's command is about three. */
const MOST_OBJECTS = 1_000_000;
const VERSION_BYTES = 2;

type Part = "byte" | "number" | "bytes" | "words" | "value" | "values" | "pairs";

/** What follows each type's letter. Those from `bytes` on, except `value`, begin with how many there are. */
const PARTS: Readonly<Record<string, readonly Part[]>> = {
  "0": [],
  T: [],
  F: [],
  i: ["number"],
  ";": ["number"],
  "@": ["number"],
  ":": ["bytes"],
  '"': ["bytes"],
  f: ["bytes"],
  c: ["bytes"],
  m: ["bytes"],
  M: ["bytes"],
  "/": ["bytes", "byte"],
  l: ["byte", "words"],
  "[": ["values"],
  "{": ["pairs"],
  "}": ["pairs", "value"],
  I: ["value", "pairs"],
  o: ["value", "pairs"],
  S: ["value", "pairs"],
  u: ["value", "bytes"],
  U: ["value", "value"],
  C: ["value", "value"],
  d: ["value", "value"],
  e: ["value", "value"],
};
const NOT_OBJECTS = "0TFi;@";

/** Throws if the file is damaged, or far larger than any game's. */
export function unmarshal(bytes: Uint8Array): unknown {
  new Walk(bytes).values(1);
  return load(bytes, { string: "binary", hash: "map", regexp: "wrap" });
}

class Walk {
  readonly #view: DataView;
  #at = VERSION_BYTES;
  #objects = 0;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  values(count: number): void {
    for (let left = count; left > 0; left--) {
      const letter = String.fromCharCode(this.#byte());
      const parts = PARTS[letter];
      if (parts === undefined) throw new TypeError("it holds a value of no known type");
      if (!NOT_OBJECTS.includes(letter) && ++this.#objects > MOST_OBJECTS)
        throw new RangeError("it holds more than any map can");
      for (const part of parts) this.#pass(part);
    }
  }

  #pass(part: Part): void {
    if (part === "byte") this.#byte();
    else if (part === "number") this.#number();
    else if (part === "value") this.values(1);
    else {
      const length = this.#number() * (part === "words" || part === "pairs" ? 2 : 1);
      if (length < 0 || length > this.#view.byteLength - this.#at)
        throw new RangeError("it declares more than it holds");
      if (part === "bytes" || part === "words") this.#at += length;
      else this.values(length);
    }
  }

  /** The first byte is a small number plus 5, or how many bytes follow. Any negative number is given as -1. */
  #number(): number {
    const first = this.#view.getInt8(this.#at++);
    const following = Math.abs(first) > 4 ? 0 : Math.abs(first);
    let number = first > 4 ? first - 5 : 0;
    for (let index = 0; index < following; index++) number += this.#byte() * 256 ** index;
    return first < 0 ? -1 : number;
  }

  #byte(): number {
    return this.#view.getUint8(this.#at++);
  }
}
