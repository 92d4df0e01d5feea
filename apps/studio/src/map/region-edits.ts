/** Each writes its change into the pack's text, and gives the region as it will then be. */
import { type Cell, sameJson } from "@turnlog/core";
import type { PackText } from "../yaml/pack-text.ts";
import type { Region } from "./region.ts";

/** A place with no position lies beside its neighbours. If it would be carried along, it gets the one that it has now. */
export function move(region: Region, pack: PackText, moved: string, cell: Cell): Region {
  const { shape, cells } = region;
  const alone = region.changed(({ id }) => (id === moved ? { position: cell } : undefined));
  const staysPut = region.places.every(
    ({ id }) => id === moved || sameJson(alone.cells.get(id), cells.get(id)),
  );
  const next = staysPut
    ? alone
    : region.changed(({ id }) => ({ position: id === moved ? cell : cells.get(id) }));
  for (const [index, { id, position }] of next.places.entries()) {
    if (!sameJson(position, region.places[index]?.position))
      pack.set([shape.table, id, shape.position], position);
  }
  return next;
}

/** A list replaces an inherited one whole. So the way is written, if it can be, at an end that inherits none. */
export function join(region: Region, pack: PackText, first: string, second: string): Region {
  if (first === second || region.neighboursOf(first).includes(second)) return region;
  const { table, ways: key, to } = region.shape;
  const waysOf = (id: string): readonly object[] =>
    region.places.find((place) => place.id === id)?.ways ?? [];
  const inherits = (id: string): boolean => waysOf(id).length > 0 && pack.get([table, id, key]) === undefined;
  const [from, other] = inherits(first) && !inherits(second) ? [second, first] : [first, second];
  const way = { [to]: other };
  if (inherits(from)) pack.set([table, from, key], [...waysOf(from), way]);
  else pack.insert([table, from, key], waysOf(from).length, way);
  return region.changed(({ id, ways }) => (id === from ? { ways: [...ways, way] } : undefined));
}

/** `isInherited` says whether a pack under this one has the place, whose ways would return if the key were removed. */
export function part(
  region: Region,
  pack: PackText,
  ends: readonly [string, string],
  isInherited: (id: string) => boolean,
): Region {
  const { table, ways: key, to } = region.shape;
  return region.changed(({ id, ways }) => {
    const kept = ways.filter((way) => !(ends.includes(id) && ends.some((end) => end === way[to])));
    if (kept.length === ways.length) return undefined;
    const path = [table, id, key];
    const written = pack.get(path);
    if (kept.length === 0 && !isInherited(id)) pack.remove(path);
    // As written, so that the other ways keep their spelling.
    else if (Array.isArray(written))
      pack.set(
        path,
        written.filter((_, index) => kept.some((way) => way === ways[index])),
      );
    else pack.set(path, kept);
    return { ways: kept };
  });
}
