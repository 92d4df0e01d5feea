import { packsOf } from "@turnlog/testing";
import { convert } from "../src/pokemon/convert.ts";
import { problemLines, summaryLines } from "../src/pokemon/report.ts";

export const TYPES = `[NORMAL]
Name = Normal
Immunities = GHOST
[GHOST]
Name = Ghost
Weaknesses = GHOST
Immunities = NORMAL
[FIRE]
Name = Fire
IsSpecialType = true
Weaknesses = WATER
Resistances = FIRE
[WATER]
Name = Water
IsSpecialType = true
Resistances = FIRE,WATER
`;

export const MOVES = `[BONK]
Name = Bonk
Type = NORMAL
Category = Physical
Power = 40
[HOTBREATH]
Name = Hot Breath
Type = FIRE
Category = Special
Power = 55
Accuracy = 90
Priority = -1
[SULK]
Name = Sulk
Type = NORMAL
Category = Status
`;

export const OLD_MOVES = `1,BONK,Bonk,000,40,NORMAL,Physical,100,35,0,00,0,abef,"A bonk, \\"gently\\"."
2,HOTBREATH,"Hot Breath",000,55,FIRE,Special,90,20,0,NearOther,-1,,Warm, and a little damp.
3,SULK,Sulk,01C,0,NORMAL,Status,0,30,0,10,0,d,The user sulks. # needs work
`;

export const POKEMON = `[NEWT]
Name = Newt
Types = FIRE
BaseStats = 41,52,43,64,65,56
GrowthRate = Parabolic
BaseExp = 60
EVs = SPEED,1,SPECIAL_ATTACK,2
Moves = 1,BONK,1,SULK,4,HOTBREATH
Pokedex = Small, warm, and easily pleased.
Evolutions = EFT,Level,16
[EFT]
Name = Éft: the "Elder"
Types = FIRE,WATER
BaseStats = 70,70,70,60,70,60
GrowthRate = Medium
BaseExp = 140
Moves = 0,HOTBREATH,1,BONK
`;

export const OLD_POKEMON = `[1]
Name=Newt
InternalName=NEWT
Type1=FIRE
Type2=FIRE
BaseStats=41,52,43,64,65,56
GrowthRate=MediumSlow
BaseEXP=60
EffortPoints=0,0,0,1,2,0
Moves=1,BONK,1,SULK,4,HOTBREATH
Pokedex=Small, warm, and easily pleased.
Evolutions=EFT,Level,16
[2]
Name=Éft: the "Elder"
InternalName=EFT
Type1=FIRE
Type2=WATER
BaseStats=70,70,70,60,70,60
GrowthRate=MediumFast
BaseEXP=140
EffortPoints=0,0,0,0,0,0
Moves=0,HOTBREATH,1,BONK
Evolutions=
`;

/** A sound species with these lines added. They start on its fourth line. */
export function species(id, ...lines) {
  const defaults = ["BaseStats = 50,50,50,50,50,50", "Moves = 1,BONK"].map((line) =>
    lines.some((each) => each.startsWith(line.split(" ")[0])) ? "" : line,
  );
  return [`[${id}]`, ...defaults, ...lines, ""].join("\n");
}

export function converted({ pokemon = POKEMON, moves = MOVES, types = TYPES } = {}) {
  const file = (name, text) => [{ name, bytes: Buffer.from(text) }];
  return convert({
    pokemon: file("pokemon.txt", pokemon),
    moves: file("moves.txt", moves),
    types: file("types.txt", types),
  });
}

/** Converts, and then loads the YAML as the game would. */
export function imported(source) {
  const conversion = converted(source);
  const yaml = [...conversion.files].filter(([name]) => name.endsWith(".yaml")).map(([, text]) => text);
  const packs = packsOf("pokemon", yaml.join("\n"));
  const { content } = packs.pinned;
  const byId = (table) => Object.fromEntries(table.map((each) => [each.id, each]));
  return {
    packs,
    content,
    species: byId(content.species),
    moves: byId(content.moves),
    types: byId(content.types),
    files: conversion.files,
    report: conversion.files.get("import-report.txt"),
    problems: problemLines(conversion),
    summary: summaryLines(conversion).join("\n"),
  };
}
