import { TurnlogError } from "../failures/errors.ts";
import { type Refusal, refuse } from "../failures/refusal.ts";
import { listWords } from "../text/text.ts";

export interface Entry {
  readonly id: string;
  readonly name: string;
}

// Content never changes once pinned, so a table's index can live as long as the table.
const indexes = new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

/** What follows from content alone is worked out once for each. */
export function perContent<Content extends object, Result>(
  workOut: (content: Content) => Result,
): (content: Content) => Result {
  const known = new WeakMap<Content, { readonly result: Result }>();
  return (content) => {
    const found = known.get(content) ?? { result: workOut(content) };
    known.set(content, found);
    return found.result;
  };
}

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

/** The ids that a save uses from one table, with the word for such an entry. */
export type Uses = readonly [
  noun: string,
  table: readonly Entry[],
  ids: readonly (string | null | undefined)[],
];

/** Refuses content that lacks something in use, and names all of it. */
export function checkStillDefined(...uses: readonly Uses[]): Refusal | undefined {
  const gone = uses.flatMap(([noun, table, ids]) =>
    [...new Set(ids)].flatMap((id) =>
      typeof id !== "string" || findEntry(table, id) ? [] : `the ${noun} "${id}"`,
    ),
  );
  return gone.length > 0
    ? refuse(`The save uses ${listWords(gone, "and")}, which the packs lack.`)
    : undefined;
}
