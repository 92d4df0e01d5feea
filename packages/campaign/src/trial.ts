/** A save that starts anywhere on the road, as if all before had been played. */

import { type Build, findNamed, freshBuild, TEAM_SIZE, usualMoves } from "@turnlog/battle";
import { isBattleOnly, MAX_MONEY, type Species } from "@turnlog/battle-content";
import { closest, type Entry, entry, type Refusal, refuse, toId } from "@turnlog/core";
import { roadOf } from "./advice/road.ts";
import type { Content, Place, Trainer } from "./content/content.ts";
import { setFlag } from "./story/exchanges.ts";
import { checkSetUp, sceneNamed, scenesByName, setUp } from "./story/preview.ts";
import { playArrival, playScene } from "./story/scenes.ts";
import { challenge, meetWild } from "./world/battles.ts";
import { type Campaign, countIn } from "./world/campaign.ts";
import { newcomerOf } from "./world/creatures.ts";
import type { Draft } from "./world/draft.ts";
import type { Trial } from "./world/events.ts";
import { evolutionOf, evolvedBuild } from "./world/growth.ts";
import { createTrainer, NO_CAMPAIGN, stacksIn } from "./world/opening.ts";
import { nextTrainerAt, placeOfTrainer, startersOf, startOf, wildLevelAt } from "./world/region.ts";
import { levelOf, prizeOf } from "./world/trainers.ts";
import { arrive } from "./world/travel.ts";

const TRIAL_TRAINER = "Tester";

export function trialFrom({ starter, level, against, at, scene, flags, items }: Trial): Trial {
  return {
    ...(starter !== undefined && { starter: toId(starter) }),
    ...(level !== undefined && { level }),
    ...(against !== undefined && { against: toId(against) }),
    ...(at !== undefined && { at: toId(at) }),
    ...(scene !== undefined && { scene: toId(scene) }),
    ...(flags !== undefined && { flags }),
    ...(items !== undefined && { items }),
  };
}

function named<Each extends Entry>(entries: readonly Each[], given: string | undefined): Each | undefined {
  return given === undefined ? undefined : findNamed(entries, given);
}

function checkKnown(noun: string, entries: readonly Entry[], given: string | undefined): Refusal | undefined {
  if (given === undefined || named(entries, given)) return undefined;
  const guess = closest(
    given,
    entries.map(({ id }) => id),
  );
  return refuse(`These packs have no ${noun} "${given}".${guess ? ` Did you mean "${guess}"?` : ""}`);
}

function checkCanBeMet(species: Species | undefined): Refusal | undefined {
  return species && isBattleOnly(species)
    ? refuse(`${species.name} exists only in battle. Name its base, "${species.form_of}".`)
    : undefined;
}

export function startTrial(draft: Draft, options: Trial): Refusal | undefined {
  const { content, rules } = draft;
  const trial = trialFrom(options);
  const refusal =
    checkKnown("species", content.species, trial.starter) ??
    checkKnown("place", content.places, trial.at) ??
    checkKnown("trainer or species", [...content.trainers, ...content.species], trial.against) ??
    checkKnown("scene", scenesByName(content), trial.scene) ??
    checkSetUp(trial, content) ??
    checkCanBeMet(named(content.species, trial.starter)) ??
    checkCanBeMet(named(content.trainers, trial.against) ? undefined : named(content.species, trial.against));
  const start = startOf(content);
  const starter = named(content.species, trial.starter) ?? startersOf(content)[0];
  if (refusal || start === undefined || starter === undefined) return refusal ?? NO_CAMPAIGN;

  const { trainer, place, progress, isOnTheRoad, usualLevel } = settingOf(trial, start, content);
  const wild = trainer ? undefined : named(content.species, trial.against);
  const level = trial.level ?? usualLevel;
  const fresh = freshBuild(starter, level, content, draft.random);
  // Any other species is there to be tried as it is.
  const lead = starter.starter && isOnTheRoad ? grownUp(fresh, content) : fresh;

  draft.emit({ type: "TrialStarted", data: trial });
  createTrainer(draft, TRIAL_TRAINER, start);
  draft.emit({ type: "StarterChosen", data: { species: starter.id, ...newcomerOf(lead, rules) } });
  if (isOnTheRoad) skipTo(draft, progress, level);
  arrive(draft, place);
  setUp(draft, trial);
  const { script } = sceneNamed(trial.scene, content) ?? {};
  if (script) return playScene(draft, script);
  if (trainer) return challenge(draft, trainer);
  return wild ? meetWild(draft, freshBuild(wild, level, content, draft.random)) : playArrival(draft);
}

