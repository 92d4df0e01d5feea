/** What follows from a pack's places: where it starts and ends, and which ways are open. */

import type { Species } from "@turnlog/battle";
import { isBattleOnly, parseRange } from "@turnlog/battle";
import { entry, findEntry, listWords, nameOf, toLooseId } from "@turnlog/core";
import type { Content, Place, Trainer } from "../content/content.ts";
import { type Campaign, countIn } from "./campaign.ts";
import { membersOf } from "./trainers.ts";

export type Gate = NonNullable<Place["ways"]>[number];

/** A way as seen from one of its two ends. */
export interface Way {
  readonly from: string;
  readonly to: string;
  readonly gate: Gate;
}

/** All that opens a way. */
export type Keys = Pick<Campaign, "badges" | "beaten" | "bag" | "visited">;

// Content never changes once pinned.
const waysByPlace = new WeakMap<Content, ReadonlyMap<string, readonly Way[]>>();

export function waysFrom(place: string, content: Content): readonly Way[] {
  let ways = waysByPlace.get(content);
  if (ways === undefined) {
    const found = new Map<string, Way[]>(content.places.map(({ id }) => [id, []]));
    for (const { id, ways: written = [] } of content.places) {
      for (const gate of written) {
        found.get(id)?.push({ from: id, to: gate.to, gate });
        found.get(gate.to)?.push({ from: gate.to, to: id, gate });
      }
    }
    ways = found;
    waysByPlace.set(content, found);
  }
  return ways.get(place) ?? [];
}

export function startersOf({ species }: Content): Species[] {
  return species.filter(({ starter }) => starter);
}

/** Nothing for a pack that offers only exhibitions. */
export function startOf({ campaign, places }: Content): Place | undefined {
  return campaign.start === undefined ? places[0] : findEntry(places, campaign.start);
}

export function hasCampaign(content: Content): boolean {
  return startOf(content) !== undefined && content.species.some(({ starter }) => starter);
}

/** In the order in which they are fought: a gym's leader comes last. */
export function trainersAt({ trainers = [], gym }: Place): readonly string[] {
  return gym === undefined ? trainers : [...trainers, gym];
}

export function nextTrainerAt(place: Place, { beaten }: Keys, content: Content): Trainer | undefined {
  const id = trainersAt(place).find((each) => !beaten.includes(each));
  return id === undefined ? undefined : findEntry(content.trainers, id);
}

/** The trainer whose defeat wins the game. */
export function finalOf({ campaign, places }: Content): string | undefined {
  return campaign.final ?? places.flatMap(trainersAt).at(-1);
}

export function wildLevelAt({ wild = [] }: Place): number {
  return Math.max(0, ...wild.map(({ level }) => parseRange(level).most));
}

export function sameBadge(one: string, other: string): boolean {
  return toLooseId(one) === toLooseId(other);
}

/*
 * A save may have adopted edited packs, and no place or trainer gives twice. So the player counts as having
 * whatever those behind them give now, as well as what they gave at the time.
 */

export function hasBadge(badge: string, { badges, beaten }: Keys, { trainers }: Content): boolean {
  const isIt = (other: string | undefined): boolean => other !== undefined && sameBadge(other, badge);
  return badges.some(isIt) || trainers.some((each) => isIt(each.badge) && beaten.includes(each.id));
}

/** An item need only have been had once, so that selling it strands nobody. */
export function hasHad(item: string, { bag, visited, beaten }: Keys, content: Content): boolean {
  const givesIt = (gifts: Place["finds"] = []): boolean => gifts.some((gift) => gift.item === item);
  return (
    Object.hasOwn(bag, item) ||
    countIn(content.campaign.bag, item) > 0 ||
    content.places.some(({ id, finds }) => givesIt(finds) && visited.includes(id)) ||
    content.trainers.some(({ id, reward }) => givesIt(reward) && beaten.includes(id))
  );
}

/** The final trainer was beaten before an edit of the packs made them that. */
export function isVictoryOwed({ isWon, beaten, trial }: Campaign, content: Content): boolean {
  return !isWon && trial === null && beaten.includes(finalOf(content) ?? "");
}

/** What a way still needs. */
export function lacksFor(
  { badge = [], item, trainer }: Gate,
  keys: Keys,
  content: Content,
): Omit<Gate, "to"> {
  const missing = badge.filter((needed) => !hasBadge(needed, keys, content));
  return {
    ...(missing.length > 0 && { badge: missing }),
    ...(item !== undefined && !hasHad(item, keys, content) && { item }),
    ...(trainer !== undefined && !keys.beaten.includes(trainer) && { trainer }),
  };
}

export function isOpen(gate: Gate, keys: Keys, content: Content): boolean {
  return Object.keys(lacksFor(gate, keys, content)).length === 0;
}

/** `the Rain Badge and a win over Wren`. */
export function needsOf(gate: Gate, keys: Keys, content: Content): string {
  const { badge = [], item, trainer } = lacksFor(gate, keys, content);
  const needs = [
    ...badge.map((name) => `the ${name}`),
    ...(item === undefined ? [] : [`the ${nameOf(content.items, item)}`]),
    ...(trainer === undefined ? [] : [`a win over ${nameOf(content.trainers, trainer)}`]),
  ];
  return listWords(needs, "and");
}

/** The ways into a place from those that have been visited. */
export function approachesTo(place: string, visited: readonly string[], content: Content): Way[] {
  return waysFrom(place, content).filter(({ to }) => visited.includes(to));
}

/**
 * Walking back is no game, so any place that has been visited, or is next to one, is a single step away.
 * So is the start, from which all can be won again if an edit of the packs has cut the player off.
 */
export function canReach(place: string, keys: Keys, content: Content): boolean {
  const { visited } = keys;
  return (
    visited.includes(place) ||
    place === startOf(content)?.id ||
    approachesTo(place, visited, content).some(({ gate }) => isOpen(gate, keys, content))
  );
}

/** A trainer whom the player must prepare for: one who gives a badge, or the final one. */
export function isLeader({ id, badge }: Trainer, content: Content): boolean {
  return badge !== undefined || id === finalOf(content);
}

/** The species that a player can come across, or raise. A pack may inherit others that its region never uses. */
export function speciesInRegion(content: Content): Set<string> {
  const met = [
    ...content.places.flatMap(({ wild = [] }) => wild),
    ...content.places.flatMap(trainersAt).flatMap((id) => membersOf(entry(content.trainers, id))),
  ];
  const found = new Set([...startersOf(content).map(({ id }) => id), ...met.map(({ species }) => species)]);
  // A set that grows is read to its end, so this follows whole families.
  for (const id of found) for (const { into } of entry(content.species, id).evolves ?? []) found.add(into);
  for (const form of content.species)
    if (isBattleOnly(form) && found.has(form.form_of ?? "")) found.add(form.id);
  return found;
}
