/** Experience, levels, new moves and evolution. */

import { type Build, MAX_FRIENDSHIP, MOST_EFFORT, memberOf, movesOpenTo } from "@turnlog/battle";
import { parseRatio, type Species } from "@turnlog/battle-content";
import { entry, nameOf, type Refusal, refuse, sameJson } from "@turnlog/core";
import {
  eachStat,
  experienceForBeating,
  experienceToBe,
  MAX_LEVEL,
  MOVE_SLOTS,
  type Stats,
} from "@turnlog/formulas";
import type { CampaignRules, Content } from "../content/content.ts";
import { type Companion, partyOf } from "./campaign.ts";
import { levelCapOf } from "./challenges.ts";
import { asMember } from "./creatures.ts";
import type { Draft } from "./draft.ts";

const TRAINER_BONUS = 1.5;
const FRIENDSHIP_PER_LEVEL = 5;

/** The lower a creature's level against the foe's, the more it learns, so that a party evens out by itself. */
function experienceFrom(foe: Build, level: number, rules: CampaignRules): number {
  const gap = (2 * foe.level + 10) / (foe.level + level + 10);
  // A square root, unlike a power, is the same on every machine.
  return experienceForBeating(rules.species(foe.species).data, foe.level) * gap * gap * Math.sqrt(gap);
}

/** Every member of the party learns from every foe, whether it fought, fainted or watched. */
export function shareExperience(draft: Draft, foes: readonly Build[], fromTrainer: boolean): void {
  if (foes.length === 0) return;
  const { rules, content } = draft;
  const party = partyOf(draft.campaign);
  const efforts = party.flatMap(({ number: creature, build }) => {
    const evs = foes.reduce((before, foe) => withEffort(before, rules.species(foe.species).data), build.evs);
    return sameJson(evs, build.evs) ? [] : { creature, evs };
  });
  if (efforts.length > 0) draft.emit({ type: "EffortGained", data: { members: efforts } });
  const factor = parseRatio(content.campaign.experience ?? "1") * (fromTrainer ? TRAINER_BONUS : 1);
  const cap = levelCapOf(draft.campaign, content) ?? MAX_LEVEL;
  const members = party.flatMap(({ number: creature, build, experience }) => {
    const earned = factor * foes.reduce((sum, foe) => sum + experienceFrom(foe, build.level, rules), 0);
    const rate = rules.species(build.species).data.growth_rate;
    // An edited growth rate must not leave it owing experience for the level that it has.
    const before = Math.max(experience, experienceToBe(build.level, rate));
    const total = Math.min(experienceToBe(cap, rate), before + Math.ceil(earned));
    return total > before ? { creature, amount: total - before, total } : [];
  });
  if (members.length > 0) draft.emit({ type: "ExperienceGained", data: { members } });
  for (const { creature } of members) gainLevels(draft, creature);
}

function withEffort(evs: Stats, { effort_points: points }: Species): Stats {
  let room = MOST_EFFORT.total - Object.values(evs).reduce((sum, each) => sum + each, 0);
  return eachStat((stat) => {
    const more = Math.max(0, Math.min(points[stat] ?? 0, MOST_EFFORT.each - evs[stat], room));
    room -= more;
    return evs[stat] + more;
  });
}

function gainLevels(draft: Draft, creature: number): void {
  const before = draft.companion(creature);
  const { build, experience } = before;
  const rate = draft.rules.species(build.species).data.growth_rate;
  let { level } = build;
  while (level < MAX_LEVEL && experience >= experienceToBe(level + 1, rate)) level++;
  if (level === build.level) return;
  const friendship = Math.min(
    MAX_FRIENDSHIP,
    build.friendship + FRIENDSHIP_PER_LEVEL * (level - build.level),
  );
  const figures = figuresAs({ ...build, level }, before, draft.rules);
  draft.emit({ type: "LevelGained", data: { creature, level, ...figures, friendship } });
  learnFrom(build.level + 1, draft, creature);
  while (tryEvolving(draft, creature));
}

