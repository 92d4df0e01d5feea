import { packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import {
  classesOf,
  firstMaps,
  knightRuns,
  lightAttacksOnly,
  shareHit,
  shareOf,
  strongestFirst,
} from "./runs.ts";

// The first seeds of the thousand that the report plays.
describe.each(classesOf(packsOf("knight")))("Knight's %s", (heroClass) => {
  it("wins 55% to 90% of runs when played sensibly", () => {
    const wins = shareOf(knightRuns(packsOf("knight"), heroClass, 100));
    expect(wins).toBeGreaterThanOrEqual(0.55);
    expect(wins).toBeLessThanOrEqual(0.9);
  });

  it("is hit in most fights, and wins under 40%, by always taking its strongest attack", () => {
    const runs = knightRuns(packsOf("knight"), heroClass, 50, strongestFirst);
    expect(shareHit(runs)).toBeGreaterThan(0.5);
    expect(shareOf(runs)).toBeLessThan(0.4);
  });

  it("wins under 25% with light attacks alone", () => {
    expect(shareOf(knightRuns(packsOf("knight"), heroClass, 100, lightAttacksOnly))).toBeLessThan(0.25);
  });
});

it("counts wins for light attacks where they are enough", () => {
  const sturdy = packsOf("knight", "game: knight\nclasses: {knight: {hp: 9999}}");
  expect(shareOf(knightRuns(sturdy, "knight", 5, lightAttacksOnly))).toBe(1);
});

it("counts wins, and no hits, where the first attack always kills", () => {
  const mighty = packsOf("knight", "game: knight\nclasses: {knight: {damage: 999}}");
  const runs = knightRuns(mighty, "knight", 5, strongestFirst);
  expect([shareOf(runs), shareHit(runs)]).toEqual([1, 0]);
});

it("lets a Swingy Warrior survive its first map at least 95% of the time, and a Peasant clearly less", () => {
  expect(shareOf(firstMaps(packsOf("swingy"), "warrior", 300))).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(firstMaps(packsOf("swingy"), "peasant", 300))).toBeLessThan(0.85);
});