/** The party's level, the flags and the bag if the trial gives none, or nothing if the packs have no campaign. */
export function usualStartOf(
  trial: Trial,
  content: Content,
): Pick<Setting, "usualLevel" | "progress"> | undefined {
  const start = startOf(content);
  return start && settingOf(trial, start, content);
}

interface Setting {
  readonly trainer: Trainer | undefined;
  readonly place: Place;
  readonly progress: Campaign;
  readonly isOnTheRoad: boolean;
  readonly usualLevel: number;
}

function settingOf({ against, at, scene }: Trial, start: Place, content: Content): Setting {
  const trainer = named(content.trainers, against);
  const home = trainer ? placeOfTrainer(trainer.id, content) : sceneNamed(scene, content)?.place;
  const place = named(content.places, at) ?? home ?? start;
  const progress = progressAt(place, trainer, content);
  const isOnTheRoad = progress.visited.length > 0;
  const opponent = trainer ?? (isOnTheRoad ? nextTrainerAt(place, progress, content) : undefined);
  const level = opponent ? levelOf(opponent) : levelSoFar(progress, content);
  return {
    trainer,
    place,
    progress,
    isOnTheRoad,
    usualLevel: Math.max(content.campaign.starting_level, level),
  };
}

/** How things stand on first coming to the place, or just before the trainer there. */
function progressAt(place: Place, trainer: Trainer | undefined, content: Content): Campaign {
  const posts = roadOf(content);
  const post =
    posts.findLast(
      ({ stop }) => trainer !== undefined && stop?.place === place && stop.trainer === trainer,
    ) ?? posts.find(({ stop }) => stop === undefined || stop.place === place);
  if (post === undefined) throw new RangeError("A road always has an end.");
  return post.before;
}

function levelSoFar({ beaten, visited }: Campaign, { trainers, places }: Content): number {
  const wild = visited.map((id) => wildLevelAt(entry(places, id)));
  return Math.max(1, ...(beaten.length > 0 ? beaten.map((id) => levelOf(entry(trainers, id))) : wild));
}

function skipTo(draft: Draft, { visited, beaten, badges, bag, flags }: Campaign, level: number): void {
  const { content, rules, random, campaign } = draft;
  const places = visited.map((id) => entry(content.places, id));
  const prizes = beaten.reduce((sum, id) => sum + prizeOf(entry(content.trainers, id)), 0);
  const teammates = catchesFrom(places, content).map((species) =>
    newcomerOf(grownUp(freshBuild(species, level, content, random), content), rules),
  );
  draft.emit({
    type: "RoadSkipped",
    data: {
      visited: [...visited],
      healer: places.findLast(({ kind }) => kind === "town")?.id ?? campaign.healer,
      beaten: [...beaten],
      badges: [...badges],
      money: Math.min(MAX_MONEY, campaign.money + prizes),
      bag: stacksIn(bag, content),
      teammates,
    },
  });
  for (const flag of Object.keys(flags).sort()) setFlag(draft, flag, countIn(flags, flag));
}

/** The first species of each route, from the latest back, and then the second of each. */
function catchesFrom(places: readonly Place[], content: Content): Species[] {
  const ranked = places
    .toReversed()
    .flatMap(({ wild = [] }) => wild.map(({ species }, rank) => ({ species, rank })));
  const ids = new Set(ranked.sort((a, b) => a.rank - b.rank).map(({ species }) => species));
  return [...ids].slice(0, TEAM_SIZE - 1).map((id) => entry(content.species, id));
}

function grownUp(build: Build, content: Content): Build {
  const way = evolutionOf(build, content);
  if (way === undefined) return build;
  const moves = usualMoves(entry(content.species, way.into), build.level, content);
  return grownUp({ ...evolvedBuild(build, way.into, content), moves }, content);
}
