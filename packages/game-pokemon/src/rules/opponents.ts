import { entry, type Random } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import type { Content, Leader } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";
import type { Campaign } from "../model/state.ts";
import { makeCreature, sendOut } from "./creature.ts";

export function trainingOpponent({ creature, trial }: Campaign, content: Content, random: Random): Combatant {
  const { trainer, levels_below, levels_above } = content.training;
  if (trial?.against !== undefined) {
    return sendOut(
      trainer,
      makeCreature(entry(content.species, trial.against), creature.level, random),
      content,
    );
  }
  const species = random.pick(content.species.filter((each) => each.wild));
  const level = random.int(
    Math.max(1, creature.level - levels_below),
    Math.min(MAX_LEVEL, creature.level + levels_above),
  );
  return sendOut(trainer, makeCreature(species, level, random), content);
}

export function leaderOpponent(leader: Leader, content: Content, random: Random): Combatant {
  const creature = makeCreature(entry(content.species, leader.species), leader.level, random);
  return sendOut(leader.name, { ...creature, moves: leader.moves ?? creature.moves }, content);
}

export function unbeatenLeaders(beaten: readonly string[], content: Content): Leader[] {
  return inOrder(content.leaders).filter(({ id }) => !beaten.includes(id));
}

/** The first leader not yet beaten, or else the last. */
export function nextLeader(beaten: readonly string[], content: Content): Leader {
  return unbeatenLeaders(beaten, content)[0] ?? inOrder(content.leaders).reduce((_, later) => later);
}

function inOrder(leaders: readonly Leader[]): Leader[] {
  const rank = (leader: Leader): number => leader.order ?? Number.MAX_VALUE;
  return leaders.toSorted((a, b) => rank(a) - rank(b));
}
