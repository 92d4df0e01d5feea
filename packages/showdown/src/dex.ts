/** Showdown's data in League's terms, and League's teams in Showdown's. */
import { Dex, type PokemonSet, type StatsTable, toID } from "@pkmn/sim";
import type { Build } from "@turnlog/battle";
import type { BattleContent, Move, Species } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { findEntry, toId } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import { loadContent } from "./load.ts";
import { differencesBetween } from "./snapshot.ts";

export type ShowdownDex = ReturnType<typeof Dex.forGen>;

/** Only generation 9 has a type to Terastallize into and no more. */
export function generationOf({ types }: BattleContent): 8 | 9 {
  return types.some(({ boosts_once }) => boosts_once) ? 9 : 8;
}

export function dexOf(content: BattleContent): ShowdownDex {
  return Dex.forGen(generationOf(content));
}

let national: Content | undefined;

/** A content with the species of `national-dex` that its generation has, which the comparison needs on both sides. */
export function withShowdownSpecies(content: Content): Content {
  if (generationOf(content) === 9 && content.species.length > 0) return content;
  national ??= loadContent(["national-dex"]);
  const dex = dexOf(content);
  const species = national.species.flatMap((each): Species[] => {
    const { exists, gen, baseStats, nfe } = dex.species.get(each.id);
    const abilities = each.abilities.filter((id) => findEntry(content.abilities, id));
    const hasItsItem = [each.mega?.item ?? [], each.needs_item ?? []]
      .flat()
      .every((id) => findEntry(content.items, id));
    return exists && gen <= dex.gen && hasItsItem
      ? [{ ...each, ...(!nfe && { evolves: [] }), abilities, base_stats: fromTable(baseStats) }]
      : [];
  });
  return { ...content, species };
}

function fromTable({ hp, atk, def, spa, spd, spe }: StatsTable): Stats {
  return { hp, attack: atk, defense: def, special_attack: spa, special_defense: spd, speed: spe };
}

function toTable({ hp, attack, defense, special_attack, special_defense, speed }: Stats): StatsTable {
  return { hp, atk: attack, def: defense, spa: special_attack, spd: special_defense, spe: speed };
}

/** A build as the engine holds it, or as the API gives it out. */
export type Member = Omit<Build, "moves"> & { readonly moves: readonly string[] };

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
  teraType,
}: Member): PokemonSet {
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
    ...(teraType && { teraType: Dex.types.get(teraType).name }),
  };
}

/** The flags that have the same name in both. */
export const FLAGS = ["contact", "sound", "punch", "bite", "pulse", "bullet", "powder"] as const;

const REACHES: Readonly<Partial<Record<string, string>>> = {
  adjacentFoe: "one-foe",
  randomNormal: "random-foe",
  scripted: "attacker",
  allAdjacentFoes: "all-foes",
  allAdjacent: "all-others",
  adjacentAlly: "ally",
  adjacentAllyOrSelf: "user-or-ally",
  allies: "user-and-ally",
};

/** In Showdown Bide finds its own target, and a Curse that is aimed at an ally goes to a foe. */
function reachOf({ id, target, smartTarget }: ReturnType<ShowdownDex["moves"]["get"]>): string {
  if (id === "bide") return "attacker";
  if (id === "curse" && target === "normal") return "one-foe";
  return smartTarget ? "split" : (REACHES[target] ?? "usual");
}

export function sideEffectChance(move: Move): number | undefined {
  return move.effects?.find(({ chance }) => chance)?.chance;
}

/** What both engines state outright. A battle seldom shows a wrong flag or chance, and never a wrong PP. */
export function numberDifferences(move: Move, dex: ShowdownDex): string[] {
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
      reach: move.reach ?? "usual",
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
      reach: reachOf(theirs),
      chance: String(theirs.self?.chance ?? theirs.secondaries?.[0]?.chance ?? 100),
    },
  );
}
