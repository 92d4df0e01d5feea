/** Most of Showdown's time goes on searching each creature for handlers that nothing in its data has. */
import type { Battle } from "@pkmn/sim";
import { isObject } from "@turnlog/core";

const namesByGeneration = new Map<number, ReadonlySet<string>>();

function keysOf(entry: unknown): string[] {
  return isObject(entry) ? [...Object.keys(entry), ...keysOf(entry.condition)] : [];
}

function handlerNamesOf({ gen, dex: { data } }: Battle): ReadonlySet<string> {
  const tables = [data.Abilities, data.Conditions, data.Items, data.Moves, data.Pokedex, data.Rulesets];
  const names = namesByGeneration.get(gen) ?? new Set(tables.flatMap(Object.values).flatMap(keysOf));
  namesByGeneration.set(gen, names);
  return names;
}

/** It skips only the searches that could find nothing. */
export function skipVainSearches(battle: Battle): void {
  const names = handlerNamesOf(battle);
  const ofCreature = battle.findPokemonEventHandlers.bind(battle);
  const ofSide = battle.findSideEventHandlers.bind(battle);
  battle.findPokemonEventHandlers = (pokemon, name, key) =>
    key || names.has(name) ? ofCreature(pokemon, name, key) : [];
  battle.findSideEventHandlers = (side, name, key, holder) =>
    key || names.has(name) ? ofSide(side, name, key, holder) : [];
}
