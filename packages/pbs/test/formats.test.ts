import { packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { ID_LIMIT, RANGES } from "../src/pokemon/pack.ts";
import { DESCRIPTION_LIMIT } from "../src/read/section.ts";
import { imported, MOVES, OLD_MOVES, OLD_POKEMON, POKEMON, species, TYPES } from "./sources.ts";

describe("a v21 game", () => {
  it("has speed as its fourth base stat, and learns only attacks", () => {
    expect(imported().species.newt).toEqual({
      id: "newt",
      name: "Newt",
      description: "Small, warm, and easily pleased.",
      types: ["fire"],
      base_stats: { hp: 41, attack: 52, defense: 43, speed: 64, special_attack: 65, special_defense: 56 },
      base_exp: 60,
      growth_rate: "medium_slow",
      effort_points: { speed: 1, special_attack: 2 },
      moves: ["bonk"],
      learnset: { 4: ["hotbreath"] },
      evolves: { level: 16, into: "eft" },
      starter: true,
      wild: true,
    });
  });

  it("knows a level 0 move from level 1, and keeps an awkward name", () => {
    expect(imported().species.eft).toMatchObject({ name: 'Éft: the "Elder"', moves: ["hotbreath", "bonk"] });
  });

  it("keeps a move's figures", () => {
    expect(imported().moves.hotbreath).toEqual({
      id: "hotbreath",
      name: "Hot Breath",
      type: "fire",
      category: "special",
      power: 55,
      accuracy: 90,
      priority: -1,
    });
  });

  it("turns the defender's chart into the attacker's", () => {
    expect(imported().content.types.map(({ id, category, against }) => [id, category, against])).toEqual([
      ["normal", "physical", { ghost: 0 }],
      ["ghost", "physical", { normal: 0, ghost: 2 }],
      ["fire", "special", { fire: 0.5, water: 0.5 }],
      ["water", "special", { fire: 2, water: 0.5 }],
    ]);
  });

  it("gets Essentials' defaults for what it leaves out", () => {
    const { species: all, problems } = imported({ pokemon: species("BLOB") });
    expect(all.blob).toMatchObject({ types: ["normal"], base_exp: 100, growth_rate: "medium_fast" });
    expect(problems).toEqual([]);
  });
});

describe("the same game, written another way, gives the same content", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  it.each([
    ["numbered species", { pokemon: OLD_POKEMON }],
    ["numbered types", { types: TYPES.replace(/\[(\w+)\]/g, (_, id, at) => `[${at}]\nInternalName=${id}`) }],
    ["moves as rows", { moves: OLD_MOVES }],
    [
      "rows mixed with sections",
      { moves: `${OLD_MOVES.split("\n")[0]}\n${MOVES.slice(MOVES.indexOf("[HOT"))}` },
    ],
    ["v20's BaseDamage", { moves: MOVES.replaceAll("Power", "BaseDamage") }],
    ["six numbers under EVs", { pokemon: POKEMON.replace("SPEED,1,SPECIAL_ATTACK,2", "0,0,0,1,2,0") }],
    ["a line for each evolution", { pokemon: POKEMON.replace("Evolutions", "Evolution") }],
    ["comments", { pokemon: `# A game\n${POKEMON.replaceAll("\n", " # a, b = c\n#---\n")}` }],
    ["a BOM and CRLF", { pokemon: `\ufeff${POKEMON.replaceAll("\n", "\r\n")}` }],
    ["a BOM in the middle", { pokemon: POKEMON.replace("[EFT]", "\ufeff[EFT]") }],
    ["tabs and spaces", { pokemon: POKEMON.replaceAll(" = ", "\t=\t").replace("1,BONK,", " 1 , BONK , ") }],
    ["UTF-16", { pokemon: utf16(POKEMON), moves: utf16(MOVES).swap16() }],
  ])("%s", (_, source) => {
    const { content, problems } = imported(source);
    expect(content).toEqual(imported().content);
    expect(problems).toEqual([]);
  });

  it("the punctuation of Windows-1252", () => {
    const pokemon = Buffer.from(species("A", "Pokedex = \x93It\x92s\x94 \x96 \x97 \x80\x85\x9f"), "latin1");
    expect(imported({ pokemon }).species.a.description).toBe("“It’s” – — €…Ÿ");
  });

  it("Windows-1252, with a note", () => {
    const { content, problems } = imported({ pokemon: Buffer.from(POKEMON, "latin1") });
    expect(content).toEqual(imported().content);
    expect(problems).toEqual(["pokemon.txt:12: This file is not UTF-8. Read it as Windows-1252."]);
  });
});

it("takes # for text only in the old format", () => {
  const description = (pokemon) =>
    imported({ pokemon: pokemon.replace("Small,", "Our #1,") }).species.newt.description;
  expect(description(OLD_POKEMON)).toBe("Our #1, warm, and easily pleased.");
  expect(description(POKEMON)).toBe("Our");
});

