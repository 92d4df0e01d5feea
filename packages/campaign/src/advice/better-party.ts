/** Who should be in the party. The bot plays with the guide book open: it knows the next leader's team. */

import { type Build, type SpeciesRule, TEAM_SIZE, type TypeRule, usualMoves } from "@turnlog/battle";
import type { Species } from "@turnlog/battle-content";
import { entry } from "@turnlog/core";
import type { CampaignRules, Content, Trainer } from "../content/content.ts";
import { type Campaign, canFight, companionsOf } from "../world/campaign.ts";
import { isLeader } from "../world/region.ts";
import { levelOf, teamOf } from "../world/trainers.ts";

type Candidate = Pick<Build, "species" | "level" | "moves">;

/** What a doubling of damage, dealt or spared, adds to a creature's worth. */
const PER_EDGE = 0.15;
/** For each teammate that shares a type. */
const SAMENESS = 0.85;
/** A catch costs a ball and a battle, so it must be clearly better than what it replaces. */
const NEWCOMER_DISCOUNT = 0.9;

export function chart(type: TypeRule, { types }: SpeciesRule): number {
  return types.reduce((product, { index }) => product * (type.against[index] ?? 1), 1);
}

/** By types alone: 1 if it hits twice as hard as usual or is hit half as hard, and below 0 for the opposite. */
function edgeOver(foe: string, { species, moves }: Candidate, rules: CampaignRules): number {
  const [own, other] = [rules.species(species), rules.species(foe)];
  const attacks = moves.map(rules.move).filter(({ category }) => category !== "status");
  const dealt = Math.max(0.25, ...attacks.map(({ type }) => chart(type, other)));
  const taken = Math.max(0.25, ...other.types.map((type) => chart(type, own)));
  return Math.log2(dealt / taken);
}

function totalOf({ base_stats }: Species): number {
  return Object.values(base_stats).reduce((sum, stat) => sum + stat, 0);
}

/** What it will grow into by levels alone. */
function finalFormOf(species: Species, content: Content): Species {
  const way = species.evolves?.find(({ item }) => item === undefined);
  return way ? finalFormOf(entry(content.species, way.into), content) : species;
}

function worthAgainst(foes: readonly string[], candidate: Candidate, rules: CampaignRules): number {
  const { data } = rules.species(candidate.species);
  const edge = foes.reduce((sum, foe) => sum + edgeOver(foe, candidate, rules), 0) / Math.max(1, foes.length);
  const promise = 2 * totalOf(data) + totalOf(finalFormOf(data, rules.content));
  return promise * (candidate.level + 5) * (1 + PER_EDGE * edge);
}

/** The species of the weakest leader who is still unbeaten. */
function nextLeadersTeam({ beaten, starter }: Campaign, content: Content): string[] {
  const [leader] = content.trainers
    .filter((each) => isLeader(each, content) && !beaten.includes(each.id))
    .sort((a, b) => levelOf(a) - levelOf(b));
  return leader ? teamOf(leader, starter).map(({ species }) => species) : [];
}

/** The indexes of the best six, where `discounted` counts for a little less than it is worth. */
function bestSix(
  all: readonly Candidate[],
  campaign: Campaign,
  rules: CampaignRules,
  discounted?: Candidate,
): number[] {
  const foes = nextLeadersTeam(campaign, rules.content);
  let left = all.map((candidate, index) => ({
    index,
    types: rules.species(candidate.species).types,
    worth: worthAgainst(foes, candidate, rules) * (candidate === discounted ? NEWCOMER_DISCOUNT : 1),
  }));
  const chosen: number[] = [];
  while (chosen.length < TEAM_SIZE) {
    const [best, ...others] = left.sort((a, b) => b.worth - a.worth || a.index - b.index);
    if (best === undefined) break;
    chosen.push(best.index);
    left = others.map((each) =>
      each.types.some((type) => best.types.includes(type)) ? { ...each, worth: each.worth * SAMENESS } : each,
    );
  }
  return chosen;
}

/** The party after one change that a menu offers, on the way to the best one. Nothing once it is there. */
export function betterParty(
  campaign: Campaign,
  trainer: Trainer | undefined,
  rules: CampaignRules,
): number[] | undefined {
  const { party } = campaign;
  const best = bestParty(campaign, trainer, rules);
  // The lead can fight, and joins first, so the party is never left with nobody who can.
  const newcomer = best.find((number) => !party.includes(number));
  const leaver = party.findIndex((number) => !best.includes(number));
  if (newcomer !== undefined)
    return party.length < TEAM_SIZE ? [...party, newcomer] : party.with(leaver, newcomer);
  const [lead] = best;
  return lead === undefined || lead === party[0]
    ? undefined
    : [lead, ...party.filter((each) => each !== lead)];
}

/** Led by whoever suits the first creature of `trainer`. It never depends on the party as it is, so it settles. */
function bestParty(campaign: Campaign, trainer: Trainer | undefined, rules: CampaignRules): number[] {
  const { starter } = campaign;
  const companions = companionsOf(campaign);
  const builds = companions.map(({ build }) => build);
  const six = bestSix(builds, campaign, rules).flatMap((index) => companions[index] ?? []);
  const first = trainer
    ? teamOf(trainer, starter)
        .slice(0, 1)
        .map(({ species }) => species)
    : [];
  const [lead] = six
    .filter(canFight)
    .sort((a, b) => worthAgainst(first, b.build, rules) - worthAgainst(first, a.build, rules));
  if (lead === undefined) return [...campaign.party];
  const others = six.filter((each) => each !== lead).map(({ number }) => number);
  return [lead.number, ...others.sort((a, b) => a - b)];
}

/** It is of a new family, and would earn a place in the party. */
export function isWanted(species: string, level: number, campaign: Campaign, rules: CampaignRules): boolean {
  const { content } = rules;
  const builds = companionsOf(campaign).map(({ build }) => build);
  const { data } = rules.species(species);
  const family = finalFormOf(data, content);
  if (builds.some((build) => finalFormOf(rules.species(build.species).data, content) === family))
    return false;
  const wild = { species, level, moves: usualMoves(data, level, content) };
  return bestSix([...builds, wild], campaign, rules, wild).includes(builds.length);
}
