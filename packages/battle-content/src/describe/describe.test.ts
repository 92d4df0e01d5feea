import { entry } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { describeAbility, describeCondition, describeItem, describeMove } from "./describe.ts";

const { content } = packsOf("league").pinned;
const DESCRIBE = {
  moves: describeMove,
  abilities: describeAbility,
  items: describeItem,
  conditions: describeCondition,
};

it.each([
  ["moves", "tackle", "A plain attack."],
  ["moves", "ember", "10% chance to burn."],
  ["moves", "hypnosis", "Puts the target to sleep."],
  ["moves", "swords-dance", "Raises the user's Attack by 2."],
  ["moves", "giga-drain", "The user regains half the damage."],
  ["moves", "water-shuriken", "Hits 2 to 5 times. Priority +1."],
  ["moves", "hex", "Double power if the target has a status or is asleep."],
  ["moves", "blizzard", "10% chance to freeze. Never misses in Hail."],
  ["moves", "flying-press", "It hits as the flying type too."],
  ["moves", "hyper-beam", "The user loses its next turn."],
  ["abilities", "iron-fist", "Its punch moves have 1.2× power."],
  ["abilities", "static", "When a contact move strikes it, 30% chance to paralyse the foe."],
  ["abilities", "volt-absorb", "It is immune to electric moves: instead, it regains 1/4 of its max HP."],
  ["items", "leftovers", "After each turn, it regains 1/16 of its max HP."],
  [
    "items",
    "cheri-berry",
    "From the bag, it ends Paralysis. If it is paralysed, this is eaten and cures its paralysis.",
  ],
])("in %s, says of %s: %s", (table, id, text) => {
  expect(DESCRIBE[table](entry(content[table], id), content)).toBe(text);
});

it("explains a condition that players cannot be expected to know", () => {
  const hooks = [{ when: "end-of-turn", damage: { times: "1/16" } }];
  const conditions = [{ id: "frostbite", name: "Frostbite", kind: "status", hooks }];
  const move = {
    ...entry(content.moves, "tackle"),
    effects: [{ chance: 30, inflict: { condition: "frostbite" } }],
  };
  expect(describeMove(move, { ...content, conditions })).toBe(
    "30% chance to inflict Frostbite: after each turn, it loses 1/16 of its max HP.",
  );
});

it.each([
  ["conditions", { kind: "passing", adds_type: "grass" }, "It is of the grass type too."],
  ["abilities", { pierces: ["poison"] }, "It can inflict Poison on any type."],
  ["abilities", { counts_as: ["sleep"] }, "It counts as having Sleep."],
  ["items", { overlooks: ["sun", "rain"] }, "It ignores Sun and Rain."],
  [
    "abilities",
    { hooks: [{ when: "entering", start: { condition: "rain", turns: 8 } }] },
    "When it comes in, starts Rain for 8 turns.",
  ],
])("in %s, says of %j: %s", (table, fields, text) => {
  expect(DESCRIBE[table]({ id: "own", name: "Own", ...fields }, content)).toBe(text);
});

it("gives a condition the turns that a move gives it", () => {
  const conditions = [{ id: "hex", name: "Hex", kind: "passing", turns: "5" }];
  const move = { ...entry(content.moves, "tackle"), effects: [{ inflict: { condition: "hex", turns: 2 } }] };
  expect(describeMove(move, { ...content, conditions })).toBe("Inflicts Hex: lasts 2 turns.");
});

it("does not take four stats and one at random for all five", () => {
  const stages = { attack: 1, defense: 1, special_attack: 1, speed: 1, random: 1 };
  const move = { ...entry(content.moves, "tackle"), effects: [{ user: { stages } }] };
  expect(describeMove(move, content)).toContain("Speed and stat at random by 1");
});

it.each(Object.keys(DESCRIBE))("prefers the author's own words in %s", (table) => {
  expect(DESCRIBE[table]({ ...content[table][0], description: "Mine." }, content)).toBe("Mine.");
});

it("does not name a quiet condition", () => {
  const [first, ...others] = content.conditions.filter(({ quiet, verb }) => quiet && !verb);
  const counted = { when: "attacking", set: { power: { times: "20", of: "count", count_of: first.id } } };
  const move = { ...content.moves.find(({ id }) => id === "tackle"), description: undefined };
  expect(describeMove({ ...move, hooks: [counted] }, content)).toBe("Has a power of 20× a running count.");
  for (const { id, name } of others) {
    const effects = [{ if: [{ has: [id] }], inflict: { condition: id } }, { end: [id] }];
    expect(describeMove({ ...move, effects }, content)).not.toContain(name);
  }
});
