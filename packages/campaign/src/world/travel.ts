import { entry, findEntry, nameOf, type Refusal, refuse } from "@turnlog/core";
import type { Content, Place } from "../content/content.ts";
import { type Campaign, toldTo } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import { approachesTo, canReach, needsOf } from "./region.ts";

export function placeOf({ place }: Campaign, content: Content): Place {
  return entry(content.places, place);
}

/** Why the player cannot go there. */
export function checkWay(to: string, campaign: Campaign, content: Content): Refusal | undefined {
  if (!findEntry(content.places, to)) return refuse(`There is no place "${to}".`);
  const name = nameOf(content.places, to);
  if (to === campaign.place) return refuse(`You are at ${name} already.`);
  if (canReach(to, campaign, content)) return undefined;
  const [way] = approachesTo(to, campaign.visited, content);
  if (way === undefined) return refuse(`You have not found the way to ${name} yet.`);
  const closed = toldTo(campaign, way.gate.closed ?? "");
  const needs = needsOf(way.gate, campaign, content);
  if (needs === "") return refuse(closed.trim() || `The way to ${name} is closed for now.`);
  return refuse(`${closed.trim()} The way to ${name} needs ${needs}.`.trim());
}

export function go(draft: Draft, to: string): Refusal | undefined {
  return checkWay(to, draft.campaign, draft.content) ?? arrive(draft, entry(draft.content.places, to));
}

/** To a town and straight back, so that no scene is played at either. */
export function heal(draft: Draft): Refusal | undefined {
  const { campaign, content } = draft;
  const town = healingTown(campaign, content);
  if (town === undefined) return refuse("There is no town to go back to from here.");
  return arrive(draft, town) ?? arrive(draft, placeOf(campaign, content));
}

export function arrive(draft: Draft, { id, kind, finds = [] }: Place): undefined {
  const isFirst = !draft.campaign.visited.includes(id);
  draft.emit({ type: "PlaceEntered", data: { place: id } });
  for (const { item, count } of isFirst ? finds : [])
    draft.emit({ type: "ItemReceived", data: { item, count, how: "found" } });
  if (kind === "town") draft.emit({ type: "PartyHealed", data: {} });
}

/** The last town, or the start if there has been none. If an edit of the packs has removed that, right here. */
export function healerOf(campaign: Campaign, content: Content): Place {
  return findEntry(content.places, campaign.healer) ?? placeOf(campaign, content);
}

/** Where the party can be healed, unless it is there. */
export function healingTown(campaign: Campaign, content: Content): Place | undefined {
  if (placeOf(campaign, content).kind === "town") return undefined;
  return [healerOf(campaign, content), ...content.places].find(
    ({ id, kind }) => kind === "town" && canReach(id, campaign, content),
  );
}
