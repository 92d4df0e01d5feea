/** What a scene gives, takes, trades and teaches. */
import { type Build, freshBuild } from "@turnlog/battle";
import { entry, type Refusal, refuse, toId } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import type { Content } from "../content/content.ts";
import type { Particulars } from "../content/creature.ts";
import type { Step } from "../content/steps.ts";
import { MAX_COUNTER, MAX_STACK } from "../content/tests.ts";
import { gainMoney } from "../world/battles.ts";
import {
  type Campaign,
  type Companion,
  canFight,
  companionsOf,
  countIn,
  flagIn,
  partyOf,
  roomFor,
} from "../world/campaign.ts";
import { newcomerOf, withParticulars } from "../world/creatures.ts";
import type { Draft } from "../world/draft.ts";
import type { WorldData } from "../world/events.ts";
import { checkLesson, learn } from "../world/growth.ts";
import { replaceMove } from "../world/party.ts";
import { countOwned } from "../world/tests.ts";

type WrittenCreature = Particulars & { readonly species: string; readonly level?: number };

export function setFlag(draft: Draft, name: string, to: number): void {
  const value = Math.max(0, Math.min(MAX_COUNTER, to));
  if (value !== flagIn(draft.campaign, name))
    draft.emit({ type: "FlagSet", data: { flag: toId(name), value } });
}

export function buildOf({ content, random }: Draft, written: WrittenCreature, usualLevel?: number): Build {
  const level = written.level ?? usualLevel ?? content.campaign.starting_level;
  return withParticulars(
    freshBuild(entry(content.species, written.species), level, content, random),
    written,
  );
}

export function give(draft: Draft, gift: NonNullable<Step["give"]>): void {
  const { species, item, count = 1, money = 0 } = gift;
  const fitting = Math.min(count, MAX_STACK - countIn(draft.campaign.bag, item ?? ""));
  if (species !== undefined) welcome(draft, buildOf(draft, { ...gift, species }));
  else if (item !== undefined && fitting > 0)
    draft.emit({ type: "ItemReceived", data: { item, count: fitting, how: "gift" } });
  gainMoney(draft, money);
}

function welcome(draft: Draft, build: Build): void {
  draft.emit({
    type: "CreatureReceived",
    data: { ...newcomerOf(build, draft.rules), to: roomFor(draft.campaign) },
  });
}

export function needsPick({ take, trade, teach }: Step): boolean {
  return (take?.species ?? trade ?? teach) !== undefined;
}

/** Why this member of the party cannot be picked for the step. */
export function checkPick(
  { take, trade, teach }: Step,
  companion: Companion,
  campaign: Campaign,
  content: Content,
): Refusal | undefined {
  const { build } = companion;
  if (teach) return checkLesson(teach.move, build, content, teach.anyone);
  const wanted = entry(content.species, take?.species ?? trade?.give ?? build.species);
  if (build.species !== wanted.id) return refuse(`${build.name} is no ${wanted.name}.`);
  const leavesNobody = take && !partyOf(campaign).some((other) => other !== companion && canFight(other));
  return leavesNobody ? refuse("Somebody in the party must be able to fight.") : undefined;
}

/** The first thing that a `take`, `trade` or `teach` needs and the player does not have. */
export function lackFor(step: Step, campaign: Campaign, content: Content): WorldData<"Lacked"> | undefined {
  const { item, count = 1, money = 0, species = step.trade?.give } = step.take ?? {};
  if (item !== undefined && countOwned(item, campaign) < count) return { item: { item, count } };
  if (campaign.money < money) return { money };
  if (!needsPick(step) || partyOf(campaign).some((each) => !checkPick(step, each, campaign, content)))
    return undefined;
  return step.teach ? { move: step.teach.move } : { species };
}

/** The item and the money of a `take`, which the player must have. */
export function pay(draft: Draft, { item, count = 1, money }: NonNullable<Step["take"]>): void {
  if (item !== undefined) {
    const holders = companionsOf(draft.campaign).filter(({ build }) => build.item === item);
    for (const { number: creature } of holders.slice(
      0,
      Math.max(0, count - countIn(draft.campaign.bag, item)),
    ))
      draft.emit({ type: "HeldItemChanged", data: { creature, item: null } });
    draft.emit({ type: "ItemTaken", data: { item, count } });
  }
  if (money !== undefined)
    draft.emit({ type: "MoneyPaid", data: { amount: money, money: draft.campaign.money - money } });
}

/** Does the step with the creature that was picked for it. */
export function exchange(draft: Draft, step: Step, picked: Companion, forget?: string): Refusal | undefined {
  const { take, trade, teach } = step;
  const { number: creature, build } = picked;
  const refusal = checkPick(step, picked, draft.campaign, draft.content);
  if (refusal) return refusal;
  if (teach && build.moves.length < MOVE_SLOTS) return learn(draft, creature, teach.move);
  if (teach) {
    if (forget === undefined) return refuse(`${build.name} knows four moves, and must forget one.`);
    return replaceMove(draft, { creature, move: teach.move }, forget);
  }
  if (take) pay(draft, take);
  draft.emit({ type: "CreatureLeft", data: { creature, how: take ? "given" : "traded", foe: null } });
  if (trade && !take) welcome(draft, buildOf(draft, trade.get, build.level));
  return undefined;
}
