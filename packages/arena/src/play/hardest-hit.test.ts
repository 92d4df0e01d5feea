import { describe, expect, it } from "vitest";
import { isHardestHitWorse } from "./hardest-hit.ts";

/** A battle of one turn, which each choice wins with its own chance in 100, and with dice of its own. */
function gamble(chances, rollsSkipped) {
  const choices = Object.keys(chances);
  const rules = {
    view: () => ({ seat: "player", choices }),
    sample: () => ({}),
    choices: () => [],
    isHalfChosen: () => false,
    winner: ({ winner }) => winner,
    resolve(_, { player }, random) {
      for (let left = rollsSkipped + choices.indexOf(player); left > 0; left--) random.int(0, 99);
      return { battle: { winner: random.chance(chances[player], 100) ? "player" : "opponent" } };
    },
  };
  return isHardestHitWorse(rules, {}, { choices, hardestHit: "hit" });
}

const timesIn40 = (chances) =>
  Array.from({ length: 40 }, (_, index) => gamble(chances, 9 * index)).filter(Boolean).length;

describe("judging the hardest hit", () => {
  it("finds a choice that is far better", () => {
    expect(timesIn40({ wait: 30, hit: 40, switch: 75 })).toBeGreaterThanOrEqual(38);
  });

  it("does not take the luckiest of many equal choices for a better one", () => {
    const equals = Object.fromEntries([..."abcdefgh", "hit"].map((choice) => [choice, 50]));
    expect(timesIn40(equals)).toBeLessThanOrEqual(3);
  });

  it("never blames the best choice", () => {
    expect(timesIn40({ wait: 30, hit: 60, switch: 45 })).toBe(0);
  });
});
