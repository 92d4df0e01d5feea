/** What the sensible bot does with its bag and its money. Each errand leaves one fewer to do. */

import { type Build, movesLearnedUpTo, treat } from "@turnlog/battle";
import { entry } from "@turnlog/core";
import type { CampaignRules, Item } from "../content/content.ts";
import { AMOUNTS, canBeHeld, checkPurchase, checkUse, stacksOf, waresAt } from "../world/bag.ts";
import { type Campaign, type Companion, countIn, partyOf } from "../world/campaign.ts";
import type { WorldCommand } from "../world/commands.ts";
import { asMember } from "../world/creatures.ts";
import { isWorthLearning } from "./moveset.ts";
import { errandBefore } from "./next-step.ts";
import { keyOnSale, nextStop } from "./road.ts";

const BALLS_TO_CARRY = 6;
const POTIONS_TO_CARRY = 3;
/** A potion that restores less of the party's highest max HP is not worth a turn. */
const USEFUL_HEALING = 0.4;

/** Evolves, teaches and equips the party. */
export function improveParty(campaign: Campaign, rules: CampaignRules): WorldCommand | undefined {
  const items = stacksOf(campaign, rules.content).map(({ item }) => item);
  for (const companion of partyOf(campaign)) {
    const { number: creature, build } = companion;
    if (build.item !== null && entry(rules.content.items, build.item).on_use)
      return { type: "hold-item", item: null, creature };
    const used = items.find((item) => improves(item, companion, rules));
    if (used) return { type: "use-item", item: used.id, creature };
    const learned = movesLearnedUpTo(build.level, rules.species(build.species).data, rules.content);
    const move = learned.find((each) => isWorthLearning(build, each, rules));
    if (move) return { type: "recall-move", move, creature };
    const held = items.find((item) => suits(item, build, rules));
    if (held) return { type: "hold-item", item: held.id, creature };
  }
  return undefined;
}

function improves(item: Item, companion: Companion, rules: CampaignRules): boolean {
  const { kind, move } = item.use ?? {};
  if (kind !== "evolution" && (move === undefined || !isWorthLearning(companion.build, move, rules)))
    return false;
  return checkUse(item, companion, rules) === undefined;
}

/** Its own Mega Stone, or for a creature that holds nothing an item that cannot hurt it and that its moves can use. */
function suits(item: Item, build: Build, rules: CampaignRules): boolean {
  // Its scene is played only from the bag, and the story may need that.
  if (item.on_use) return false;
  const isOwnStone = (id: string | null): boolean =>
    rules.species(build.species).megas.some(({ mega }) => mega?.item === id);
  if (rules.content.species.some(({ mega }) => mega?.item === item.id))
    return canBeHeld(item) && isOwnStone(item.id) && !isOwnStone(build.item);
  if (build.item !== null || !canBeHeld(item)) return false;
  const moves = build.moves.map(rules.move);
  const { suits: categories, berry, hooks = [], traits } = item;
  if (categories) return moves.every(({ category }) => categories.includes(category));
  const types = hooks.flatMap((hook) => (hook.if ?? []).flatMap(({ move_type = [] }) => move_type));
  if (berry) return true;
  if (types.length > 0)
    return moves.some(({ type, category }) => category !== "status" && types.includes(type.id));
  return traits === undefined && hooks.every(({ when, heal }) => heal !== undefined || when === "defending");
}

export function shop(campaign: Campaign, rules: CampaignRules): WorldCommand | undefined {
  const { content } = rules;
  // It saves up for an item that opens a way, and for what the story asks.
  const isSaving =
    keyOnSale(campaign, content) ??
    errandBefore(nextStop(campaign, content), campaign, content)?.outcome.cost;
  const wares = isSaving ? [] : waresAt(campaign, content);
  if (wares.length === 0) return undefined;
  const party = partyOf(campaign);
  const restock = (isOfKind: (item: Item) => boolean, wanted: number): WorldCommand | undefined => {
    const had = stacksOf(campaign, content).reduce(
      (sum, { item, count }) => sum + (isOfKind(item) ? count : 0),
      0,
    );
    const [item] = wares.filter(isOfKind).sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
    const most = Math.min(wanted - had, Math.floor(campaign.money / (item?.price || 1)));
    const count = AMOUNTS.findLast((amount) => amount <= most);
    return item && count ? { type: "buy", item: item.id, count } : undefined;
  };
  const treatFor = wares.find(
    (item) =>
      countIn(campaign.bag, item.id) === 0 &&
      checkPurchase(item, 1, campaign, content) === undefined &&
      party.some((each) => improves(item, each, rules) || suits(item, each.build, rules)),
  );
  return (
    restock(({ use }) => use?.kind === "ball", BALLS_TO_CARRY) ??
    restock((item) => isUsefulPotion(item, party, rules), POTIONS_TO_CARRY) ??
    (treatFor && { type: "buy", item: treatFor.id, count: 1 })
  );
}

function isUsefulPotion(item: Item, party: readonly Companion[], rules: CampaignRules): boolean {
  return party.every((companion) => {
    const member = asMember(companion, rules);
    const healed = treat(item, member, { ...member.health, hp: 1 })?.hp ?? 0;
    return healed >= USEFUL_HEALING * member.stats.hp;
  });
}
