/** The expected values are those that Essentials' own scripts give. */
import { perStat } from "@turnlog/formulas";
import { beforeEach, describe, expect, it } from "vitest";
import { GAME, importedForLeague, move } from "./league-sources.ts";
import { species } from "./sources.ts";

const row = (id, code, power = 60) =>
  `1,${id},${id},${code},${power},NORMAL,${power ? "Physical" : "Status"},70,20,0,NearOther,0,b,\n`;

let game = null;
beforeEach(() => {
  game ??= importedForLeague({
    types: GAME.types,
    moves: [
      ...[..."ABCDE"].map((id) => move(`${id} 40 None`)),
      move("NIP 65 BurnFlinchTarget 50"),
      move("GNAW 65 BurnFlinchTarget 101"),
      move("TOLL 40 AddMoneyGainedFromBattle"),
      row("SURE", "0A5"),
      row("BOAST", "13A", 0),
      row("WHISPER", "13C", 0),
      row("PLAIN", "000"),
    ].join(""),
    pokemon: [
      species(
        "NEWT",
        "Moves = 1,A",
        "GenderRatio = FemaleOneEighth",
        "Happiness = 35",
        "Evolutions = TOAD,MaxHappiness,",
      ),
      species("TOAD", "Moves = 1,A,2,B,3,C,4,D,5,E,9,A", "Abilities = STATIC,BLAZE"),
      species("CARP", "Moves = 1,A", "Evolutions = TOAD,ItemHappiness,FIRESTONE"),
    ].join(""),
    items: "[FIRESTONE]\n[POTION]\nConsumable = false\n[ETHER]\n[ORANBERRY]\n",
    trainerTypes: `[LASS]\nGender = Female\nSkillLevel = 100\n[LAD]\nGender = Male\nBaseMoney = 60
[TOT]\nSkillLevel = 0\n[PAIR]\n`,
    trainers: `[LASS,Ivy]\nPokemon = TOAD,70\n  Moves = A,B,C,D,E\n  Happiness = 255\n  Form = 1
Pokemon = CARP,21\n  IV = 31,0,,7\n  EV = 80,0\n[LAD,Bo]\nPokemon = TOAD,9\n[TOT,Al]\nPokemon = NEWT,5
[PAIR,Di]\nPokemon = NEWT,5\n`,
    encounters: "[001] # Pond\nLand,21\n  3,NEWT,3,5\n  1,TOAD,8,9\nOldRod\n  100,CARP,5\n",
  });
});

describe("a trainer's creature", () => {
  const teamOf = (id) => game.trainers[id].team;

  it("has IVs of half its level and EVs of one and a half times it, up to 31 and 85", () => {
    expect(teamOf("lad-bo")[0]).toMatchObject({ iv: 4, evs: perStat(13) });
    expect(teamOf("lass-ivy")[0]).toMatchObject({ iv: 31, evs: perStat(85) });
  });

  it("repeats the first number of a short list, in which Speed is fourth", () => {
    const { ivs, evs } = teamOf("lass-ivy")[1];
    expect(ivs).toEqual({ ...perStat(31), attack: 0, speed: 7 });
    expect(evs).toEqual({ ...perStat(80), attack: undefined });
  });

  it("keeps its happiness and the last four of its moves, and its form is reported", () => {
    expect(teamOf("lass-ivy")[0]).toMatchObject({ friendship: 255, moves: ["b", "c", "d", "e"] });
    expect(game.report).toContain("TOAD_1");
  });

  it("knows a move that its learnset repeats, and a wild one that would not is reported", () => {
    expect(teamOf("lad-bo")[0].moves).toEqual(["c", "d", "e", "a"]);
    expect(game.report).toMatch(
      /knowing other moves than in Essentials.*\nencounters.txt:4: \w+ at level 9\n/,
    );
  });

  it("takes its gender and nature from its trainer's type", () => {
    const firsts = ["lass-ivy", "lad-bo", "tot-al"].map((id) => teamOf(id)[0]);
    expect(firsts.map(({ gender, nature }) => `${gender} ${nature}`)).toEqual([
      "female lonely",
      "male brave",
      "female brave",
    ]);
  });
});

it("a trainer's skill, which is by default its base money, picks its bot", () => {
  const bots = ["lass-ivy", "lad-bo", "pair-di", "tot-al"].map((id) => [
    game.trainers[id].bot,
    game.trainers[id].budget,
  ]);
  expect(bots).toEqual([
    ["search", undefined],
    ["search", 200],
    ["greedy", undefined],
    ["random", undefined],
  ]);
});

it("an encounter's weight is a share of its own method", () => {
  expect(game.places.pond.wild.map((each) => `${each.species} ${each.weight}`)).toEqual([
    "newt 3",
    "toad 1",
    "carp 1",
  ]);
});

it("a species keeps its gender ratio and happiness, and weighs next to nothing by default", () => {
  expect(game.species.newt).toMatchObject({ female_share: "1/8", friendship: 35, weight: 0.1 });
  expect(game.species.newt.evolves).toEqual([{ into: "toad", friendship: 255 }]);
  expect(game.species.carp.evolves).toEqual([{ into: "toad", item: "fire-stone", friendship: 220 }]);
});

it("some numbered codes never miss, whatever their accuracy", () => {
  expect(["sure", "boast", "whisper", "plain"].map((id) => game.moves[id].never_misses)).toEqual([
    true,
    true,
    true,
    undefined,
  ]);
});

it("a fang's own chances come after its EffectChance", () => {
  expect(["nip", "gnaw"].map((id) => game.moves[id].effects.map(({ chance }) => chance))).toEqual([
    [5, 5],
    [10, 10],
  ]);
});

it("what differs outside battle is not exact", () => {
  const { moves, abilities, items } = game.figures;
  expect([moves, abilities, items].map(({ approximate }) => approximate)).toEqual([
    ["toll"],
    ["static"],
    ["potion", "ether"],
  ]);
  expect([game.problems, game.packs.warnings]).toEqual([[], []]);
});
