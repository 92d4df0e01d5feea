import { TurnlogError } from "../errors.ts";

export interface Entry {
  readonly id: string;
  readonly name: string;
}

// Content never changes once pinned, so a table's index can live as long as the table.
const indexes = new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

export function findEntry<E extends Entry>(entries: readonly E[], id: string): E | undefined {
  let index = indexes.get(entries);
  if (index === undefined) {
    index = new Map(entries.map((each, position) => [each.id, position]));
    indexes.set(entries, index);
  }
  const position = index.get(id);
  return position === undefined ? undefined : entries[position];
}

/** The entry that a checked reference names. Only a tampered log can name a missing one. */
export function entry<E extends Entry>(entries: readonly E[], id: string): E {
  const found = findEntry(entries, id);
  if (found === undefined) throw new TurnlogError(`"${id}" is not in the game's content.`);
  return found;
}

/** For showing only: the entry's name, or its id once a change of packs has removed it. */
export function nameOf(entries: readonly Entry[], id: string): string {
  return findEntry(entries, id)?.name ?? id;
}
