/** A trainer of a pack, with what its entry leaves out filled in. */

import { type Build, freshBuild, type Lineup, lineupOf, NEUTRAL_NATURE, TEAM_SIZE } from "@turnlog/battle";
import { entry, type Random } from "@turnlog/core";
import { perStat } from "@turnlog/formulas";
import type { CampaignRules, Content, Trainer } from "../content/content.ts";
import { withParticulars } from "./creatures.ts";

const USUAL_IV = 15;
const USUAL_BUDGET = 1000;
const PRIZE_PER_LEVEL = 40;
/** Trainers pay only once, so without this a player could run out of money for good. */
export const WILD_PRIZE_PER_LEVEL = 10;
/** The longest name that a battle's side can have. */
const LONGEST_TITLE = 160;

export type TeamMember = Trainer["team"][number];
/** A trainer or a partner. */
export type Battler = NonNullable<Trainer["partner"]>;

export function battlersOf(trainer: Trainer): Battler[] {
  return trainer.partner ? [trainer, trainer.partner] : [trainer];
}

/** All that the entry lists, for any starter. */
export function membersOf({ team, partner }: Pick<Trainer, "team" | "partner">): TeamMember[] {
  return [...team, ...(partner?.team ?? [])];
}

export function fightsDoubles({ doubles = false, partner }: Trainer): boolean {
  return doubles || partner !== undefined;
}

/** `Angler Ode`, or `Twins Ann and Bea`. */
export function titleOf(trainer: Trainer): string {
  const names = battlersOf(trainer).map(({ title, name }) =>
    title === undefined ? name : `${title} ${name}`,
  );
  return [...names.join(" and ")].slice(0, LONGEST_TITLE).join("");
}

/** A pair's creatures take turns, so that one of each leads. */
export function teamOf(trainer: Trainer, starter: string | null): TeamMember[] {
  return battlersOf(trainer)
    .flatMap((battler) => ownTeamOf(battler, starter).map((member, rank) => ({ member, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, TEAM_SIZE)
    .map(({ member }) => member);
}

/** A starter that the team does not provide for, as from a later pack, counts as the first that it does. */
function ownTeamOf({ team }: Battler, starter: string | null): TeamMember[] {
  const provided = team.flatMap(({ if_starter }) => if_starter ?? []);
  const isEither = new Set(provided).size > 1 || provided.length === team.length;
  const taken = isEither && !provided.includes(starter ?? "") ? provided[0] : starter;
  return team.filter(({ if_starter }) => if_starter === undefined || if_starter === taken);
}

export function levelOf(trainer: Pick<Trainer, "team" | "partner">): number {
  return Math.max(1, ...membersOf(trainer).map(({ level }) => level));
}

/** Each of a pair pays their own. */
export function prizeOf(trainer: Trainer): number {
  const perLevel = trainer.wild ? WILD_PRIZE_PER_LEVEL : PRIZE_PER_LEVEL;
  return battlersOf(trainer).reduce(
    (sum, { prize, team }) => sum + (prize ?? perLevel * levelOf({ team })),
    0,
  );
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

export function trainerBuild(member: TeamMember, content: Content, random: Random): Build {
  const species = entry(content.species, member.species);
  const fresh = freshBuild(species, member.level, content, random);
  const usual = { nature: NEUTRAL_NATURE, ivs: perStat(USUAL_IV), ability: species.abilities[0] ?? null };
  return withParticulars({ ...fresh, ...usual }, member);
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
  return {
    ...lineupOf(titleOf(trainer), team, rules),
    ...(bag.length > 0 && { bag }),
    ...(trainer.wild && { wild: true }),
  };
}
