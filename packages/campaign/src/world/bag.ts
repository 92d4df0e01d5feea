/** Shops, and items outside battle. Each `check` says why something cannot be done, for rules and prompts alike. */

import { treat } from "@turnlog/battle";
import { MAX_MONEY } from "@turnlog/battle-content";
import { findEntry, type Refusal, refuse, withArticle } from "@turnlog/core";
import type { CampaignRules, Content, Item } from "../content/content.ts";
import { stepAt } from "../content/scripts.ts";
import { MAX_STACK } from "../content/tests.ts";
import { type Campaign, type Companion, countIn } from "./campaign.ts";
import { asMember } from "./creatures.ts";
import type { Draft } from "./draft.ts";
import { checkLesson, evolutionOf, learn, tryEvolving } from "./growth.ts";
import { stockAt } from "./region.ts";
import { placeOf } from "./travel.ts";

/** How many of an item menus offer to buy or sell at once. */
export const AMOUNTS: readonly number[] = [1, 3, 5, 10];

export interface ItemStack {
  readonly item: Item;
  readonly count: number;
}

/** In the order in which they were first had. */
export function stacksOf({ bag }: Campaign, content: Content): ItemStack[] {
  return Object.entries(bag).flatMap(([id, count]) => {
    const item = findEntry(content.items, id);
    return item && count > 0 ? { item, count } : [];
  });
}

export function hasBall(campaign: Campaign, content: Content): boolean {
  return stacksOf(campaign, content).some(({ item }) => item.use?.kind === "ball");
}

/** In a scene, those of its shop. */
export function waresAt(campaign: Campaign, content: Content): Item[] {
  const { scene } = campaign;
  const shop = scene
    ? (stepAt(scene.stack.at(-1), content)?.shop ?? [])
    : stockAt(placeOf(campaign, content), campaign, content);
  return [...new Set(shop)].flatMap((id) => {
    const item = findEntry(content.items, id);
    return item?.price === undefined ? [] : item;
  });
}

/** It is never used up, so one is enough. */
export function isLasting({ use }: Item): boolean {
  return use?.kind === "machine" || use?.kind === "key";
}

export function checkPurchase(
  item: Item,
  count: number,
  campaign: Campaign,
  content: Content,
): Refusal | undefined {
  if (!waresAt(campaign, content).includes(item)) return refuse(`${item.name} is not sold here.`);
  const total = countIn(campaign.bag, item.id) + count;
  if (isLasting(item) && total > 1) return refuse(`One ${item.name} is all that you will ever need.`);
  if (total > MAX_STACK) return refuse(`The bag holds no more than ${MAX_STACK} of an item.`);
  const cost = count * (item.price ?? 0);
  return cost > campaign.money ? refuse(`That costs $${cost}, and you have $${campaign.money}.`) : undefined;
}

export function buy(draft: Draft, { id, price = 0 }: Item, count: number): undefined {
  const cost = count * price;
  draft.emit({ type: "ItemBought", data: { item: id, count, cost, money: draft.campaign.money - cost } });
}

/** Nothing for what no shop takes. */
export function resaleOf({ price = 0, use }: Item): number {
  return use?.kind === "key" ? 0 : Math.floor(price / 2);
}

export function checkSale(
  item: Item,
  count: number,
  campaign: Campaign,
  content: Content,
): Refusal | undefined {
  if (waresAt(campaign, content).length === 0) return refuse("There is no shop here.");
  return (
    checkInBag(item, count, campaign) ??
    (resaleOf(item) > 0 ? undefined : refuse(`${item.name} cannot be sold.`))
  );
}

export function sell(draft: Draft, item: Item, count: number): undefined {
  const proceeds = count * resaleOf(item);
  const money = Math.min(MAX_MONEY, draft.campaign.money + proceeds);
  draft.emit({ type: "ItemSold", data: { item: item.id, count, proceeds, money } });
}

export function checkInBag({ id, name }: Item, count: number, { bag }: Campaign): Refusal | undefined {
  const had = countIn(bag, id);
  return had < count ? refuse(`You have ${had === 0 ? "no" : `only ${had} of`} ${name}.`) : undefined;
}

export function checkUse(item: Item, companion: Companion, rules: CampaignRules): Refusal | undefined {
  const { content } = rules;
  const { build } = companion;
  const useless = refuse(`It would do nothing for ${build.name}.`);
  switch (item.use?.kind) {
    case "medicine": {
      const member = asMember(companion, rules);
      const evolves = item.use.evolves && evolutionOf(build, content, item.id);
      return treat(item, member, member.health) || evolves ? undefined : useless;
    }
    case "evolution":
      return evolutionOf(build, content, item.id) ? undefined : useless;
    case "machine":
      return checkLesson(item.use.move ?? "", build, content);
    default:
      return refuse(`You cannot use ${withArticle(item.name)} on a creature.`);
  }
}

export function useItem(draft: Draft, item: Item, companion: Companion): undefined {
  const { number: creature } = companion;
  if (item.use?.move !== undefined) return learn(draft, creature, item.use.move);
  const member = asMember(companion, draft.rules);
  const health = treat(item, member, member.health) ?? null;
  draft.emit({ type: "ItemUsed", data: { item: item.id, creature, health } });
  if (health === null) tryEvolving(draft, creature, item.id);
}

/** Only what does something in battle. Unlike for `hasHeldEffect`, an empty list counts, as it does in released logs. */
export function canBeHeld({ use, hooks, traits, immune_to, overlooks, counts_as, pierces }: Item): boolean {
  return (
    use === undefined || (hooks ?? traits ?? immune_to ?? overlooks ?? counts_as ?? pierces) !== undefined
  );
}
