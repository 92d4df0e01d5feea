import { rulebookOf } from "@turnlog/battle";
import { describe, expect, it } from "vitest";
import { Check } from "../src/check.ts";
import { compare } from "../src/compare.ts";
import { scenarioOf } from "../src/example.ts";
import { HOOKS, plant } from "./plant.ts";
import { checkOf, content, latest } from "./quick-check.ts";

describe("League against Showdown", () => {
  it.each([
    [8, 1],
    [8, 2],
    [9, 1],
    [9, 2],
  ])("agrees in generation %i, %i a side, on teams with anything on anybody", (generation, actives) => {
    const mixed = checkOf(generation === 8 ? content : latest).mixed(actives);
    expect(mixed.steps).toBeGreaterThan(150);
    expect(mixed.failures).toEqual([]);
  });

  it.each(["gen9randombattle", "gen9randomdoublesbattle"])("agrees on the teams of %s", (format) => {
    const dealt = checkOf(latest).dealt(format);
    expect(dealt.steps).toBeGreaterThan(200);
    expect(dealt.failures).toEqual([]);
  });
});

describe("the comparison", () => {
  const failuresWith = (effort, table, id, right, wrong) =>
    new Check(plant(table, id, right, wrong), {
      seed: "broken",
      mixed: 0,
      stopsEarly: true,
      ...effort,
    }).entry({ table, id }).failures;

  it.each([
    ["a wrong share", "items", "leftovers", '"1/16"', '"1/15"'],
    ["a wrong factor", "abilities", "technician", '"1.5"', '"1.4"'],
    ["a wrong length", "conditions", "reflect", '"turns":"5"', '"turns":"4"'],
    ["a wrong multiple", "moves", "stomping-tantrum", '"times":"2"', '"times":"5"'],
    ["an effect that is missing", "items", "life-orb", HOOKS, '"hooks":[]'],
    ["an effect that never acts", "abilities", "speed-boost", '"end-of-turn"', '"eating"'],
  ])("fails on %s", (_, ...fault) => {
    expect(failuresWith({ witnesses: 4, tries: 30 }, ...fault)).not.toEqual([]);
  });

  it.each([
    ['"power":85', '"power":80', "power: 80 here, 85"],
    ['"accuracy":100', '"accuracy":99', "accuracy: 99 here, 100"],
    ['"pp":15', '"pp":20', "pp: 20 here, 15"],
    ['"priority":0', '"priority":1', "priority: 1 here, 0"],
    ['"chance":30', '"chance":29', "chance: 29 here, 30"],
    ['"contact"', '"bite"', "flags: bite here, contact"],
  ])("fails on a move with %s changed to %s", (right, wrong, fact) => {
    expect(failuresWith({ witnesses: 0, tries: 0 }, "moves", "body-slam", right, wrong)).toEqual([
      `moves.body-slam.${fact} in Showdown`,
    ]);
  });

  it("follows battles in which every creature ties in Speed", () => {
    const tied = ["drizzle", "drought"].map((ability) => ({ level: 100, ability }));
    const example = {
      format: { id: "doubles", actives: 2 },
      player: tied,
      opponent: tied.toReversed(),
      turns: [
        [
          ["sandstorm", "misty-terrain"],
          ["grassy-terrain", "hail"],
        ],
      ],
    };
    expect(compare(scenarioOf("tied", example), rulebookOf(latest))).toEqual({
      steps: 2,
      difference: undefined,
    });
  });
});
