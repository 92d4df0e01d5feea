import { isDeepStrictEqual } from "node:util";
import { Dex, type Species, type StatsTable } from "@pkmn/sim";
import { flagsOf } from "./flags.ts";
import { genderAsGift } from "./gifts.ts";
import { idOf } from "./ids.ts";
import { learnsetOf } from "./learnsets.ts";
import type { Library } from "./library.ts";
import { baseOf, evolutionsOf, isBattleOnly, ROSTER } from "./roster.ts";
import type { Mapping } from "./yaml.ts";

const GENDERS = { M: "male", F: "female", N: "none", "": "both" } as const;
const REPLACED_MOVES: Readonly<Record<string, readonly [string, string]>> = {
  "Zacian-Crowned": ["Iron Head", "Behemoth Blade"],
  "Zamazenta-Crowned": ["Iron Head", "Behemoth Bash"],
};
/** Showdown has no figures for growth. Base experience is about this share of the base stats, by stage. */
const EXPERIENCE_SHARES = { first: 0.2, middle: 0.35, last: 0.45 };
/** For an evolution that League has no way for, such as a trade. */
const USUAL_EVOLUTION_LEVEL = 40;
const HIGH_FRIENDSHIP = 160;

export function speciesTable(library: Library): Record<string, Mapping> {
  const whole = new Map(ROSTER.map((species) => [species.name, fieldsOf(species, library)]));
  const entries = ROSTER.map((species) => {
    const base = baseOf(species);
    const fields = whole.get(species.name) ?? {};
    const own = base ? { form_of: idOf(base.name), ...changes(whole.get(base.name) ?? {}, fields) } : fields;
    return [idOf(species.name), { name: species.name, ...own, ...changeInBattle(species, library) }];
  });
  return Object.fromEntries(entries);
}

/** What a form has to state. Null takes away what it would have from its base. */
function changes(base: Mapping, form: Mapping): Mapping {
  const changed = Object.keys({ ...form, ...base }).filter((key) => !isDeepStrictEqual(base[key], form[key]));
  return Object.fromEntries(changed.map((key) => [key, form[key] ?? null]));
}

function fieldsOf(species: Species, library: Library): Mapping {
  const gender = species.gender || genderAsGift(species);
  const { abilities, genderRatio, requiredTeraType, requiredItems = [], isMega } = species;
  const present = (...names: (string | undefined)[]): string[] => names.flatMap((name) => name || []);
  const [replaced, replacing] = library.findAll("moves", REPLACED_MOVES[species.name] ?? []);
  const items = isMega ? [] : requiredItems.filter((name) => !Dex.items.get(name).zMove);
  return {
    types: library.findAll("types", species.types),
    base_stats: statsOf(species.baseStats),
    base_exp: Math.round(species.bst * EXPERIENCE_SHARES[stageOf(species)]),
    growth_rate: "medium_fast",
    weight: species.weightkg,
    genders: gender ? GENDERS[gender] : undefined,
    female_share: gender || genderRatio.F === 0.5 ? undefined : `${genderRatio.F * 100}%`,
    abilities: some(library.findAll("abilities", present(abilities[0], abilities[1]))),
    hidden_abilities: some(library.findAll("abilities", present(abilities.H, abilities.S))),
    flags: some(flagsOf(species)),
    tera_type: requiredTeraType && library.find("types", requiredTeraType),
    needs_item: some(library.findAll("items", items)),
    replaces_moves: replaced && replacing && { [replaced]: replacing },
    ...(!isBattleOnly(species) && {
      evolves: some(evolutionsOf(species).map((into) => evolutionInto(into, library))),
      ...movesOf(species, library),
    }),
  };
}

function movesOf(species: Species, library: Library): Mapping {
  const { byLevel, onEvolving, teachable, legacy } = learnsetOf(species);
  const found = (moves: readonly string[]): string[] | undefined =>
    some(library.findAll("moves", moves.map(moveName)));
  return {
    moves: found(byLevel.get(1) ?? []),
    learnset: Object.fromEntries(
      [...byLevel].filter(([level]) => level > 1).map(([level, moves]) => [level, found(moves)]),
    ),
    evolution_moves: found(onEvolving),
    teachable: found(teachable),
    legacy_moves: found(legacy),
  };
}

export function moveName(id: string): string {
  return Dex.moves.get(id).name;
}

function changeInBattle(species: Species, library: Library): Mapping {
  if (!isBattleOnly(species)) return {};
  const { name, isMega, requiredItem, requiredMove } = species;
  if (name === "Terapagos-Stellar") return { on_terastallizing: idOf("Terapagos-Terastal") };
  if (name.endsWith("-Tera")) return { on_terastallizing: idOf(baseOf(species)?.name ?? name) };
  const item = isMega && requiredItem ? library.find("items", requiredItem) : undefined;
  const move = isMega && requiredMove ? library.find("moves", requiredMove) : undefined;
  return item || move ? { mega: { item, move } } : { battle_only: true };
}

function evolutionInto(species: Species, library: Library): Mapping {
  const { name, gender, prevo, evoType, evoLevel, evoItem = "", evoMove = "" } = species;
  const way = {
    level: evoLevel,
    item: evoType === "useItem" && library.has("items", evoItem) ? library.find("items", evoItem) : undefined,
    knows: evoMove ? library.find("moves", evoMove) : undefined,
    friendship: evoType === "levelFriendship" ? HIGH_FRIENDSHIP : undefined,
  };
  const needsGender = (gender === "M" || gender === "F") && !Dex.species.get(prevo).gender;
  return {
    into: idOf(name),
    ...(Object.values(way).some(Boolean) ? way : { level: USUAL_EVOLUTION_LEVEL }),
    gender: needsGender ? GENDERS[gender] : undefined,
  };
}

function stageOf({ prevo, nfe }: Species): keyof typeof EXPERIENCE_SHARES {
  return nfe ? (prevo ? "middle" : "first") : "last";
}

export function statsOf({ hp, atk, def, spa, spd, spe }: StatsTable): Record<string, number> {
  return { hp, attack: atk, defense: def, special_attack: spa, special_defense: spd, speed: spe };
}

export function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
