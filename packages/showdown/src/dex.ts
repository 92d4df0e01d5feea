/** Showdown's data in League's terms, and League's teams in Showdown's. */
import { Dex, type PokemonSet, type StatsTable, toID } from "@pkmn/sim";
import type { Build, Move, Species } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { toId } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import { differencesBetween } from "./snapshot.ts";

export const dex: ReturnType<typeof Dex.forGen> = Dex.forGen(8);
export const FORMAT = toID("gen8customgame");

/** Species whose forms, or rules of their own, Showdown changes in battle. */
const PECULIAR = /^(arceus|silvally|shaymin|cramorant|zacian|zamazenta|xerneas|unown|shedinja)/;
const GENDERS = { M: "male", F: "female", N: "none", "": "both" } as const;

/** League's content with Showdown's species, which the comparison needs on both sides. */
export function withShowdownSpecies(content: Content): Content {
  const usable = dex.species
    .all()
    .filter(({ id, num, forme, gen }) => num > 0 && !forme && gen <= 8 && !PECULIAR.test(id));
  const species = usable.map(
    ({ id, name, types, baseStats, weightkg, gender, nfe }): Species => ({
      id,
      name,
      types: types.map(toId),
      base_stats: fromTable(baseStats),
      weight: weightkg,
      catch_rate: 255,
      genders: GENDERS[gender],
      evolves: nfe ? [{ into: id }] : [],
      base_exp: 0,
      growth_rate: "medium_fast",
      effort_points: {},
      moves: [],
      learnset: {},
      abilities: [],
      starter: false,
      wild: false,
    }),
  );
  return { ...content, species };
}

function fromTable({ hp, atk, def, spa, spd, spe }: StatsTable): Stats {
  return { hp, attack: atk, defense: def, special_attack: spa, special_defense: spd, speed: spe };
}

function toTable({ hp, attack, defense, special_attack, special_defense, speed }: Stats): StatsTable {
  return { hp, atk: attack, def: defense, spa: special_attack, spd: special_defense, spe: speed };
}

export function toSet({
  species,
  level,
  gender,
  nature,
  ivs,
  evs,
  friendship,
  ability,
  item,
  moves,
}: Build): PokemonSet {
  return {
    name: species,
    species,
    level,
    gender: gender === "male" ? "M" : gender === "female" ? "F" : "N",
    nature,
    ivs: toTable(ivs),
    evs: toTable(evs),
    happiness: friendship,
    ability: ability ?? "",
    item: item ?? "",
    moves: moves.map(toID),
  };
}

/** The flags that have the same name in both. */
export const FLAGS = ["contact", "sound", "punch", "bite", "pulse", "bullet", "powder"] as const;

export function sideEffectChance(move: Move): number | undefined {
  return move.effects?.find(({ chance }) => chance)?.chance;
}

/** What both engines state outright. A battle seldom shows a wrong flag or chance, and never a wrong PP. */
export function numberDifferences(move: Move): string[] {
  const theirs = dex.moves.get(move.id);
  // A move that is aimed at nobody is sure in Showdown, and has 100 in League.
  const isSure = move.never_misses || (theirs.accuracy === true && move.accuracy === 100);
  return differencesBetween(
    {
      type: move.type,
      category: String(move.category),
      power: String(move.power ?? 0),
      accuracy: isSure ? "sure" : String(move.accuracy),
      pp: String(move.pp),
      priority: String(move.priority),
      flags: String(FLAGS.filter((flag) => move.flags?.includes(flag))),
      chance: String(sideEffectChance(move) ?? 100),
    },
    {
      type: toId(theirs.type),
      category: toId(theirs.category),
      power: String(theirs.basePower),
      accuracy: theirs.accuracy === true ? "sure" : String(theirs.accuracy),
      pp: String(theirs.pp),
      priority: String(theirs.priority),
      flags: String(FLAGS.filter((flag) => theirs.flags[flag])),
      chance: String(theirs.secondaries?.[0]?.chance ?? theirs.self?.chance ?? 100),
    },
  );
}
