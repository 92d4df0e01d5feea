import { describe, expect, it } from "vitest";
import { converted, imported, MOVES, species, TYPES } from "./sources.ts";

describe("a fault in a species is repaired, with its line", () => {
  it.each([
    [
      "BaseStats = 9,9,0,9,9,9",
      "has base defense 0, outside 1 to 9999. Used 1.",
      { base_stats: { defense: 1 } },
    ],
    [
      "BaseStats = 9,9,9,12345,9,9",
      "has base speed 12345, outside 1 to 9999. Used 9999.",
      { base_stats: { speed: 9999 } },
    ],
    [
      "BaseStats = 4O,9,9,9,9,9",
      'has base hp "4O", which is not a whole number. Used 1.',
      { base_stats: { hp: 1 } },
    ],
    [
      "BaseStats = 9,9,9,9,9",
      "needs six numbers here, and has 5. Used 1 for the rest.",
      { base_stats: { special_defense: 1 } },
    ],
    ["BaseExp = -3", "has base experience -3, outside 0 to 9999. Used 0.", { base_exp: 0 }],
    [
      "EVs = LUCK,1,HP,2",
      'has effort "LUCK,1", not a stat and a number. Skipped it.',
      { effort_points: { hp: 2 } },
    ],
    [
      "GrowthRate = Brisk",
      'has the unknown growth rate "Brisk". Used Medium.',
      { growth_rate: "medium_fast" },
    ],
    ["Types = SOUND,FIRE", 'names the unknown type "SOUND". Left it out.', { types: ["fire"] }],
    ["Types = Fire", 'names the unknown type "Fire". Took it for FIRE.', { types: ["fire"] }],
    ["Types = FIRE,WATER,GHOST", 'has a third type, "GHOST". Left it out.', { types: ["fire", "water"] }],
    ["Moves = 1,BOINK,1,BONK", 'names the unknown move "BOINK". Left it out.', { moves: ["bonk"] }],
    ["Moves = 1,5,BONK", "has no move after level 1. Skipped it.", { learnset: { 5: ["bonk"] } }],
    [
      "Moves = HOTBREATH,1,BONK",
      'has no level of 0 or more before the move "HOTBREATH". Left it out.',
      { moves: ["bonk"] },
    ],
    [
      "Evolutions = NOBODY,Level,5,BIG,Level,7",
      'names the unknown species "NOBODY". Left that evolution out.',
      { evolves: { level: 7 } },
    ],
    [
      "Evolutions = BIG,Level,0",
      "has evolution level 0, outside 1 to 100. Used 1.",
      { evolves: { level: 1 } },
    ],
    [
      "Evolutions = BIG,Level,soon",
      'evolves at level "soon", which is not a whole number. Left that out.',
      {},
    ],
    ["Evolutions = BIG,16", "evolves into BIG by no method. Left that out.", {}],
    ["Evolutions = BLOB,Level,5", "evolves into BLOB, which closes a circle. Left that out.", {}],
    ["BaseExp = 1\nBaseEXP = 2", "has BaseExp again on line 5. Used that one.", { base_exp: 2 }],
    [
      `Name = ${"🦎".repeat(41)}`,
      `has a name of over 40 characters. Used "${"🦎".repeat(40)}".`,
      { name: "🦎".repeat(40) },
    ],
    [
      `Pokedex = ${"a".repeat(4001)}`,
      "has a Pokedex entry of over 4000 characters. Cut it short.",
      { description: "a".repeat(4000) },
    ],
  ])("case %#", (line, problem, repaired) => {
    const result = imported({ pokemon: species("BLOB", line) + species("BIG") });
    expect(result.problems).toEqual([`pokemon.txt:4: BLOB ${problem}`]);
    expect(result.species.blob).toMatchObject(repaired);
  });
});

describe("a fault in a move is repaired or the move is skipped, with its line", () => {
  it.each([
    ["Type = SOUND", 'names the unknown type "SOUND". Used Normal.', { type: "normal" }],
    [
      "Category = ElderSpecial",
      'has the unknown category "ElderSpecial". Used special.',
      { category: "special" },
    ],
    ["Accuracy = 101", "has accuracy 101, outside 1 to 100. Used 100.", { accuracy: 100 }],
    ["Priority = 500", "has priority 500, outside -99 to 99. Used 99.", { priority: 99 }],
    ["Power = lots", 'has power "lots", which is not 0 or more. Skipped the move.', undefined],
    ["Power = 0", "is an attack with no power. Took it for a status move.", undefined],
  ])("%s", (line, problem, repaired) => {
    const rest = ["Type = GHOST", "Category = Physical", "Power = 30"].filter(
      (each) => each.slice(0, 4) !== line.slice(0, 4),
    );
    const { problems, moves } = imported({ moves: ["[ODD]", line, ...rest, MOVES].join("\n") });
    expect(problems).toEqual([`moves.txt:2: ODD ${problem}`]);
    expect(moves.odd).toEqual(repaired && expect.objectContaining(repaired));
  });

  it("a row that is cut short", () => {
    expect(imported({ moves: `7,ODD,Odd\n${MOVES}` }).problems).toEqual([
      'moves.txt:1: "7,ODD,Odd" has 3 of 14 columns. Skipped it.',
    ]);
  });
});

