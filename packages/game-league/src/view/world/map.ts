/** The region as core's graph of places, and the menu that travels on it. */

import type { Content, Place } from "@turnlog/campaign";
import {
  badgesIn,
  badgesWon,
  type Campaign,
  canReach,
  checkWay,
  errandBefore,
  isOpen,
  nextStop,
  partyOf,
  startOf,
  stockAt,
  titleOf,
  trainersWaitingAt,
  waysFrom,
  wildAt,
} from "@turnlog/campaign";
import {
  type Cell,
  commandChoice,
  type Fact,
  findEntry,
  layOut,
  nameOf,
  type PlaceNode,
  type PlacesScene,
  perContent,
  type Tag,
} from "@turnlog/core";
import { BACK, barredBy, labelIn, type Menu } from "../parts/menus.ts";
import { labelsOf } from "../parts/tags.ts";
import { companionFigure } from "./companions.ts";
import { levelCapFact } from "./journal.ts";

const positionsIn = perContent((content: Content): ReadonlyMap<string, Cell> => {
  const start = startOf(content);
  const places = content.places.toSorted((a, b) => Number(b === start) - Number(a === start));
  return layOut(
    places.map(({ id, position }) => ({
      id,
      position,
      neighbours: waysFrom(id, content).map(({ to }) => to),
    })),
  );
});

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

export function placeTags(place: Place, campaign: Campaign, content: Content): Tag[] {
  const { gym } = place;
  const [shop, wild] = [stockAt(place, campaign, content), wildAt(place, campaign, content)];
  const waiting = trainersWaitingAt(place, campaign, content).filter(({ id }) => id !== gym);
  const bosses = waiting.filter((trainer) => trainer.wild).length;
  const left = waiting.length - bosses;
  const leader = findEntry(content.trainers, gym ?? "");
  const isBeaten = campaign.beaten.includes(gym ?? "");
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
  const won = badgesWon(campaign, content);
  const next = nextInAWord(campaign, content);
  return [
    { label: "Money", value: `$${campaign.money}` },
    ...(badges.length > 0 ? [{ label: "Badges", value: `${won.length} of ${badges.length}` }] : []),
    ...levelCapFact(campaign, content),
    ...(next ? [{ label: "Next", value: next }] : []),
  ];
}

function nextInAWord(campaign: Campaign, content: Content): string | undefined {
  const stop = nextStop(campaign, content);
  const { command, place = campaign.place } = errandBefore(stop, campaign, content)?.action ?? {};
  if (place !== campaign.place) return nameOf(content.places, place);
  if (command?.type === "talk") return nameOf(content.people ?? [], command.person);
  if (command?.type === "use-item") return nameOf(content.items, command.item);
  if (command?.type === "go") return nameOf(content.places, command.place);
  return stop && (stop.trainer && stop.place.id === campaign.place ? titleOf(stop.trainer) : stop.place.name);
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
