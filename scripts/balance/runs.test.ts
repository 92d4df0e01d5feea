import { packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { classesOf, firstMaps, knightRuns, lightAttacksOnly, shareOf } from "./runs.ts";

// The first seeds of the thousand that the report plays.
describe.each(classesOf(packsOf("knight")))("Knight's %s", (heroClass) => {
  it("wins 55% to 90% of runs when played sensibly", () => {
    const wins = shareOf(knightRuns(packsOf("knight"), heroClass, 100));
    expect(wins).toBeGreaterThanOrEqual(0.55);
    expect(wins).toBeLessThanOrEqual(0.9);
  });

  it("wins under 25% with light attacks alone", () => {
    expect(shareOf(knightRuns(packsOf("knight"), heroClass, 100, lightAttacksOnly))).toBeLessThan(0.25);
  });
});

it("counts wins for light attacks where they are enough", () => {
  const sturdy = packsOf("knight", "game: knight\nclasses: {knight: {hp: 9999}}");
  expect(shareOf(knightRuns(sturdy, "knight", 5, lightAttacksOnly))).toBe(1);
});

it("lets a Swingy Warrior survive its first map at least 95% of the time, and a Peasant clearly less", () => {
  expect(shareOf(firstMaps(packsOf("swingy"), "warrior", 300))).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(firstMaps(packsOf("swingy"), "peasant", 300))).toBeLessThan(0.85);
});
