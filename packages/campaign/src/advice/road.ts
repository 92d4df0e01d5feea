/** The order in which a region is best played: for the player's next step, and for trials. */
import { MAX_MONEY } from "@turnlog/battle-content";
import { perContent } from "@turnlog/core";
import type { Content, Place, Trainer } from "../content/content.ts";
import { scriptsOf } from "../content/scripts.ts";
import { type Campaign, countIn, partyOf, withMore } from "../world/campaign.ts";
import { newCampaign } from "../world/evolve.ts";
import { stacksIn } from "../world/opening.ts";
import {
  canReach,
  hasHad,
  nextTrainerAt,
  startersOf,
  startOf,
  stockAt,
  waysFrom,
  wildLevelAt,
} from "../world/region.ts";
import { levelOf } from "../world/trainers.ts";
import { imagined, isReadyToFight, nextMove } from "./story.ts";

/** Of a story's moves between two stops. */
const MOST_ERRANDS = 1000;
/** A trainer who is further above the party is left for later, wherever they stand. */
const LEVELS_IN_REACH = 5;

/** A place that is new, or has a trainer left. */
export interface Stop {
  readonly place: Place;
  readonly trainer: Trainer | undefined;
  readonly level: number;
}

/** An ordinary trainer at a place that has been begun comes first, and otherwise the lowest level does. */
export function nextStop(campaign: Campaign, content: Content): Stop | undefined {
  const { visited, defeats } = campaign;
  const levels = partyOf(campaign).map(({ build }) => build.level);
  const reach = levels.length > 0 ? Math.max(...levels) + LEVELS_IN_REACH : Number.POSITIVE_INFINITY;
  const rated = content.places.flatMap((place) => {
    const trainer = nextTrainerAt(place, campaign, content);
    const isVisited = visited.includes(place.id);
    if ((isVisited && !trainer) || !canReach(place.id, campaign, content)) return [];
    const mayRefuse = isVisited && trainer?.on_challenge;
    if (mayRefuse && !isReadyToFight(trainer, campaign, content)) return [];
    const level = trainer ? levelOf(trainer) : wildLevelAt(place);
    const isOrdinary = trainer?.badge === undefined && level <= reach;
    const isBegun = isVisited && isOrdinary && countIn(defeats, trainer?.id ?? "") === 0;
    return { place, trainer, isBegun, level, isHere: place.id === campaign.place };
  });
  const [first] = rated.sort(
    (a, b) =>
      Number(b.isBegun) - Number(a.isBegun) || a.level - b.level || Number(b.isHere) - Number(a.isHere),
  );
  return first && { place: first.place, trainer: first.trainer, level: first.level };
}

/** An item that is for sale in a visited place, and that a way from a visited place still needs. */
export function keyOnSale(
  campaign: Campaign,
  content: Content,
): { readonly item: string; readonly place: Place } | undefined {
  const { visited } = campaign;
  const needed = visited.flatMap((id) => waysFrom(id, content).flatMap(({ gate }) => gate.item ?? []));
  for (const item of needed.filter((id) => !hasHad(id, campaign, content))) {
    const place = content.places.find(
      (each) => visited.includes(each.id) && stockAt(each, campaign, content).includes(item),
    );
    if (place) return { item, place };
  }
  return undefined;
}

export interface Milepost {
  /** How things stand just before the stop, but for the party. */
  readonly before: Campaign;
  readonly stop: Stop | undefined;
}

/** A campaign before its first step, with no party and no lack of money. */
export function unplayed(content: Content): Campaign {
  const bag = stacksIn(content.campaign.bag, content);
  const campaign = newCampaign({ name: "", place: startOf(content)?.id ?? "", money: MAX_MONEY, bag }, null);
  return { ...campaign, starter: startersOf(content)[0]?.id ?? null };
}

/** The whole region as played by somebody who never loses. The last post has no stop, and all that can be had. */
export const roadOf: (content: Content) => readonly Milepost[] = perContent((content: Content) => {
  const start = startOf(content);
  const posts: Milepost[] = [];
  let before = unplayed(content);
  let stop: Stop | undefined = start && {
    place: start,
    trainer: nextTrainerAt(start, before, content),
    level: 0,
  };
  while (stop) {
    posts.push({ before, stop });
    before = afterErrands(passing(stop, before, content), content);
    stop = nextStop(before, content);
  }
  return [...posts, { before, stop }];
});

/** One step: arriving at a new place, or else beating its next trainer. */
function passing({ place, trainer }: Stop, before: Campaign, content: Content): Campaign {
  const { visited, beaten, badges } = before;
  const isNew = !visited.includes(place.id) || trainer === undefined;
  const gains = (isNew ? place.finds : trainer.reward) ?? [];
  const bag = gains.reduce((had, { item, count }) => withMore(had, item, count), before.bag);
  const plain = isNew
    ? { ...before, place: place.id, bag, visited: [...visited, place.id] }
    : {
        ...before,
        place: place.id,
        bag,
        beaten: [...beaten, trainer.id],
        badges: badges.concat(trainer.badge ?? []),
      };
  if (scriptsOf(content).length === 0) return plain;
  const step = isNew
    ? ({ type: "go", place: place.id } as const)
    : ({ type: "challenge", trainer: trainer.id } as const);
  const command = visited.length === 0 ? ({ type: "choose-starter", species: "" } as const) : step;
  const told = imagined(
    command,
    { ...before, place: place.id, ...(visited.length === 0 && { bag: {} }) },
    content,
  );
  const hasPassed = isNew ? told.visited.includes(place.id) : told.beaten.includes(trainer.id);
  return hasPassed ? told : plain;
}

/** Buys what opens ways, and where the road still goes no further, does what the story asks. */
function afterErrands(from: Campaign, content: Content): Campaign {
  let campaign = from;
  for (let errands = 0; errands < MOST_ERRANDS; errands++) {
    const key = keyOnSale(campaign, content);
    const move = key || nextStop(campaign, content) ? undefined : nextMove(campaign, content);
    if (key) campaign = { ...campaign, bag: withMore(campaign.bag, key.item, 1) };
    else if (move) campaign = imagined(move.action.command, campaign, content);
    else break;
  }
  return campaign;
}