it.each(["NULL", "NO", "TRUE", "constructor", "1E3", "ΦΩΣ"])("keeps %s as an id and a name", (id) => {
  const { species: all } = imported({ pokemon: species("EGG", `Evolutions = ${id},Level,5`) + species(id) });
  expect(all[all.egg.evolves.into]).toMatchObject({ id: id.toLowerCase(), name: id });
});

describe("what a pack cannot say is counted, and listed with its line", () => {
  const move = (...lines) => ({
    moves: [`[ODD]\nType = FIRE\nCategory = Special`, ...lines, MOVES].join("\n"),
  });
  const blob = (...lines) => ({ pokemon: species("BLOB", ...lines) + species("BIG") + species("HUGE") });
  it.each([
    [{}, "status move, left out", "moves.txt:13: SULK"],
    [move("Power = 1"), "move of variable power, left out", "moves.txt:1: ODD"],
    [move("Power = 9", "FunctionCode = Burn"), "move with an effect, kept without it", "moves.txt:5: ODD"],
    [move("Power = 9", "Accuracy = 0"), "move that cannot miss, given accuracy 100", "moves.txt:5: ODD"],
    [{}, "learnset entry for a move that was left out", "pokemon.txt:8: NEWT: SULK at level 1"],
    [
      {},
      "move learned on evolving, now at level 1 and at the evolution's level",
      "pokemon.txt:17: EFT: HOTBREATH at level 0",
    ],
    [
      blob("Moves = 101,BONK"),
      "learnset entry above level 100, left out",
      "pokemon.txt:4: BLOB: BONK at level 101",
    ],
    [blob("Moves = 1,SULK"), "species with no attack, left to use Struggle", "pokemon.txt:1: BLOB"],
    [
      blob("Evolutions = BIG,Location,28"),
      "evolution not by level, left out",
      "pokemon.txt:4: BLOB into BIG: Location 28",
    ],
    [
      blob("Evolutions = BIG,Happiness,"),
      "evolution not by level, left out",
      "pokemon.txt:4: BLOB into BIG: Happiness",
    ],
    [
      blob("Evolutions = BIG,Level,101"),
      "evolution above level 100, left out",
      "pokemon.txt:4: BLOB into BIG: Level 101",
    ],
    [
      blob("Evolution = BIG,LevelDay,9", "Evolution = HUGE,Level,20"),
      "evolution besides a species' first, left out",
      "pokemon.txt:4: BLOB into BIG: LevelDay 9",
    ],
    [
      blob("Evolutions = BIG,LevelMale,9"),
      "evolution by level, kept without the condition",
      "pokemon.txt:4: BLOB into BIG: LevelMale 9",
    ],
    [
      { types: `[QMARKS]\nIsPseudoType = Y\n${TYPES}` },
      "placeholder type that nothing uses, left out",
      "types.txt:1: QMARKS",
    ],
  ])("case %#", (source, what, item) => {
    const { summary, report, problems } = imported(source);
    expect(summary).toContain(` 1  ${what}`);
    expect(report).toContain(`== ${what}\n${item}\n`);
    expect(problems).toEqual([]);
  });

  it("and the pack has what the summary says", () => {
    expect(imported(move("Power = 9", "Accuracy = 0")).moves.odd.accuracy).toBe(100);
    expect(imported(move("Power = 1")).moves.odd).toBeUndefined();
    const evolves = (text) => imported(blob(`Evolutions = ${text}`)).species.blob.evolves;
    expect(evolves("BIG,Location,28")).toBeUndefined();
    expect(evolves("BIG,Happiness,,HUGE,LevelMale,9")).toEqual({ level: 9, into: "huge" });
  });

  it("as is each key that nothing reads", () => {
    expect(imported(blob("Height = 0.7")).report).toContain("no use for, left out\nHeight: 1 record\n");
  });
});

it("keeps a placeholder type that a species or the chart uses", () => {
  const types = `[QMARKS]\nName = ???\nIsPseudoType = true\n${TYPES}`;
  expect(imported({ types }).types.qmarks).toBeUndefined();
  expect(imported({ types, pokemon: species("BLOB", "Types = QMARKS") }).types.qmarks.name).toBe("???");
  expect(imported({ types: `${types}Weaknesses = QMARKS` }).types.qmarks.against).toEqual({ water: 2 });
});

it("restates the limits of the game's own schema", () => {
  const tables = packsOf("pokemon").game.schemas.content.properties;
  const move = tables.moves.items.properties;
  const kind = tables.species.items.properties;
  const rangeOf = ({ minimum, maximum }) => ({ least: minimum, most: maximum });
  expect(RANGES).toEqual({
    level: rangeOf(kind.evolves.properties.level),
    stat: rangeOf(kind.base_stats.properties.hp),
    power: rangeOf(move.power),
    accuracy: rangeOf(move.accuracy),
    priority: rangeOf(move.priority),
    experience: rangeOf(kind.base_exp),
    effort: rangeOf(kind.effort_points.properties.hp),
  });
  expect([ID_LIMIT, DESCRIPTION_LIMIT]).toEqual([kind.id.maxLength, kind.description.maxLength]);
});
