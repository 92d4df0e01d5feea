import { findNamed, formatsOf } from "@turnlog/battle";
import { categoryOf, describeAbility, describeItem, describeMove } from "@turnlog/battle-content";
import { type Entry, TurnlogError } from "@turnlog/core";
import { multiplierIn } from "@turnlog/formulas";
import { textFrom } from "../arguments.ts";
import type { LoadedLeague } from "./history.ts";
import type { Dex, DexTable } from "./types.ts";

export function dexOf({ rules: { content } }: LoadedLeague): Dex {
  const types = tableOf(content.types, ({ against }) => ({
    against: Object.fromEntries(content.types.map(({ id }) => [id, multiplierIn(against, id)])),
  }));
  const typeOf = (name: string): NonNullable<ReturnType<typeof types.get>> => {
    const type = types.get(name);
    if (type === undefined) throw new TurnlogError(`There is no type "${name}".`);
    return type;
  };
  return {
    types,
    species: tableOf(content.species, (each) => ({
      types: each.types,
      baseStats: each.base_stats,
      abilities: each.abilities,
      hiddenAbilities: each.hidden_abilities ?? [],
      weight: each.weight,
      formOf: each.form_of ?? null,
    })),
    moves: tableOf(content.moves, (each) => ({
      type: each.type,
      category: categoryOf(each, content),
      power: each.power ?? 0,
      accuracy: each.never_misses ? null : each.accuracy,
      pp: each.pp,
      priority: each.priority ?? 0,
      flags: each.flags ?? [],
      description: describeMove(each, content),
    })),
    abilities: tableOf(content.abilities, (each) => ({ description: describeAbility(each, content) })),
    items: tableOf(content.items, (each) => ({ description: describeItem(each, content) })),
    formats: tableOf(formatsOf(content), (each) => ({
      actives: each.actives ?? 1,
      picks: each.picks ?? null,
      gimmicks: each.gimmicks ?? [],
      randomTeams: each.random_teams ?? false,
    })),
    effectiveness: (attack, defenders) =>
      [defenders]
        .flat()
        .reduce((product, each) => product * (typeOf(attack).against[typeOf(each).id] ?? 1), 1),
  };
}

/** Each entry is a copy, made when it is first asked for, so that nothing a bot does to it changes a battle. */
function tableOf<Source extends Entry, Fields>(
  entries: readonly Source[],
  fieldsOf: (entry: Source) => Fields,
): DexTable<Fields> {
  const made = new Map<Source, Entry & Fields>();
  const copyOf = (entry: Source): Entry & Fields => {
    const copy = made.get(entry) ?? { id: entry.id, name: entry.name, ...structuredClone(fieldsOf(entry)) };
    made.set(entry, copy);
    return copy;
  };
  return {
    get(name) {
      const entry = findNamed(entries, textFrom(name, "An id or a name"));
      return entry && copyOf(entry);
    },
    all: () => entries.map(copyOf),
  };
}
