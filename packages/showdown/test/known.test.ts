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
    expect(checkKnown(plant("moves", "stomping-tantrum", '"times":"2"', '"times":"3"'))).toContainEqual(
      expect.stringContaining(
        "It should differ only after turn 2, in opponent 1 hp: 177 here, 241 in Showdown.",
      ),
    );
  });

  it("fails when it no longer occurs", () => {
    expect(checkKnown(plant("items", "shell-bell", HOOKS, '"hooks":[]'))).toEqual([
      expect.stringMatching(/^"Shell Bell .*" no longer occurs/),
    ]);
  });

  describe("in a battle that is not its example", () => {
    const scenario = scenarioOf("another", {
      player: [{ species: "rhydon" }],
      opponent: [{ species: "snorlax", item: "leftovers" }],
      turns: [
        ["synthesis", "splash"],
        ["stomping-tantrum", "splash"],
        ["swords-dance", "splash"],
      ],
    });
    const differenceWith = (pack) => compare(scenario, rulebookOf(withShowdownSpecies(pack))).difference;

    it("is excused", () => {
      expect(differenceWith(content).known).toMatch(/^Stomping Tantrum/);
    });

    it.each([
      ["the same entry", "moves", "stomping-tantrum", '"times":"2"', '"times":"2.1"'],
      ["the same step", "items", "leftovers", '"1/16"', '"1/15"'],
      ["a later step", "moves", "swords-dance", '"attack":2', '"attack":1'],
    ])("hides no fault in %s", (_, ...fault) => {
      expect(differenceWith(plant(...fault))).not.toHaveProperty("known");
    });
  });
});
