/** What is sold and what lies about, which Essentials keeps in its maps. */

import { findEntry } from "@turnlog/core";
import type { Item, Place } from "../library/library.ts";
import { MOST_FINDS, MOST_IN_A_SHOP } from "../library/limits.ts";

/** Each is sold from this level on. */
const STAPLES = {
  "poke-ball": 0,
  potion: 0,
  antidote: 0,
  "paralyze-heal": 0,
  awakening: 0,
  "great-ball": 12,
  "super-potion": 12,
  revive: 18,
  "full-heal": 18,
  "ultra-ball": 28,
  "hyper-potion": 28,
  "max-potion": 45,
  "full-restore": 55,
};

export const FIRST_BAG = { potion: 5, "poke-ball": 10 };

export interface Stop {
  readonly place: Place;
  readonly level: number;
}

/** Deals out the machines and the `wanted` items: to shops if they have a price, and else to routes. */
export function stocked(
  stops: readonly Stop[],
  items: readonly Item[],
  wanted: ReadonlySet<string>,
): Place[] {
  const goods = items.filter(({ id, use }) => use?.kind === "machine" || wanted.has(id));
  const [priced, free] = [goods.filter(({ price }) => price), goods.filter(({ price }) => !price)];
  const towns = stops.filter(({ place }) => place.kind === "town").slice(1);
  const routes = stops.filter(({ place }) => place.kind === "route");
  const shareOf = (stop: Stop, among: readonly Stop[], all: readonly Item[]): string[] => {
    const index = among.indexOf(stop);
    return all.flatMap(({ id }, position) => (position % among.length === index ? id : []));
  };
  return stops.map((stop) => {
    const { place, level } = stop;
    if (place.kind === "route") {
      const finds = shareOf(stop, routes, free)
        .slice(0, MOST_FINDS)
        .map((item) => ({ item, count: 1 }));
      return finds.length > 0 ? { ...place, finds } : place;
    }
    const staples = Object.entries(STAPLES).flatMap(([id, from]) =>
      from <= level && findEntry(items, id)?.price ? id : [],
    );
    const share = shareOf(stop, towns, priced).toSorted(
      (a, b) => Number(wanted.has(b)) - Number(wanted.has(a)),
    );
    return { ...place, shop: [...new Set([...staples, ...share])].slice(0, MOST_IN_A_SHOP) };
  });
}

/** The items that stand in for trades and the like are sold at the last shop. */
export function withStandInsSold(places: readonly Place[], standIns: readonly Item[]): Place[] {
  const last = places.findLast(({ shop }) => shop);
  const items = standIns.flatMap(({ id, price }) => (price ? id : []));
  return places.map((place) =>
    place === last ? { ...place, shop: [...(place.shop ?? []), ...items].slice(0, MOST_IN_A_SHOP) } : place,
  );
}
