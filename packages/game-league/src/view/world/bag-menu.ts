/** The bag and the shop. Both stay open after a command, since one thing seldom comes alone. */
import { type Line, line, withArticle } from "@turnlog/core";
import { rulebookOf } from "../../battle/rulebook.ts";
import type { Content, Item } from "../../content/content.ts";
import {
  AMOUNTS,
  canBeHeld,
  checkPurchase,
  checkUse,
  isLasting,
  resaleOf,
  stacksOf,
  waresAt,
} from "../../world/bag.ts";
import { type Campaign, countIn, partyOf } from "../../world/campaign.ts";
import { evolutionOf } from "../../world/growth.ts";
import { descriptionOf } from "../descriptions.ts";
import { BACK, barredBy, does, labelIn, type Menu, menu, type Option, opens, page } from "../menus.ts";
import { listed } from "./companions.ts";

const KINDS_IN_ORDER = ["medicine", "evolution", undefined, "machine", "ball", "key"];

function about({ id }: Item, content: Content): string {
  return descriptionOf("items", id, content);
}

export function bagMenu(campaign: Campaign, content: Content): Menu {
  const rank = ({ use }: Item): number => KINDS_IN_ORDER.indexOf(use?.kind);
  const stacks = stacksOf(campaign, content).sort((a, b) => rank(a.item) - rank(b.item));
  const items = stacks.map(({ item }) => item);
  const choices = stacks.map(({ item, count }, index) =>
    opens(labelIn(items, index), () => itemMenu(item, campaign, content), {
      detail: `${isLasting(item) ? "" : `×${count}. `}${about(item, content)}`,
    }),
  );
  return menu([], choices.length > 0 ? "Your bag." : "Your bag is empty.", [...choices, BACK]);
}

function itemMenu(item: Item, campaign: Campaign, content: Content): Menu {
  const status = [line(`${item.name}: ${about(item, content)}`)];
  const party = listed(partyOf(campaign), content);
  const giving = party.map(({ companion, label, extras }) =>
    does(label, { type: "hold-item", item: item.id, creature: companion.number }, ["Bag"], extras),
  );
  const holders = (lines: readonly Line[]): Menu => menu(lines, "Who should hold it?", [...giving, BACK]);
  if (item.use === undefined || item.use.kind === "ball" || item.use.kind === "key")
    return canBeHeld(item) ? holders(status) : page(status);
  const using = party.map(({ companion: { number, build }, companion, label, extras }) => {
    const refusal = checkUse(item, companion, rulebookOf(content));
    const evolves = refusal === undefined && evolutionOf(build, content, item.id);
    return does(label, { type: "use-item", item: item.id, creature: number }, ["Bag"], {
      ...extras,
      ...barredBy(refusal),
      ...(evolves && { confirm: `Use up the ${item.name} on ${build.name}? Evolving cannot be undone.` }),
    });
  });
  const give = canBeHeld(item) ? [opens("Give it to hold", () => holders([]))] : [];
  return menu(status, "Use it on whom?", [...using, ...give, BACK]);
}

export function purchaseQuestion({ name, price }: Item, { money }: Campaign): string {
  return `Buy ${withArticle(name)} for $${price}? You have $${money}.`;
}

export function shopMenu(campaign: Campaign, content: Content): Menu {
  const wares = waresAt(campaign, content);
  const choices = wares.map((item, index) => {
    const had = countIn(campaign.bag, item.id);
    const label = labelIn(wares, index);
    const detail = `$${item.price}${had > 0 ? `, have ${had}` : ""}. ${about(item, content)}`;
    const buying = (text: string, count: number, shown: string): Option =>
      does(text, { type: "buy", item: item.id, count }, ["Shop"], {
        detail: shown,
        ...(checkPurchase(item, count, campaign, content) && { unavailable: true }),
      });
    const isBoughtInBulk = item.use?.kind === "ball" || item.use?.kind === "medicine" || item.berry;
    if (!isBoughtInBulk || checkPurchase(item, 2, campaign, content)) {
      const one = buying(label, 1, detail);
      return one.unavailable ? one : { ...one, confirm: purchaseQuestion(item, campaign) };
    }
    const amounts = AMOUNTS.map((count) => buying(`Buy ${count}`, count, `$${count * (item.price ?? 0)}`));
    return opens(label, () => menu([], `How many of ${item.name}?`, [...amounts, BACK]), { detail });
  });
  const sell = opens("Sell", () => saleMenu(campaign, content));
  return menu([], `You have $${campaign.money}. What will you buy?`, [...choices, sell, BACK]);
}

function saleMenu(campaign: Campaign, content: Content): Menu {
  const stacks = stacksOf(campaign, content).filter(({ item }) => resaleOf(item) > 0);
  const items = stacks.map(({ item }) => item);
  const choices = stacks.map(({ item, count: had }, index) => {
    const amounts = [...AMOUNTS.filter((count) => count < had), had].map((count) =>
      does(`Sell ${count}`, { type: "sell", item: item.id, count }, ["Shop", "Sell"], {
        detail: `$${count * resaleOf(item)}`,
      }),
    );
    return opens(labelIn(items, index), () => menu([], `How many of ${item.name}?`, [...amounts, BACK]), {
      detail: `$${resaleOf(item)}, have ${had}`,
    });
  });
  return menu([], choices.length > 0 ? "What will you sell?" : "You have nothing to sell.", [
    ...choices,
    BACK,
  ]);
}
