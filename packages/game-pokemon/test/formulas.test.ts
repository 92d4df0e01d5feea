import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entry } from "@turnlog/core";
import {
  eachStat,
  experienceForBeating,
  experienceToBe,
  multiplierIn,
  NO_EFFORT,
  statsAt,
} from "@turnlog/formulas";
import { packsOf, referenceData } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { strikeOf } from "../src/rules/damage.ts";
import { movesKnownAt } from "../src/rules/moves.ts";
import { classic, combatant, species } from "./creatures.ts";

const IVS = { hp: 3, attack: 18, defense: 23, special_attack: 1, special_defense: 15, speed: 10 };
const made = (id, level) => combatant(id, [], { level, ...statsAt(level, species(id), IVS, NO_EFFORT) });
const strike = (move, attacker, target, content = classic) =>
  strikeOf(entry(content.moves, move), attacker, target, content);

describe("stats", () => {
  test("a level 1 Charmander has 11, 6, 6, 6, 6, 6", () => {
    expect(Object.values(made("charmander", 1).stats)).toEqual([11, 6, 6, 6, 6, 6]);
  });

  test("every four effort points count as one, with no cap", () => {
    const stats = statsAt(
      100,
      species("charmander"),
      IVS,
      eachStat(() => 1003),
    );
    expect([stats.hp, stats.speed]).toEqual([2 * 39 + 3 + 250 + 110, 2 * 65 + 10 + 250 + 5]);
  });
});

describe("damage", () => {
  test("a level 1 Charmander's Ember does 6 to a level 2 Bulbasaur, and 9 when critical", () => {
    expect(strike("ember", made("charmander", 1), made("bulbasaur", 2))).toEqual({
      effectiveness: 2,
      damage: 6,
      criticalDamage: 9,
    });
  });

  test("its Scratch does 1 to a level 4 Onix", () => {
    expect(strike("scratch", made("charmander", 1), made("onix", 4)).damage).toBe(1);
  });

  test("two types multiply", () => {
    const against = (move, id) => strike(move, made("rattata", 5), made(id, 5)).effectiveness;
    expect([
      against("bubble", "onix"),
      against("vine-whip", "bulbasaur"),
      against("thunder-shock", "onix"),
    ]).toEqual([4, 0.25, 0]);
  });

  test("it is rounded down once, at the end", () => {
    // The base is (2 * 10 * 40 / 10) / 50 + 2 = 3, and 3 * 1.5 * 2 is 9 where rounding twice would give 8.
    const attacker = combatant("charmander", [], { level: 1 });
    expect(strike("ember", attacker, combatant("bulbasaur", [])).criticalDamage).toBe(9);
  });

  test("a move's type decides which stats it uses, unless the move says otherwise", () => {
    const attacker = combatant("rattata", [], { level: 50, attack: 100, special_attack: 50 });
    const target = combatant("rattata", [], { defense: 20, special_defense: 40 });
    const { content } = packsOf("pokemon", "moves: {pursuit: {category: physical}}").pinned;
    expect(strike("tackle", attacker, target).damage).toBe(90);
    expect(strike("pursuit", attacker, target).damage).toBe(24);
    expect(strike("pursuit", attacker, target, content).damage).toBe(90);
  });

  test("a pack's decimal multiplier rounds as on paper", () => {
    const { content } = packsOf("pokemon", "types: {normal: {against: {normal: 0.7}}}").pinned;
    const attacker = combatant("rattata", [], { level: 50, attack: 100 });
    // 90 * 0.7 is 62.99999999999999 in floating point.
    expect(strike("tackle", attacker, combatant("rattata", [], { defense: 20 }), content).damage).toBe(63);
  });
});

describe("experience", () => {
  test.each([
    ["charmander", 5, 44],
    ["bulbasaur", 2, 18],
    ["onix", 10, 110],
  ])("beating %s at level %i gives %i", (id, level, expected) => {
    expect(experienceForBeating(species(id), level)).toBe(expected);
  });

  test("medium_slow reaches level 3 at 57, and level 1 is always 0", () => {
    expect([experienceToBe(3, "medium_slow"), experienceToBe(1, "medium_slow")]).toEqual([57, 0]);
  });
});

test("a new creature has the last four moves that it would have learned", () => {
  const learner = { moves: ["a", "b"], learnset: { 1: ["c"], 10: ["e", "b"], 9: ["d"], 11: ["f"] } };
  expect(movesKnownAt(1, learner)).toEqual(["a", "b", "c"]);
  expect(movesKnownAt(10, learner)).toEqual(["b", "c", "d", "e"]);
});

describe.skipIf(!referenceData)("PokeAPI's tables (needs TURNLOG_REFERENCE_DATA)", () => {
  const rows = (file) =>
    readFileSync(join(referenceData, "vectors/pokeapi", file), "utf8")
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => row.split(","));

  test("the type chart agrees on all 324 pairs", () => {
    const names = new Map(rows("types.csv"));
    const expected = rows("type_efficacy.csv");
    const actual = expected.map(([attacking, defending]) => {
      const factor = multiplierIn(entry(classic.types, names.get(attacking)).against, names.get(defending));
      return [attacking, defending, String(factor * 100)];
    });
    expect(actual).toHaveLength(324);
    expect(actual).toEqual(expected);
  });

  test("the six growth curves agree on all 600 levels", () => {
    const rates = ["slow", "medium_fast", "fast", "medium_slow", "erratic", "fluctuating"];
    const expected = rows("experience.csv");
    const actual = expected.map(([rate, level]) => [
      rate,
      level,
      String(experienceToBe(+level, rates[rate - 1])),
    ]);
    expect(actual).toHaveLength(600);
    expect(actual).toEqual(expected);
  });
});
