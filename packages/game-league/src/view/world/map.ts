/** The region as core's graph of places, and the menu that travels on it. */

import type { Content, Place } from "@turnlog/campaign";
import {
  badgesIn,
  type Campaign,
  canReach,
  checkWay,
  hasBadge,
  isOpen,
  nextStop,
  partyOf,
  startOf,
  titleOf,
  trainersAt,
  waysFrom,
} from "@turnlog/campaign";
import {
  type Cell,
  commandChoice,
  type Fact,
  findEntry,
  layOut,
  type PlaceNode,
  type PlacesScene,
  type Tag,
} from "@turnlog/core";
import { BACK, barredBy, labelIn, type Menu } from "../menus.ts";
import { labelsOf } from "../tags.ts";
import { companionFigure } from "./companions.ts";

// Content never changes once pinned.
const layouts = new WeakMap<Content, ReadonlyMap<string, Cell>>();

function positionsIn(content: Content): ReadonlyMap<string, Cell> {
  const known = layouts.get(content);
  if (known) return known;
  const start = startOf(content);
  const places = content.places.toSorted((a, b) => Number(b === start) - Number(a === start));
  const laidOut = layOut(
    places.map(({ id, position }) => ({
      id,
      position,
      neighbours: waysFrom(id, content).map(({ to }) => to),
    })),
  );
  layouts.set(content, laidOut);
  return laidOut;
}

export function placesScene(campaign: Campaign, content: Content): PlacesScene {
  const positions = positionsIn(content);
  return {
    kind: "places",
    nodes: content.places.map((place) => ({
      id: place.id,
      name: place.name,
      kind: place.kind,
      position: positions.get(place.id) ?? { x: 0, y: 0 },
      status: statusOf(place, campaign, content),
      tags: placeTags(place, campaign, content),
    })),
    links: content.places.flatMap(({ id, ways = [] }) =>
      ways.map((gate) => ({ from: id, to: gate.to, closed: !isOpen(gate, campaign, content) })),
    ),
    figures: partyOf(campaign).map((companion) => companionFigure(companion, content)),
    facts: factsOf(campaign, content),
  };
}

function statusOf({ id }: Place, campaign: Campaign, content: Content): PlaceNode["status"] {
  if (id === campaign.place) return "current";
  if (campaign.visited.includes(id)) return "visited";
  return canReach(id, campaign, content) ? "open" : "closed";
}

export function placeTags(place: Place, { beaten }: Campaign, content: Content): Tag[] {
  const { gym, shop = [], wild = [] } = place;
  const waiting = trainersAt(place).filter((id) => id !== gym && !beaten.includes(id));
  const bosses = waiting.filter((id) => findEntry(content.trainers, id)?.wild).length;
  const left = waiting.length - bosses;
  const leader = findEntry(content.trainers, gym ?? "");
  const isBeaten = beaten.includes(gym ?? "");
  const tags: (Tag | false | undefined)[] = [
    leader && {
      label: isBeaten ? "Gym won" : "Gym",
      tone: isBeaten ? "good" : "bad",
      detail: titleOf(leader),
    },
    left > 0 && { label: left === 1 ? "1 trainer" : `${left} trainers`, tone: "bad" },
    bosses > 0 && { label: "Wild boss", tone: "bad" },
    shop.length > 0 && { label: "Shop", tone: "plain" },
    wild.length > 0 && { label: "Wild creatures", tone: "plain" },
  ];
  return tags.flatMap((tag) => tag || []);
}

export function factsOf(campaign: Campaign, content: Content): Fact[] {
  const badges = badgesIn(content);
  const won = badges.filter((badge) => hasBadge(badge, campaign, content));
  const stop = nextStop(campaign, content);
  const next =
    stop && (stop.trainer && stop.place.id === campaign.place ? titleOf(stop.trainer) : stop.place.name);
  return [
    { label: "Money", value: `$${campaign.money}` },
    ...(badges.length > 0 ? [{ label: "Badges", value: `${won.length} of ${badges.length}` }] : []),
    ...(next ? [{ label: "Next", value: next }] : []),
  ];
}

/** Every place keeps its number, so those that are closed stay listed. */
export function mapMenu(campaign: Campaign, content: Content): Menu {
  const choices = content.places.map((place, index) =>
    commandChoice(labelIn(content.places, index), { type: "go", place: place.id } as const, {
      node: place.id,
      detail: labelsOf(placeTags(place, campaign, content)),
      ...barredBy(checkWay(place.id, campaign, content)),
    }),
  );
  return {
    kind: "choice",
    status: [],
    question: "Where to?",
    choices: [...choices, BACK],
    showsPlaces: true,
  };
}
