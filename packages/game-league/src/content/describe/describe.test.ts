import { expect, test } from "vitest";
import { describeAbility, describeCondition, describeItem, describeMove } from "./describe.ts";

const burn = { id: "burn", name: "Burn", kind: "status" };
const frostbite = {
  id: "frostbite",
  name: "Frostbite",
  kind: "status",
  hooks: [{ when: "end-of-turn", damage: { times: "1/16" } }],
};
const content = { types: [{ id: "fire", name: "Fire" }], conditions: [burn, frostbite] };
const attack = { type: "fire", power: 40, priority: 0 };

test("says what a move's effects do", () => {
  const effects = [{ chance: 10, inflict: { condition: "burn" } }];
  expect(describeMove({ ...attack, effects }, content)).toBe("10% chance to burn.");
});

test("describes conditions, abilities and items by their hooks", () => {
  for (const describe of [describeCondition, describeAbility, describeItem])
    expect(describe(frostbite, content)).toBe("After each turn, it loses 1/16 of its max HP.");
});
