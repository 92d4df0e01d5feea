/** How an adventure starts. */

import type { Stack } from "@turnlog/battle";
import { freshBuild } from "@turnlog/battle";
import { checkName, nameOf, type Refusal, refuse } from "@turnlog/core";
import { CHALLENGES, type Challenge } from "../content/challenges.ts";
import type { Content, Place } from "../content/content.ts";
import { type Counts, countIn } from "./campaign.ts";
import { newcomerOf } from "./creatures.ts";
import type { Draft } from "./draft.ts";
import { hasCampaign, startersOf, startOf } from "./region.ts";
import { arrive, placeOf } from "./travel.ts";

export const NO_CAMPAIGN: Refusal = refuse(
  'These packs have no campaign, which needs "places" and a species with "starter: true". `turnlog battle` plays them.',
);

export function nameTrainer(draft: Draft, name: string): Refusal | undefined {
  const start = startOf(draft.content);
  if (start === undefined || !hasCampaign(draft.content)) return NO_CAMPAIGN;
  return checkName(name) ?? createTrainer(draft, name, start);
}

export function createTrainer(draft: Draft, name: string, start: Place): undefined {
  const { money, bag } = draft.content.campaign;
  draft.emit({
    type: "TrainerCreated",
    data: { name, place: start.id, money, bag: stacksIn(bag, draft.content) },
  });
}

/** In the order of the table of items, since a map has no order that a log keeps. */
export function stacksIn(bag: Counts, { items }: Content): Stack[] {
  return items.map(({ id }) => ({ item: id, count: countIn(bag, id) })).filter(({ count }) => count > 0);
}

export function takeChallenges(draft: Draft, taken: readonly Challenge[]): Refusal | undefined {
  if (!hasCampaign(draft.content)) return NO_CAMPAIGN;
  const challenges = CHALLENGES.map(({ id }) => id).filter((id) => taken.includes(id));
  return draft.emit({ type: "ChallengesTaken", data: { challenges } });
}

export function chooseStarter(draft: Draft, id: string): Refusal | undefined {
  const { content, rules, random } = draft;
  const species = startersOf(content).find((each) => each.id === id);
  if (species === undefined) return refuse(`${nameOf(content.species, id)} is not one of the starters.`);
  const { challenges = [] } = content.campaign;
  if (challenges.some((each) => !draft.campaign.challenges.includes(each)))
    takeChallenges(draft, [...draft.campaign.challenges, ...challenges]);
  const build = freshBuild(species, content.campaign.starting_level, content, random);
  draft.emit({ type: "StarterChosen", data: { species: id, ...newcomerOf(build, rules) } });
  return arrive(draft, placeOf(draft.campaign, content));
}
