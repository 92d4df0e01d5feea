/** The order in which a region is best played: for the player's next step, for trials, and for checking a pack. */
import type { Content, Place, Trainer } from "../content/content.ts";
import { type Campaign, countIn, withMore } from "./campaign.ts";
import { stacksIn } from "./opening.ts";
import { canReach, hasHad, type Keys, nextTrainerAt, trainersAt, waysFrom, wildLevelAt } from "./region.ts";
import { levelOf } from "./trainers.ts";

export type RoadProgress = Keys & Pick<Campaign, "place" | "defeats">;

/** A place that is new, or has a trainer left. */
export interface Stop {
  readonly place: Place;
  readonly trainer: Trainer | undefined;
}

/** An ordinary trainer at a place that has been begun comes first, and otherwise the lowest level does. */
export function nextStop(progress: RoadProgress, content: Content): Stop | undefined {
  const { visited, defeats } = progress;
  const rated = content.places.flatMap((place) => {
    const trainer = nextTrainerAt(place, progress, content);
    const isVisited = visited.includes(place.id);
    if ((isVisited && !trainer) || !canReach(place.id, progress, content)) return [];
    const isBegun = isVisited && trainer?.badge === undefined && countIn(defeats, trainer?.id ?? "") === 0;
    const level = trainer ? levelOf(trainer) : wildLevelAt(place);
    return { place, trainer, isBegun, level, isHere: place.id === progress.place };
  });
  const [first] = rated.sort(
    (a, b) =>
      Number(b.isBegun) - Number(a.isBegun) || a.level - b.level || Number(b.isHere) - Number(a.isHere),
  );
  return first && { place: first.place, trainer: first.trainer };
}

/** An item that is for sale in a visited town, and that a way from a visited place still needs. */
export function keyOnSale(
  progress: RoadProgress,
  content: Content,
): { readonly item: string; readonly place: Place } | undefined {
  const { visited } = progress;
  const needed = visited.flatMap((id) => waysFrom(id, content).flatMap(({ gate }) => gate.item ?? []));
  for (const item of needed.filter((id) => !hasHad(id, progress, content))) {
    const place = content.places.find(({ id, shop }) => visited.includes(id) && shop?.includes(item));
    if (place) return { item, place };
  }
  return undefined;
}

export interface Milepost {
  /** How things stand just before the stop. */
  readonly before: RoadProgress;
  readonly stop: Stop | undefined;
}

/** The whole region as played by somebody who never loses. The last post has no stop, and all that can be had. */
export function* road(start: Place, content: Content): Generator<Milepost> {
  const bag = Object.fromEntries(
    stacksIn(content.campaign.bag, content).map(({ item, count }) => [item, count]),
  );
  let progress: RoadProgress = { place: start.id, visited: [], beaten: [], badges: [], defeats: {}, bag };
  let stop: Stop | undefined = { place: start, trainer: nextTrainerAt(start, progress, content) };
  while (stop) {
    yield { before: progress, stop };
    progress = passing(stop, progress);
    for (let key = keyOnSale(progress, content); key; key = keyOnSale(progress, content))
      progress = { ...progress, bag: withMore(progress.bag, key.item, 1) };
    stop = nextStop(progress, content);
  }
  yield { before: progress, stop };
}

/** One step: arriving at a new place, or else beating its next trainer. */
function passing({ place, trainer }: Stop, progress: RoadProgress): RoadProgress {
  const { visited, beaten, badges } = progress;
  const isNew = !visited.includes(place.id);
  const gains = (isNew ? place.finds : trainer?.reward) ?? [];
  const bag = gains.reduce((before, { item, count }) => withMore(before, item, count), progress.bag);
  const moved = { ...progress, place: place.id, bag };
  if (isNew || trainer === undefined) return { ...moved, visited: [...visited, place.id] };
  return { ...moved, beaten: [...beaten, trainer.id], badges: badges.concat(trainer.badge ?? []) };
}

export function placeOfTrainer(trainer: string, { places }: Content): Place | undefined {
  return places.find((place) => trainersAt(place).includes(trainer));
}