/** Growing adds as much to its HP as to its max HP, but wakes nobody who has fainted. */
function figuresAs(grown: Build, companion: Companion, rules: CampaignRules): { stats: Stats; hp: number } {
  const { stats } = memberOf(grown, rules);
  const { health, stats: before } = asMember(companion, rules);
  return { stats, hp: health.hp === 0 ? 0 : Math.max(1, health.hp + stats.hp - before.hp) };
}

/** The moves of its species from this level up to its own. */
function learnFrom(lowest: number, draft: Draft, creature: number): void {
  const { species, level } = draft.companion(creature).build;
  const { learnset } = draft.rules.species(species).data;
  for (let at = lowest; at <= level; at++)
    for (const move of learnset[at] ?? []) learn(draft, creature, move);
}

/** Why it cannot be taught the move. With `isForAnyone`, its species does not matter. */
export function checkLesson(
  move: string,
  { name, species, moves }: Build,
  content: Content,
  isForAnyone = false,
): Refusal | undefined {
  const lesson = nameOf(content.moves, move);
  if (moves.includes(move)) return refuse(`${name} knows ${lesson} already.`);
  const canLearn = isForAnyone || movesOpenTo(entry(content.species, species), content).includes(move);
  return canLearn ? undefined : refuse(`${name} cannot learn ${lesson}.`);
}

export function learn(draft: Draft, creature: number, move: string): undefined {
  const { moves } = draft.companion(creature).build;
  const isOffered = draft.campaign.offers.some((offer) => offer.creature === creature && offer.move === move);
  if (moves.includes(move)) return;
  if (moves.length < MOVE_SLOTS)
    draft.emit({ type: "MoveLearned", data: { creature, move, pp: draft.rules.move(move).data.pp } });
  else if (!isOffered) draft.emit({ type: "MoveOffered", data: { creature, move } });
}

type Evolution = NonNullable<Species["evolves"]>[number];

/** The first way whose needs are met: with `item` used on it, or with none on gaining a level. */
export function evolutionOf(build: Build, content: Content, item?: string): Evolution | undefined {
  return entry(content.species, build.species).evolves?.find(
    ({ level = 1, friendship = 0, knows, gender, item: needed }) =>
      needed === item &&
      build.level >= level &&
      build.friendship >= friendship &&
      (knows === undefined || build.moves.includes(knows)) &&
      (gender === undefined || build.gender === gender),
  );
}

/** It keeps its nickname, and the place of its ability among those of its species. */
export function evolvedBuild(build: Build, into: string, content: Content): Build {
  const [before, after] = [entry(content.species, build.species), entry(content.species, into)];
  const inPlace = (key: "abilities" | "hidden_abilities"): string | undefined =>
    after[key]?.[before[key]?.indexOf(build.ability ?? "") ?? -1];
  const isOrdinary = before.abilities.includes(build.ability ?? "");
  const ability = inPlace(isOrdinary ? "abilities" : "hidden_abilities") ?? after.abilities[0] ?? null;
  return { ...build, species: into, name: build.name === before.name ? after.name : build.name, ability };
}

export function tryEvolving(draft: Draft, creature: number, item?: string): boolean {
  const companion = draft.companion(creature);
  const { build } = companion;
  const way = evolutionOf(build, draft.content, item);
  if (way === undefined) return false;
  const grown = evolvedBuild(build, way.into, draft.content);
  const { species: into, name, ability } = grown;
  const figures = figuresAs(grown, companion, draft.rules);
  draft.emit({ type: "Evolved", data: { creature, from: build.species, into, name, ability, ...figures } });
  for (const move of entry(draft.content.species, into).evolution_moves ?? []) learn(draft, creature, move);
  learnFrom(build.level, draft, creature);
  return true;
}
