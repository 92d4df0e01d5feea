import { packsOf } from "@turnlog/testing";
import { convertForLeague } from "../src/league/convert.ts";
import { problemLines } from "../src/pokemon/report.ts";
import { TYPES } from "./sources.ts";

const libraries = new Map();

export function library(id) {
  if (!libraries.has(id)) libraries.set(id, packsOf("league", `game: league\nextends: [${id}]\n`));
  return libraries.get(id);
}

/** `ID power code chance`, and any further lines. */
export function move(row, ...lines) {
  const [id, power, code, chance = 0] = row.split(" ");
  const category = power === "0" ? "Status" : "Physical";
  const keys = [
    `Category = ${category}`,
    `Power = ${power}`,
    `FunctionCode = ${code}`,
    `EffectChance = ${chance}`,
  ];
  const flags = lines.some((line) => line.startsWith("Flags")) ? [] : ["Flags = CanProtect"];
  return [`[${id}]`, "Type = NORMAL", ...keys, ...flags, ...lines, ""].join("\n");
}

const STATS = "BaseStats = 50,50,50,50,50,50";

export const GAME = {
  types: TYPES,
  moves: [
    move("BONK 40 None", "Flags = Contact,CanProtect", "TotalPP = 35"),
    move("SINGE 40 BurnTarget 25", "TotalPP = 10"),
    move("SULK 0 RaiseUserAttack1", "Target = User", "Accuracy = 0", "TotalPP = 30"),
  ].join(""),
  pokemon: `[NEWT]\nName = Newt\n${STATS}\nTypes = FIRE\nAbilities = BLAZE\nHiddenAbilities = SMUG\nMoves = 1,BONK,4,SULK
TutorMoves = SINGE\nCatchRate = 45\nWeight = 8.5\nGenderRatio = AlwaysMale\nEvolutions = EFT,Level,16
[EFT]\nName = Eft\n${STATS}\nAbilities = SMUG\nMoves = 1,BONK\n`,
  abilities: "[BLAZE]\nName = Hothead\nDescription = Hot.\n[SMUG]\nName = Smug\nDescription = So smug.\n",
  items: `[SUPERPOTION]\nName = Tonic\nPrice = 50\nDescription = Restores 45 HP, or so.
[LEFTOVERS]\nName = Scraps\nPrice = 0\nDescription = No. 1 snack.
[ODDBALL]\nName = Odd Ball\nPrice = 9\nFlags = PokeBall\nDescription = Odd.
[TM01]\nName = TM01\nPrice = 100\nFieldUse = TM\nMove = SINGE\nDescription = Hot.\n`,
  trainerTypes:
    "[LEADER_Ann]\nName = Gym Leader\nBaseMoney = 100\n[KID]\nName = Kid\nBaseMoney = 10\nGender = Male\n",
  trainers: `[LEADER_Ann,Ann]\nItems = SUPERPOTION\nPokemon = NEWT,9\nPokemon = NEWT,12
    Item = LEFTOVERS\n    Moves = SINGE,SULK\n    AbilityIndex = 2\n    Nature = BOLD\n    IV = 20,20,20,20,20,20\n    Name = Pip
[KID,Bo,1]\nPokemon = EFT,20\n    Gender = female\n[KID,Bo]\nPokemon = EFT,6\n`,
  encounters: "[005] # Marsh\nLand,21\n    20,NEWT,3,5\n    20,EFT,4\nOldRod\n    70,EFT,5\n",
};

/** The same game, as v16 writes it. */
export const OLD_GAME = {
  types: TYPES,
  moves: `1,BONK,BONK,000,40,NORMAL,Physical,100,35,0,00,0,ab,
2,SINGE,SINGE,00A,40,NORMAL,Physical,100,10,25,00,0,b,\n3,SULK,SULK,01C,0,NORMAL,Status,0,30,0,10,0,d,\n`,
  pokemon: `[1]\nInternalName=NEWT\nName=Newt\n${STATS}\nType1=FIRE\nAbilities=BLAZE\nHiddenAbility=SMUG\nMoves=1,BONK,4,SULK
Rareness=45\nWeight=8.5\nGenderRate=AlwaysMale\nEvolutions=EFT,Level,16
[2]\nInternalName=EFT\nName=Eft\n${STATS}\nAbilities=SMUG\nMoves=1,BONK\n`,
  machines: "# TMs\n[SINGE]\nNEWT,NEWT_1\n",
  abilities: '1,BLAZE,Hothead,"Hot."\n2,SMUG,Smug,So smug.\n',
  items: `1,SUPERPOTION,Tonic,Tonics,2,50,"Restores 45 HP, or so.",1,1,0,\n2,LEFTOVERS,Scraps,Scraps,1,0,No. 1 snack.,0,0,0,
3,ODDBALL,Odd Ball,Odd Balls,3,9,Odd.,0,2,4,\n4,TM01,TM01,TM01s,4,100,Hot.,3,0,0,SINGE\n`,
  trainerTypes: "24,LEADER_Ann,Gym Leader,100,,,,Female,\n25,KID,Kid,10,,,,Male\n",
  trainers: `LEADER_Ann\nAnn\n2,SUPERPOTION\nNEWT,9\nNEWT,12,LEFTOVERS,SINGE,SULK,,,2,,0,false,BOLD,20,70,Pip
#---\nKID\nBo,1\n1\nEFT,20,,,,,,,F\nKID\nBo\n1\nEFT,6\n`,
  encounters: "005 # Marsh\n25,10,10\nLand\nNEWT,3,5\nEFT,4\nOldRod\nEFT,5\n",
};

export function convertedForLeague(texts) {
  const files = Object.entries(texts).map(([kind, text]) => [
    kind,
    [{ name: `${kind}.txt`, bytes: Buffer.from(text) }],
  ]);
  return convertForLeague(Object.fromEntries(files), library);
}

/** Converts, and then loads the YAML as the game would. */
export function importedForLeague(texts) {
  const conversion = convertedForLeague(texts);
  const yaml = [...conversion.files].filter(([name]) => name.endsWith(".yaml")).map(([, text]) => text);
  const packs = packsOf("league", yaml.join("\n"));
  const { content } = packs.pinned;
  const tables = Object.entries(content).filter(([, table]) => Array.isArray(table));
  return {
    ...Object.fromEntries(
      tables.map(([name, table]) => [name, Object.fromEntries(table.map((each) => [each.id, each]))]),
    ),
    packs,
    content,
    figures: conversion.figures,
    report: conversion.files.get("import-report.txt"),
    problems: problemLines(conversion),
  };
}
