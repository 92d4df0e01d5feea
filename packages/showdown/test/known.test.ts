import { rulebookOf } from "@turnlog/battle";
import { describe, expect, it } from "vitest";
import { checkKnown } from "../src/check.ts";
import { compare } from "../src/compare.ts";
import { withShowdownSpecies } from "../src/dex.ts";
import { scenarioOf } from "../src/example.ts";
import { HOOKS, plant } from "./plant.ts";
import { content } from "./quick-check.ts";

describe("a known difference", () => {
  it("occurs in its example, in just the facts that it states", () => {
    expect(checkKnown(content)).toEqual([]);
  });

  it("fails when League's value is another", () => {
    expect(checkKnown(plant("moves", "future-sight", '"power":120', '"power":125'))).toContainEqual(
      expect.stringContaining(
        "It should differ only after turn 3, in opponent 1 hp: 229 here, 206 in Showdown.",
      ),
    );
  });

  it("fails when it no longer occurs", () => {
    expect(checkKnown(plant("items", "wide-lens", HOOKS, '"hooks":[]'))).toEqual([
      expect.stringMatching(/^"What changes accuracy .*" no longer occurs/),
    ]);
  });

  describe("in a battle that is not its example", () => {
    const scenario = scenarioOf("another", {
      player: [{ species: "rhydon", item: "life-orb" }],
      opponent: [{ species: "umbreon", item: "leftovers" }],
      turns: [
        ["future-sight", "splash"],
        ["splash", "splash"],
        ["tackle", "splash"],
        ["swords-dance", "splash"],
      ],
    });
    const differenceWith = (pack) => compare(scenario, rulebookOf(withShowdownSpecies(pack))).difference;

    it("is excused", () => {
      expect(differenceWith(content).known).toMatch(/^A Life Orb/);
    });

    it.each([
      ["the same entry", "items", "life-orb", '"1/10"', '"1/9"'],
      ["the same step", "items", "leftovers", '"1/16"', '"1/15"'],
      ["a later step", "moves", "swords-dance", '"attack":2', '"attack":1'],
    ])("hides no fault in %s", (_, ...fault) => {
      expect(differenceWith(plant(...fault))).not.toHaveProperty("known");
    });
  });
});
