/** Writes a pack the way that a person would: a file for each table, short collections on one line. */
import { Document, isCollection, isMap } from "yaml";
import type { ElementType, Move, Pack, Species } from "./pack.ts";

type Fields = Readonly<Record<string, unknown>>;

const LAYOUT = { lineWidth: 0, flowCollectionPadding: false } as const;

export function yamlFilesOf({ types, moves, species, cast }: Pack): Map<string, string> {
  const { startingLevel, starters, leader } = cast;
  const leaders = [{ id: "leader", name: "Morgan", species: leader.species.id, level: leader.level }];
  const manifest = [
    "description: Imported from Pokémon Essentials.",
    "game: pokemon",
    "extends: []",
    "",
    "# The import chose what follows, and marked the starters in species.yaml. Change them as you like.",
    `starting_level: ${startingLevel}`,
    "",
    table("leaders", leaders, ({ species, level }) => ({ species, level })),
  ];
  return new Map([
    ["pack.yaml", manifest.join("\n")],
    ["types.yaml", table("types", types, typeFields)],
    ["moves.yaml", table("moves", moves, moveFields)],
    ["species.yaml", table("species", species, (each) => speciesFields(each, starters.includes(each)))],
  ]);
}

function typeFields({ category, against }: ElementType): Fields {
  return { category, against: unlessEmpty(against) };
}

function moveFields({ type, category, power, accuracy, priority }: Move): Fields {
  return { type, category, power, accuracy, priority: priority === 0 ? undefined : priority };
}

function speciesFields(species: Species, isStarter: boolean): Fields {
  const learnset = new Map<number, string[]>();
  for (const { level, move } of species.lessons) {
    const moves = learnset.get(level) ?? [];
    moves.push(move.id);
    learnset.set(level, moves);
  }
  const moves = learnset.get(1);
  learnset.delete(1);
  return {
    description: species.description,
    types: species.types,
    base_stats: species.baseStats,
    base_exp: species.baseExp,
    growth_rate: species.growthRate,
    effort_points: unlessEmpty(species.effortPoints),
    moves,
    learnset: unlessEmpty(learnset),
    evolves: species.evolves,
    starter: isStarter || undefined,
  };
}

function unlessEmpty<Key, Value>(map: ReadonlyMap<Key, Value>): ReadonlyMap<Key, Value> | undefined {
  return map.size > 0 ? map : undefined;
}

/** One entry at a time, so that a large table is never held as a syntax tree. */
function table<Entry extends { readonly id: string; readonly name: string }>(
  key: string,
  entries: readonly Entry[],
  fieldsOf: (entry: Entry) => Fields,
): string {
  const blocks = entries.map((entry) => block(entry.id, { name: entry.name, ...fieldsOf(entry) }));
  return blocks.length === 0 ? `${key}: {}\n` : `${key}:\n${blocks.join("\n")}`;
}

function block(id: string, fields: Fields): string {
  const document = new Document(new Map([[id, fields]]), { aliasDuplicateObjects: false });
  for (const key of Object.keys(fields)) {
    const node = document.getIn([id, key]);
    // A learnset reads best with a line for each level.
    const oneLiners = key === "learnset" && isMap(node) ? node.items.map(({ value }) => value) : [node];
    for (const each of oneLiners) if (isCollection(each)) each.flow = true;
  }
  return document.toString(LAYOUT).replace(/^(?=.)/gm, "  ");
}
