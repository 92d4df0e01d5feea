import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diceFor, secretSeed } from "./random.ts";

const words = (random) => [0, 0, 0].map(() => random.int(0, 2 ** 32 - 1));

// These values come from a separate implementation of the documented algorithm. Every stored log needs them.
test("the dice are pinned", () => {
  expect(words(diceFor("7").rules(1))).toEqual([3408004561, 3138788080, 946369362]);
  expect(words(diceFor("7").bot(1))).toEqual([2583577612, 604026, 1087596067]);
  expect(words(diceFor("種").rules(1_000_000))).toEqual([1219694501, 2806035757, 3404394063]);
});

test("a secret seed's rolls are the words of HMAC-SHA-256, as Node computes it", () => {
  const key = Uint8Array.from({ length: 32 }, (_, index) => index);
  const blocks = ["rules 41 0", "rules 41 1"].map((text) => createHmac("sha256", key).update(text).digest());
  const expected = Array.from({ length: 16 }, (_, word) => Buffer.concat(blocks).readUInt32BE(4 * word));
  const random = diceFor(secretSeed(key)).rules(41);
  expect(expected.map(() => random.int(0, 2 ** 32 - 1))).toEqual(expected);
});

test("a roll stays within its bounds", () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.nat(),
      fc.integer({ min: -50, max: 50 }),
      fc.nat(50),
      (seed, revision, min, span) => {
        const roll = diceFor(seed)
          .rules(revision)
          .int(min, min + span);
        expect(Number.isInteger(roll) && roll >= min && roll <= min + span).toBe(true);
      },
    ),
  );
});

test("the first rolls of neighbouring revisions are uniform and independent", () => {
  const dice = diceFor("uniform");
  const pairs = 64_000;
  const counts = new Array(64).fill(0);
  for (let pair = 0; pair < pairs; pair++) {
    counts[dice.rules(2 * pair).int(0, 7) * 8 + dice.rules(2 * pair + 1).int(0, 7)]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for 63 degrees of freedom.
  expect(chiSquared).toBeLessThan(103.4);
});
