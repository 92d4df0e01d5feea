import { entry } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { packAsJson } from "../../packs/src/index.ts";

const BASE = `
game: league
species:
  Newt:
    types: water
    base_stats: {hp: 50, attack: 51, defense: 52, special_attack: 53, special_defense: 54, speed: 55}
    base_exp: 60
    growth_rate: fast
    starter: true
    hidden_abilities: [swift swim]
    learnset: {5: tackle, 9: surf}
`;

const speciesIn = (...packs: string[]) => packsOf("league", ...packs).pinned.content.species;
const withForms = (yaml: string) => speciesIn(`${BASE}${yaml}`);

it("gives a form what it leaves out, stat by stat, but not its base's name or place among the starters", () => {
  const species = withForms("  Frost Newt: {form_of: newt, types: ice, base_stats: {speed: 90}}");
  const newt = entry(species, "newt");
  expect(entry(species, "frost-newt")).toEqual({
    ...newt,
    id: "frost-newt",
    name: "Frost Newt",
    form_of: "newt",
    types: ["ice"],
    base_stats: { ...newt.base_stats, speed: 90 },
    starter: false,
  });
  expect(newt.base_stats.speed).toBe(55);
});

it("replaces a learnset whole, and takes null as having none", () => {
  const species = withForms("  Odd: {form_of: newt, learnset: {7: ember}, hidden_abilities: null}");
  expect(entry(species, "odd").learnset).toEqual({ 7: ["ember"] });
  expect(entry(species, "odd")).not.toHaveProperty("hidden_abilities");
});

it("follows a chain in any order of writing, and a later pack's change to the base", () => {
  const forms = "  C: {form_of: b}\n  B: {form_of: newt, weight: 7, mega: leftovers}";
  const species = speciesIn(BASE + forms, "game: league\nspecies: {newt: {types: fire}}");
  expect(entry(species, "c")).toMatchObject({ types: ["fire"], weight: 7, form_of: "b" });
  expect(entry(species, "c")).not.toHaveProperty("mega");
});

it.each([
  [
    "  A: {form_of: nwet}\n  B: {form_of: a}",
    'Unknown species "nwet" in "form_of" of the species "A". Did you mean "newt"?',
  ],
  [
    "  A: {form_of: b}\n  B: {form_of: a}",
    'The species "A" is made from itself: a -> b -> a. Remove one "form_of".',
  ],
  ["  A: {form_of: a}", 'The species "A" is made from itself: a -> a. Remove one "form_of".'],
  ["    weight: heavy\n  A: {form_of: newt}", expect.stringContaining('"weight" of the species "Newt"')],
])("gives one error for %j", (yaml, message) => {
  expect(() => withForms(yaml)).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ message })] }),
  );
});

it("shows a form so that it loads again the same", () => {
  const packs = packsOf(
    "league",
    `${BASE}  Odd: {form_of: newt, learnset: {7: ember}, hidden_abilities: null}
extends: []
fallback_move: tackle
types: {Water: {}}
moves: {Tackle: &plain {type: water, power: 40}, Surf: *plain, Ember: *plain}
abilities: {Swift Swim: {}}`,
  );
  expect(packsOf("league", packAsJson(packs)).pinned.content).toEqual(packs.pinned.content);
});
