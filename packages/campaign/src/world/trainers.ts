/** A trainer of a pack, with what its entry leaves out filled in. */

import { type Build, freshBuild, type Lineup, lineupOf, NEUTRAL_NATURE, TEAM_SIZE } from "@turnlog/battle";
import { entry, type Random } from "@turnlog/core";
import { NO_EFFORT, perStat } from "@turnlog/formulas";
import type { CampaignRules, Content, Trainer } from "../content/content.ts";

const USUAL_IV = 15;
const USUAL_BUDGET = 1000;
const PRIZE_PER_LEVEL = 40;

export function titleOf({ title, name }: Trainer): string {
  return title === undefined ? name : `${title} ${name}`;
}

/** A starter that the team does not provide for, as from a later pack, counts as the first that it does. */
export function teamOf({ team }: Trainer, starter: string | null): Trainer["team"] {
  const provided = team.flatMap(({ if_starter }) => if_starter ?? []);
  const isEither = new Set(provided).size > 1 || provided.length === team.length;
  const taken = isEither && !provided.includes(starter ?? "") ? provided[0] : starter;
  return team
    .filter(({ if_starter }) => if_starter === undefined || if_starter === taken)
    .slice(0, TEAM_SIZE);
}

export function levelOf({ team }: Pick<Trainer, "team">): number {
  return Math.max(1, ...team.map(({ level }) => level));
}

export function prizeOf(trainer: Trainer): number {
  return trainer.prize ?? PRIZE_PER_LEVEL * levelOf(trainer);
}

export function botOf({ bot, badge, budget }: Trainer): {
  readonly bot: NonNullable<Trainer["bot"]>;
  readonly budget: number;
} {
  return { bot: bot ?? (badge === undefined ? "greedy" : "search"), budget: budget ?? USUAL_BUDGET };
}

export function badgesIn({ trainers }: Content): string[] {
  return [...new Set(trainers.flatMap(({ badge }) => badge ?? []))];
}

export function trainerBuild(member: Trainer["team"][number], content: Content, random: Random): Build {
  const species = entry(content.species, member.species);
  const fresh = freshBuild(species, member.level, content, random);
  return {
    ...fresh,
    name: member.name ?? fresh.name,
    gender: member.gender ?? fresh.gender,
    nature: member.nature ?? NEUTRAL_NATURE,
    ivs: { ...perStat(member.iv ?? USUAL_IV), ...member.ivs },
    evs: { ...NO_EFFORT, ...member.evs },
    friendship: member.friendship ?? fresh.friendship,
    ability: member.ability ?? species.abilities[0] ?? null,
    item: member.item ?? null,
    moves: member.moves ?? fresh.moves,
  };
}

export function trainerLineup(
  trainer: Trainer,
  starter: string | null,
  rules: CampaignRules,
  random: Random,
): Lineup {
  const team = teamOf(trainer, starter).map((member) => trainerBuild(member, rules.content, random));
  const { items = [] } = trainer;
  const bag = [...new Set(items)].map((item) => ({
    item,
    count: items.filter((each) => each === item).length,
  }));
  return { ...lineupOf(titleOf(trainer), team, rules), ...(bag.length > 0 && { bag }) };
}
