/** What the challenges forbid. */
import { findEntry } from "@turnlog/core";
import type { Content, Item } from "../content/content.ts";
import { type Campaign, canFight, partyOf } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import { isLeader, trainersInRegion } from "./region.ts";
import { badgesWon } from "./tests.ts";
import { levelOf } from "./trainers.ts";

/** The lower of the pack's cap and the challenge's, if there is either. */
export function levelCapOf(campaign: Campaign, content: Content): number | undefined {
  const caps = [
    content.campaign.level_caps?.[badgesWon(campaign, content).length],
    campaign.challenges.includes("level-cap") ? levelOfNextLeader(campaign, content) : undefined,
  ].flatMap((cap) => cap ?? []);
  return caps.length > 0 ? Math.min(...caps) : undefined;
}

/** A weaker leader who has been passed by does not hold the party back. */
function levelOfNextLeader({ beaten }: Campaign, content: Content): number | undefined {
  const leaders = trainersInRegion(content).filter((trainer) => isLeader(trainer, content));
  const passed = Math.max(0, ...leaders.filter(({ id }) => beaten.includes(id)).map(levelOf));
  return leaders
    .filter(({ id }) => !beaten.includes(id))
    .map(levelOf)
    .sort((a, b) => a - b)
    .find((level) => level >= passed);
}

export function isAllowedInBattle({ use }: Item, campaign: Campaign): boolean {
  if (use?.kind !== "medicine" || campaign.challenges.includes("no-items")) return false;
  return use.revive === undefined || !isNuzlocke(campaign);
}

function isNuzlocke({ challenges }: Campaign): boolean {
  return challenges.includes("nuzlocke");
}

/** Whether a wild creature met at this place could be caught, or else the place has had its chance. */
export function canCatchAt(place: string, campaign: Campaign): boolean {
  return !isNuzlocke(campaign) || !campaign.hunted.includes(place);
}

/** To look for one species would be to choose what a Nuzlocke leaves to chance. */
export function canTrackAt(place: string, campaign: Campaign): boolean {
  return !isNuzlocke(campaign) || campaign.hunted.includes(place);
}

/** Nothing outside a Nuzlocke. No chance is used up before the player has had a ball, or by a species already had. */
export function isCatchable(species: string, campaign: Campaign, content: Content): boolean | undefined {
  if (!isNuzlocke(campaign)) return undefined;
  const hasHadBall = Object.keys(campaign.bag).some(
    (id) => findEntry(content.items, id)?.use?.kind === "ball",
  );
  return hasHadBall && canCatchAt(campaign.place, campaign) && !campaign.owned.includes(species);
}

export function loseTheFainted(draft: Draft, foe: string): void {
  if (!isNuzlocke(draft.campaign)) return;
  for (const { number: creature } of partyOf(draft.campaign).filter((each) => !canFight(each)))
    draft.emit({ type: "CreatureLeft", data: { creature, how: "lost", foe } });
}
