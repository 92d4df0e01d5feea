/**
 * The short lists of a battle. V8's own ways are made for long ones: a spread or a first `push` reserves room for 17
 * items, and `indexOf` and `includes` call into C++ for each text of the same length as the one that is sought.
 */
import { NONE } from "./state.ts";

export function withLast<Item>(list: readonly Item[], last: Item): readonly Item[] {
  if (list.length === 0) return [last];
  const longer = new Array<Item>(list.length + 1);
  let place = 0;
  for (const item of list) longer[place++] = item;
  longer[place] = last;
  return longer;
}

export function without<Item>(list: readonly Item[], unwanted: Item): readonly Item[] {
  let rest: readonly Item[] = NONE;
  for (const item of list) if (item !== unwanted) rest = withLast(rest, item);
  return rest;
}

/** The item goes after all those whose rank is no higher. */
export function withRanked<Item>(
  list: readonly Item[],
  item: Item,
  rankOf: (item: Item) => number,
): readonly Item[] {
  if (list.length === 0) return [item];
  const rank = rankOf(item);
  const longer = new Array<Item>(list.length + 1);
  let place = 0;
  let next = 0;
  for (const each of list) {
    if (next === place && rankOf(each) <= rank) longer[place++] = each;
    else longer[next + 1] = each;
    next++;
  }
  longer[place] = item;
  return longer;
}

/** Or -1. */
export function placeOf(ids: readonly string[], id: string | null | undefined): number {
  if (id === undefined || id === null) return -1;
  for (let place = 0; place < ids.length; place++) if (ids[place] === id) return place;
  return -1;
}

export function among(ids: readonly string[], id: string | null | undefined): boolean {
  return placeOf(ids, id) >= 0;
}

export function overlap(ids: readonly string[], others: readonly string[]): boolean {
  for (const id of ids) if (among(others, id)) return true;
  return false;
}
