/** What the arena may put in a team: all that the packs have and the format allows, or else all in the format's sets. */

import { isBanned, movesOpenTo, setsOf } from "@turnlog/battle";
import {
  type BattleContent,
  type FormatEntry,
  formsOf,
  type Item,
  type Species,
  teamSpeciesOf,
} from "@turnlog/battle-content";

export interface Pool {
  readonly species: readonly Species[];
  /** Those that any species may be given. */
  readonly items: readonly Item[];
  movesOf(species: Species): readonly string[];
  abilitiesOf(species: Species): readonly string[];
  /** Those that are for this species alone. */
  itemsOf(species: Species): readonly string[];
}

export function openPool(content: BattleContent, format: FormatEntry, level: number): Pool {
  const canMegaEvolve = format.gimmicks?.includes("mega");
  const stonesOf = (species: Species): string[] =>
    formsOf(species, content).flatMap(({ id, mega }) =>
      canMegaEvolve && !isBanned(format, "species", id) ? (mega?.item ?? []) : [],
    );
  return {
    species: teamSpeciesOf(content).filter(({ id }) => !isBanned(format, "species", id)),
    items: heldItemsOf(content).filter(({ id }) => !isBanned(format, "items", id)),
    movesOf: (species) => movesOpenTo(species, content, level).filter((id) => !isBanned(format, "moves", id)),
    abilitiesOf: ({ abilities }) => abilities.filter((id) => !isBanned(format, "abilities", id)),
    itemsOf: (species) =>
      species.needs_item ?? stonesOf(species).filter((id) => !isBanned(format, "items", id)),
  };
}

/** Only for a format that is played with random teams from sets. */
export function dealtPool(content: BattleContent, format: FormatEntry): Pool | undefined {
  const sets = format.random_teams ? setsOf(format, content) : undefined;
  if (sets === undefined) return undefined;
  return {
    species: teamSpeciesOf(content).filter(({ id }) => sets.has(id)),
    items: [],
    movesOf: ({ id }) => sets.get(id)?.flatMap(({ moves }) => moves) ?? [],
    abilitiesOf: ({ id, abilities }) =>
      sets.get(id)?.flatMap(({ ability }) => ability ?? abilities[0] ?? []) ?? [],
    itemsOf: ({ id }) => sets.get(id)?.flatMap(({ item }) => item ?? []) ?? [],
  };
}

/** Those that do something of their own, and those that another entry tests for. */
function heldItemsOf({ types, moves, conditions, abilities, items }: BattleContent): Item[] {
  const tested = new Set(itemsTestedIn([types, moves, conditions, abilities, items]));
  return items.filter(({ id, hooks, traits, immune_to }) => hooks ?? traits ?? immune_to ?? tested.has(id));
}

function itemsTestedIn(data: unknown): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => (key === "item" ? value : itemsTestedIn(value)));
}
