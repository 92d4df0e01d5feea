/** Whether a story's tests hold for a player. */
import { entry, toLooseId } from "@turnlog/core";
import type { Content, Quest } from "../content/content.ts";
import { type Counter, MAX_COUNTER, type Somebody, type Test } from "../content/tests.ts";
import {
  type Campaign,
  type Companion,
  companionsOf,
  countIn,
  flagIn,
  hasSeen,
  partyOf,
} from "./campaign.ts";
import { badgesIn } from "./trainers.ts";

/** With no test it holds, and of several, any one will do. */
export function holds(tests: readonly Test[] | undefined, campaign: Campaign, content: Content): boolean {
  return tests === undefined || tests.some((test) => passes(test, campaign, content));
}

function passes(test: Test, campaign: Campaign, content: Content): boolean {
  const { flag = [], counter = [], has = [], badge = [], beaten = [], visited = [] } = test;
  const { money = 0, badges, starter, party = [], seen = [], caught = [], dex = 0, not = [] } = test;
  return (
    flag.every((name) => flagIn(campaign, name) > 0) &&
    counter.every((each) => isWithin(flagIn(campaign, each.name), boundsOf(each))) &&
    has.every(({ item, count }) => countOwned(item, campaign) >= count) &&
    campaign.money >= money &&
    badge.every((name) => hasBadge(name, campaign, content)) &&
    (badges === undefined || badgesWon(campaign, content).length >= badges) &&
    beaten.every((id) => campaign.beaten.includes(id)) &&
    visited.every((id) => campaign.visited.includes(id)) &&
    (starter === undefined || starter === campaign.starter) &&
    party.every((wanted) => partyOf(campaign).some((each) => fits(each, wanted, content))) &&
    seen.every((id) => hasSeen(campaign, id)) &&
    caught.every((id) => campaign.owned.includes(id)) &&
    campaign.owned.length >= dex &&
    !holds(not, campaign, content)
  );
}

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

export function boundsOf({ at_least, at_most }: Counter): Bounds {
  return { least: at_least ?? Number(at_most === undefined), most: at_most ?? MAX_COUNTER };
}

function isWithin(value: number, { least, most }: Bounds): boolean {
  return least <= value && value <= most;
}

/** In the bag or held, so that handing an item to a creature hides it from nobody. */
export function countOwned(item: string, campaign: Campaign): number {
  return (
    countIn(campaign.bag, item) + companionsOf(campaign).filter(({ build }) => build.item === item).length
  );
}

function fits(
  { build }: Companion,
  { species, type, level = 1, knows }: Somebody,
  content: Content,
): boolean {
  return (
    (species === undefined || build.species === species) &&
    (type === undefined || entry(content.species, build.species).types.includes(type)) &&
    build.level >= level &&
    (knows === undefined || build.moves.includes(knows))
  );
}

export function sameBadge(one: string, other: string): boolean {
  return toLooseId(one) === toLooseId(other);
}

/** A save may have adopted edited packs, and no trainer gives twice. So it has what those whom it has beaten give now. */
export function hasBadge(badge: string, { badges, beaten }: Campaign, { trainers }: Content): boolean {
  const isIt = (other: string | undefined): boolean => other !== undefined && sameBadge(other, badge);
  return badges.some(isIt) || trainers.some((each) => isIt(each.badge) && beaten.includes(each.id));
}

export function badgesWon(campaign: Campaign, content: Content): string[] {
  return badgesIn(content).filter((badge) => hasBadge(badge, campaign, content));
}

export function questsOf(campaign: Campaign, content: Content): Quest[] {
  return (content.quests ?? []).filter((quest) => holds(quest.if, campaign, content));
}
