/** Entries of the content by the names that people type. */
import { closest, type Entry, toLooseId } from "@turnlog/core";

const indexes = new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

/** Two entries may share a name, as the forms of a species do. An id then wins, and else the first. */
export function findNamed<E extends Entry>(entries: readonly E[], typed: string): E | undefined {
  let index = indexes.get(entries);
  if (index === undefined) {
    const by = (key: "id" | "name"): [string, number][] =>
      entries.map((each, position) => [keyOf(each[key]), position]);
    index = new Map([...by("name").reverse(), ...by("id")]);
    indexes.set(entries, index);
  }
  const position = index.get(keyOf(typed));
  return position === undefined ? undefined : entries[position];
}

/** Showdown writes `Nidoran♂` as `Nidoran-M`, and packs `Zygarde-10%` as `Zygarde10` and `Flabébé` as `Flabebe`. */
function keyOf(name: string): string {
  return toLooseId(name.replaceAll("♀", "f").replaceAll("♂", "m").replaceAll("%", "").replaceAll("é", "e"));
}

/** What to write for an entry so that it is found again. */
export function spellingOf(entries: readonly Entry[], id: string): string {
  const name = entries.find((each) => each.id === id)?.name;
  return name !== undefined && findNamed(entries, name)?.id === id ? name : id;
}

/** ` Did you mean "x"?`, or nothing when no entry is close. */
export function suggestion(entries: readonly Entry[], typed: string): string {
  const id = closest(
    typed,
    entries.map((each) => each.id),
  );
  return id === undefined ? "" : ` Did you mean "${spellingOf(entries, id)}"?`;
}