it("lets a weakness win over a resistance, and leaves out an unknown attacker", () => {
  const { types, problems } = imported({ types: `${TYPES}Weaknesses = FIRE,SOUND` });
  expect(types.fire.against.water).toBe(2);
  expect(problems).toEqual([
    "types.txt:16: WATER has FIRE in two lists. Left it out of Resistances.",
    'types.txt:17: WATER names the unknown type "SOUND". Left it out of Weaknesses.',
  ]);
});

describe("ids", () => {
  it("keeps the first of two records with one id, and names both lines", () => {
    const result = imported({ pokemon: species("BLOB", "BaseExp = 1") + species("BLOB", "BaseExp = 2") });
    expect(result.content.species.map(({ base_exp }) => base_exp)).toEqual([1]);
    expect(result.problems).toEqual([
      "pokemon.txt:5: BLOB is already defined at pokemon.txt:1. Skipped this one.",
    ]);
  });

  it("tells apart ids that differ only in case, and references follow", () => {
    const result = imported({ pokemon: species("BLOBa", "Evolutions = BLOBA,Level,9") + species("BLOBA") });
    expect(result.species.bloba.evolves.into).toBe("bloba-2");
    expect(result.problems).toEqual([
      'pokemon.txt:5: BLOBA would have the same id as BLOBa. Called it "bloba-2".',
    ]);
  });

  it("shortens long ones, and skips a record that has none", () => {
    const long = "A".repeat(70);
    const result = imported({
      pokemon: [`${long}X`, `${long}Y`, "<<", "7"].map((id) => species(id)).join(""),
    });
    expect(Object.keys(result.species)).toEqual(["a".repeat(58), `${"a".repeat(58)}-2`]);
    expect(result.problems.slice(-2)).toEqual([
      "pokemon.txt:7: This species has no usable id. Skipped it.",
      "pokemon.txt:10: This species has no usable id. Skipped it.",
    ]);
  });
});

it("opens a circle of evolutions at its last step only", () => {
  const line = ["EGG,A", "A,B", "B,C", "C,A"].map((pair) => pair.split(","));
  const result = imported({
    pokemon: line.map(([id, into]) => species(id, `Evolutions = ${into},Level,9`)).join(""),
  });
  expect(result.content.species.map(({ evolves }) => evolves?.into)).toEqual(["a", "b", "c", undefined]);
  expect(result.problems).toEqual([
    "pokemon.txt:16: C evolves into A, which closes a circle. Left that out.",
  ]);
});

it("loses only the line that makes no sense", () => {
  const pokemon = `Name = Early\n${species("A", "oops", "BaseExp = 1")}${species("B", "BaseExp = 2").replace("]", "")}`;
  const result = imported({ pokemon });
  expect(result.content.species.map(({ base_exp }) => base_exp)).toEqual([1, 2]);
  expect(result.problems).toEqual([
    'pokemon.txt:1: "Name = Early" comes before the first "[ID]". Skipped the line.',
    'pokemon.txt:5: "oops" is neither "[ID]" nor "Key = value". Skipped the line.',
    'pokemon.txt:7: The header "[B" is malformed. Read it as "[B]".',
  ]);
});

it("removes control characters before anything can show them", () => {
  const result = imported({ pokemon: species("BLOB", "Name = Bl\u001b[2J\u202eob\u0007") });
  expect(result.species.blob.name).toBe("Bl[2Job");
  expect(result.problems).toEqual(["pokemon.txt:4: This line holds control characters. Removed them."]);
});

it("fails only when there is nothing to make a game of, or too much", () => {
  expect(() => converted({ pokemon: "# soon" })).toThrow("There is no species in pokemon.txt.");
  expect(() => converted({ types: "" })).toThrow("There is no type in types.txt.");
  expect(() => converted({ pokemon: "[A]\n".repeat(20_001) })).toThrow(
    /20,001 species records.*at most 20,000/,
  );
  expect(() => converted({ moves: "x\n".repeat(500_001) })).toThrow("past the limit of 500,000 problems");
  expect(imported({ moves: "" }).content.moves.map(({ id }) => id)).toEqual(["struggle"]);
});
