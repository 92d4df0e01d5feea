import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { rollArtifact } from "../src/rules/artifacts.ts";
import { rollEnemy } from "../src/rules/enemies.ts";
import { experienceFor, experienceToLeave, gainExperience } from "../src/rules/experience.ts";
import { damageOf, settleFight, winChance } from "../src/rules/fight.ts";
import { mapSide } from "../src/rules/map.ts";

const { content } = packsOf("swingy").pinned;
const ROLLS = 20_000;
const dice = diceFor("formulas");
const all = (stat) => ({ attack: stat, defense: stat, hitPoints: stat });
const rolls = (roll) => Array.from({ length: ROLLS }, (_, index) => roll(dice.rules(index)));

function expectShare(items, test, share) {
  expect(Math.abs(items.filter(test).length / items.length - share)).toBeLessThan(0.025);
}

it("a map's side grows with the level", () => {
  expect([1, 2, 3, 4, 5, 100].map((level) => mapSide(level, content))).toEqual([9, 15, 19, 25, 29, 505]);
});

describe("experience", () => {
  it("takes more to leave each level, and a win gives a fifth of the enemy's", () => {
    expect([1, 2, 3, 4].map((level) => experienceToLeave(level, content))).toEqual([1000, 2450, 4800, 8050]);
    expect([1, 2, 3].map((level) => experienceFor(level, content))).toEqual([200, 490, 960]);
  });

  it("carries on what is left over, and raises each stat by 1 a level", () => {
    expect(
      gainExperience({ level: 1, experience: 900, stats: all(5) }, 2600, content).map(({ data }) => data),
    ).toEqual([
      { amount: 2600, total: 3500 },
      { level: 2, stats: all(6), experience: 2500 },
      { level: 3, stats: all(7), experience: 50 },
    ]);
  });

  it("stops at level 100", () => {
    const events = gainExperience({ level: 99, experience: 0, stats: all(1) }, 1e9, content);
    expect(events.slice(1)).toMatchObject([{ type: "LevelGained", data: { level: 100 } }]);
  });
});

describe("enemies", () => {
  it.each([1, 7, 100])("stand on a fifth of the cells at level %i", (level) => {
    expectShare(
      rolls((random) => rollEnemy(level, content, random)),
      Boolean,
      0.2,
    );
  });

  it("are of the hero's level -1, 0 or +1, with three stats equal to it", () => {
    const enemies = rolls((random) => rollEnemy(7, content, random)).filter(Boolean);
    for (const [level, share] of [
      [6, 0.25],
      [7, 0.5],
      [8, 0.25],
    ]) {
      expectShare(enemies, (enemy) => enemy.level === level, share);
      expect(enemies.find((enemy) => enemy.level === level).stats).toEqual(all(level));
    }
  });

  it("are at least of level 1, and of a kind that fits their level", () => {
    const enemies = rolls((random) => rollEnemy(1, content, random)).filter(Boolean);
    expectShare(enemies, ({ level }) => level === 1, 0.75);
    expect(new Set(enemies.filter(({ level }) => level === 1).map(({ kind }) => kind))).toEqual(
      new Set(["slime", "cave-bat"]),
    );
  });
});

describe("fights", () => {
  it.each([
    [5, 2, 3],
    [3, 2, 1],
    [2, 2, 1],
    [1, 9, 1],
    [29, 29, 2],
    [35, 80, 3],
  ])("attack %i against defense %i deals %i", (attack, defense, damage) => {
    expect(damageOf({ attack }, { defense }, content)).toBe(damage);
  });

  it("counts hits without rounding", () => {
    const { sums } = settleFight(all(5), all(2), content, dice.rules(0));
    expect(sums).toMatchObject({ player: { damage: 3, hits: 2 / 3 }, opponent: { damage: 1, hits: 5 } });
  });

  it("adds luck, uniform from -1 to +1, to the hero's hits, and the fewer hits win", () => {
    const fights = rolls((random) => settleFight(all(1), all(1), content, random));
    const lucks = fights.map(({ sums }) => sums.luck);
    expect([Math.min(...lucks), Math.max(...lucks)]).toEqual([-1, 1]);
    for (const bound of [-0.5, 0, 0.5]) expectShare(lucks, (luck) => luck < bound, (bound + 1) / 2);
    expect(fights.filter(({ sums, winner }) => (winner === "player") !== sums.luck <= 0)).toEqual([]);
  });

  it("gives a tie to the hero, even where floating point would not", () => {
    // 1 / 10 + 0.2 hits against 3 / 10, and in floating point 0.1 + 0.2 is more than 0.3.
    const hero = { attack: 10, defense: 0, hitPoints: 3 };
    const enemy = { attack: 10, defense: 0, hitPoints: 1 };
    const withLuck = (thousandths) => settleFight(hero, enemy, content, { int: () => 1000 + thousandths });
    expect(withLuck(200)).toMatchObject({ sums: { luck: 0.2 }, winner: "player" });
    expect(withLuck(201).winner).toBe("opponent");
  });

  it("knows the odds", () => {
    expect(winChance(all(5), all(2), content)).toBe(1);
    expect(winChance(all(1), all(1), content)).toBeCloseTo(0.5);
    expect(winChance(all(1), all(3), content)).toBe(0);
  });
});

describe("artifacts", () => {
  const found = (heroClass, level) =>
    rolls((random) => rollArtifact({ class: heroClass }, level, content, random));

  it("come from 70% of wins, in three equally likely kinds", () => {
    const artifacts = found("warrior", 10);
    expectShare(artifacts, Boolean, 0.7);
    for (const kind of ["weapon", "armor", "helm"])
      expectShare(artifacts.filter(Boolean), (each) => each.kind === kind, 1 / 3);
  });

  it("are worth the enemy's level give or take 3, and at least 1", () => {
    const values = (level) => new Set(found("warrior", level).flatMap((each) => each?.value ?? []));
    expect(values(10)).toEqual(new Set([7, 8, 9, 10, 11, 12, 13]));
    expect(values(1)).toEqual(new Set([1, 2, 3, 4]));
  });

  it.each([
    ["warrior", 1],
    ["enchanter", 2],
    ["peasant", 1],
  ])("give a %s %i times their value", (heroClass, times) => {
    expect(new Set(found(heroClass, 5).flatMap((each) => (each ? each.bonus / each.value : [])))).toEqual(
      new Set([times]),
    );
  });
});
