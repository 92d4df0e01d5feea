/** Writes a pack the way that a person would: a file for each table, short collections on one line. */
import type { Entry } from "@turnlog/core";
import { Document, isCollection, isMap, isSeq } from "yaml";
import type { ElementType, Lesson, Move, Pack, SpeciesBasics } from "./pack.ts";

export type Fields = Readonly<Record<string, unknown>>;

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
    [
      "species.yaml",
      table("species", species, (each) => ({
        ...speciesFields(each),
        evolves: each.evolves,
        starter: starters.includes(each) || undefined,
      })),
    ],
  ]);
}

function typeFields({ category, against }: ElementType): Fields {
  return { category, against: unlessEmpty(against) };
}

function moveFields({ type, category, power, accuracy, priority }: Move): Fields {
  return { type, category, power, accuracy, priority: priority === 0 ? undefined : priority };
}

export function speciesFields(
  species: SpeciesBasics & { readonly lessons: readonly Lesson<Entry>[] },
): Fields {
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
  };
}

function unlessEmpty<Key, Value>(map: ReadonlyMap<Key, Value>): ReadonlyMap<Key, Value> | undefined {
  return map.size > 0 ? map : undefined;
}

/** One entry at a time, so that a large table is never held as a syntax tree. */
export function table<Each extends Entry>(
  key: string,
  entries: readonly Each[],
  fieldsOf: (entry: Each) => Fields,
  commentOf: (entry: Each) => string | undefined = () => undefined,
): string {
  const blocks = entries.map((entry) => {
    const comment = commentOf(entry);
    const text = block(entry.id, { name: entry.name, ...fieldsOf(entry) });
    return `${comment ? `# ${comment}\n` : ""}${text}`.replace(/^(?=.)/gm, "  ");
  });
  return blocks.length === 0 ? `${key}: {}\n` : `${key}:\n${blocks.join("\n")}`;
}

export function block(id: string, fields: Fields): string {
  const document = new Document(new Map([[id, fields]]), { aliasDuplicateObjects: false });
  for (const key of Object.keys(fields)) {
    for (const each of oneLinersIn(key, document.getIn([id, key]))) if (isCollection(each)) each.flow = true;
  }
  return document.toString(LAYOUT);
}

/** A learnset reads best with a line for each level, and a list of effects or creatures with one for each. */
function oneLinersIn(key: string, node: unknown): unknown[] {
  if (key === "learnset" && isMap(node)) return node.items.map(({ value }) => value);
  return isSeq(node) && node.items.length > 1 && node.items.every(isMap) ? node.items : [node];
}
