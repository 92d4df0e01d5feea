import { Playthrough } from "@turnlog/testing";
import { expect, it } from "vitest";
import { damages, hero, knightPacks, labels, meet, refusalOf } from "./setups.ts";

it("adds a class and an enemy through YAML alone, and plays them", () => {
  const game = hero("paladin", [
    `
abilities:
  Smite: {mana: 10, effects: [{effect: damage, percent: 300}, {effect: block, percent: 50}]}
  Club: {effects: [{effect: damage}, {effect: heal, amount: 4}]}
weapons:
  Mace: {damage: 3}
classes:
  Paladin: {hp: 200, mana: 60, damage: 7, weapon: Mace, special: Smite}
enemies:
  Troll: {hp: 50, damage: 12, abilities: [Club], experience: 5, coins: 7, key: Troll Key}
`,
  ]);
  expect(refusalOf(game, "castle")).toContain("the Troll Key");
  meet(game, "troll").answer("fight", "smite");
  expect(game.head.state.battle).toMatchObject({
    player: { hp: 200 - 6, mana: 50 },
    opponent: { hp: 50 - 30 + 4 },
  });
  expect(game.answer("smite").text).toContain("Ada has defeated the Troll!");
  game.auto(2000);
  expect(game.dataOf("KeyDropped")).toHaveLength(4);
  expect(game.events.at(-1).type).toBe("GameWon");
});

it("plays a pack that stands alone on plain defaults, whatever its ids", () => {
  const packs = knightPacks(`
extends: []
classes:
  constructor: {hp: 30, mana: 0, damage: 5}
enemies:
  toString: {hp: 5, damage: 1, key: __proto__}
  Ogre: {hp: 20, damage: 2, boss: true}
`);
  const game = new Playthrough(packs).answer("__proto__", "1", "fight");
  expect(labels(game)).toEqual(["Attack", "Use Item"]);
  game.auto(500);
  expect(new Set(damages(game, "player"))).toEqual(new Set([5]));
  expect(game.text).toContain("__proto__ has slain the Ogre.");
});

const ability = (effects) => `abilities: {x: {effects: [${effects}]}}`;

it.each([
  [ability("{effect: heal}"), 'The effect "heal" must say how much'],
  [ability("{effect: stun, percent: 50}"), 'The effect "stun" takes no "percent". Remove it.'],
  [ability("{effect: block, amount: 5}"), 'The effect "block" takes no "amount". Use "percent".'],
  [ability("{effect: block, percent: 150}"), "at most 100 percent"],
  [ability("{effect: drain, percent: 50}"), "There is nothing to drain"],
  ["potions: {x: {price: 1, effects: [{effect: mana}]}}", 'The effect "mana" must say how much'],
  ["classes: {knight: null, wizard: null, assassin: null}", "There is no class"],
  ["enemies: {dragon: null}", "There is no boss"],
  ["enemies: {goblin: null, skeleton: null, vampire: null}", "There is no enemy to meet"],
  ["enemies: {Lich: {hp: 9, damage: 1, boss: true}}", "The castle holds one boss, but Dragon and Lich"],
  ["enemies: {dragon: {key: Last Key}}", "its key would be locked in"],
  ["enemies: {goblin: {damage: 2, spread: 2}}", "The spread must be less than the damage"],
  ["actions: [Heavy Attack, Heal]", "A hero with no mana left could not attack"],
])("rejects %s", (yaml, message) => {
  expect(() => knightPacks(yaml)).toThrow(message);
});

it("warns of an enemy that never attacks and a potion that nobody sells", () => {
  const { game, pinned } = knightPacks(
    "enemies: {goblin: {abilities: [Defend]}}\npotions: {mana-potion: {price: null}}",
  );
  expect(game.checkContent(pinned.content)).toMatchObject([
    { severity: "warning", path: ["enemies", 0, "abilities"] },
    { severity: "warning", path: ["potions", 1] },
  ]);
});
