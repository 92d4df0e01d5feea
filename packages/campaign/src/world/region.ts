/** What follows from a pack's places: where it starts and ends, and which ways are open. */

import { isBattleOnly, parseRange, type Species } from "@turnlog/battle-content";
import { entry, findEntry, listWords, nameOf, perContent } from "@turnlog/core";
import type { Content, Person, Place, Trainer } from "../content/content.ts";
import { allSteps, type Script } from "../content/scripts.ts";
import { type Campaign, countIn } from "./campaign.ts";
import { hasBadge, holds } from "./tests.ts";
import { membersOf } from "./trainers.ts";

export type Gate = NonNullable<Place["ways"]>[number];
export type Encounter = NonNullable<Place["wild"]>[number];

/** A way as seen from one of its two ends. */
export interface Way {
  readonly from: string;
  readonly to: string;
  readonly gate: Gate;
}

const waysByPlace = perContent(({ places }: Content) => {
  const found = new Map<string, Way[]>(places.map(({ id }) => [id, []]));
  for (const { id, ways = [] } of places) {
    for (const gate of ways) {
      found.get(id)?.push({ from: id, to: gate.to, gate });
      found.get(gate.to)?.push({ from: gate.to, to: id, gate });
    }
  }
  return found;
});

export function waysFrom(place: string, content: Content): readonly Way[] {
  return waysByPlace(content).get(place) ?? [];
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

export function placeOfTrainer(trainer: string, { places }: Content): Place | undefined {
  return places.find((place) => trainersAt(place).includes(trainer));
}

/** Nothing for a scene that belongs to no one place. */
export function placeOfScript({ kind, id }: Script, content: Content): Place | undefined {
  if (kind === "challenge" || kind === "beaten") return placeOfTrainer(id, content);
  if (kind === "person") return findEntry(content.places, findEntry(content.people ?? [], id)?.at ?? "");
  return kind === "arrival" ? findEntry(content.places, id) : undefined;
}

export function trainersWaitingAt(place: Place, campaign: Campaign, content: Content): Trainer[] {
  return trainersAt(place)
    .filter((id) => !campaign.beaten.includes(id))
    .flatMap((id) => findEntry(content.trainers, id) ?? [])
    .filter((trainer) => holds(trainer.if, campaign, content));
}

export function nextTrainerAt(place: Place, campaign: Campaign, content: Content): Trainer | undefined {
  return trainersWaitingAt(place, campaign, content)[0];
}

export function peopleAt({ id }: Place, campaign: Campaign, content: Content): Person[] {
  return (content.people ?? []).filter((person) => person.at === id && holds(person.if, campaign, content));
}

export function wildAt({ wild = [] }: Place, campaign: Campaign, content: Content): Encounter[] {
  return wild.filter((encounter) => holds(encounter.if, campaign, content));
}

/** The ids of what its shop sells for now. */
export function stockAt({ shop = [], stock = [] }: Place, campaign: Campaign, content: Content): string[] {
  return [...shop, ...stock.flatMap((shelf) => (holds(shelf.if, campaign, content) ? shelf.items : []))];
}

/** The trainer whose defeat wins the game. */
export const finalOf: (content: Content) => string | undefined = perContent((content: Content) => {
  const hasEnding = allSteps(content).some(({ step, script }) => step.end && script.kind !== "victory");
  return content.campaign.final ?? (hasEnding ? undefined : content.places.flatMap(trainersAt).at(-1));
});

export function wildLevelAt({ wild = [] }: Place): number {
  return Math.max(0, ...wild.map(({ level }) => parseRange(level).most));
}

/**
 * An item need only have been had once, so that selling it strands nobody. As with badges, the player counts as having
 * had what the places and trainers behind them give now.
 */
export function hasHad(
  item: string,
  { bag, creatures, visited, beaten }: Campaign,
  content: Content,
): boolean {
  const givesIt = (gifts: Place["finds"] = []): boolean => gifts.some((gift) => gift.item === item);
  return (
    Object.hasOwn(bag, item) ||
    creatures.some(({ build }) => build.item === item) ||
    countIn(content.campaign.bag, item) > 0 ||
    content.places.some(({ id, finds }) => givesIt(finds) && visited.includes(id)) ||
    content.trainers.some(({ id, reward }) => givesIt(reward) && beaten.includes(id))
  );
}

/** The final trainer was beaten before an edit of the packs made them that. */
export function isVictoryOwed({ isWon, beaten, trial }: Campaign, content: Content): boolean {
  return !isWon && trial === null && beaten.includes(finalOf(content) ?? "");
}

/** What a way still needs, beside its test. */
export function lacksFor(
  { badge = [], item, trainer }: Gate,
  campaign: Campaign,
  content: Content,
): Omit<Gate, "to"> {
  const missing = badge.filter((needed) => !hasBadge(needed, campaign, content));
  return {
    ...(missing.length > 0 && { badge: missing }),
    ...(item !== undefined && !hasHad(item, campaign, content) && { item }),
    ...(trainer !== undefined && !campaign.beaten.includes(trainer) && { trainer }),
  };
}

export function isOpen(gate: Gate, campaign: Campaign, content: Content): boolean {
  return Object.keys(lacksFor(gate, campaign, content)).length === 0 && holds(gate.if, campaign, content);
}

/** `the Rain Badge and a win over Wren`. */
export function needsOf(gate: Gate, campaign: Campaign, content: Content): string {
  const { badge = [], item, trainer } = lacksFor(gate, campaign, content);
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
export function canReach(place: string, campaign: Campaign, content: Content): boolean {
  const { visited } = campaign;
  return (
    visited.includes(place) ||
    place === startOf(content)?.id ||
    approachesTo(place, visited, content).some(({ gate }) => isOpen(gate, campaign, content))
  );
}

/** A trainer whom the player must prepare for: one who gives a badge, or the final one. */
export function isLeader({ id, badge }: Trainer, content: Content): boolean {
  return badge !== undefined || id === finalOf(content);
}

/** Those who wait at a place, or are fought in a scene. */
export const trainersInRegion: (content: Content) => readonly Trainer[] = perContent((content: Content) => {
  const ids = new Set([
    ...content.places.flatMap(trainersAt),
    ...allSteps(content).flatMap(({ step }) => step.battle?.trainer ?? []),
  ]);
  return content.trainers.filter(({ id }) => ids.has(id));
});

/** The species that a player can come across, or raise. A pack may inherit others that its region never uses. */
export function speciesInRegion(content: Content): Set<string> {
  const met = [
    ...content.places.flatMap(({ wild = [] }) => wild),
    ...trainersInRegion(content).flatMap(membersOf),
    ...allSteps(content).flatMap(({ step }) => step.give ?? step.trade?.get ?? step.battle ?? []),
  ];
  const found = new Set([
    ...startersOf(content).map(({ id }) => id),
    ...met.flatMap(({ species }) => species ?? []),
  ]);
  // A set that grows is read to its end, so this follows whole families.
  for (const id of found) for (const { into } of entry(content.species, id).evolves ?? []) found.add(into);
  for (const form of content.species)
    if (isBattleOnly(form) && found.has(form.form_of ?? "")) found.add(form.id);
  return found;
}
