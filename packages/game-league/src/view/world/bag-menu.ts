/** The bag and the shop. Both stay open after a command, since one thing seldom comes alone. */

import { rulebookOf } from "@turnlog/battle";
import type { Content, Item } from "@turnlog/campaign";
import {
  AMOUNTS,
  type Campaign,
  canBeHeld,
  checkPurchase,
  checkUse,
  countIn,
  evolutionOf,
  isLasting,
  partyOf,
  resaleOf,
  stacksOf,
  waresAt,
} from "@turnlog/campaign";
import { type Line, line, listWords, minor, withArticle } from "@turnlog/core";
import { aboutItem, itemCard } from "../parts/item-card.ts";
import {
  BACK,
  barredBy,
  does,
  type Extras,
  labelIn,
  type Menu,
  menu,
  type Option,
  opens,
} from "../parts/menus.ts";
import { listed } from "./companions.ts";

const KINDS_IN_ORDER = ["medicine", "evolution", undefined, "machine", "ball", "key"];

export function bagMenu(campaign: Campaign, content: Content): Menu {
  const rank = ({ use }: Item): number => KINDS_IN_ORDER.indexOf(use?.kind);
  const stacks = stacksOf(campaign, content).sort((a, b) => rank(a.item) - rank(b.item));
  const items = stacks.map(({ item }) => item);
  const choices = stacks.map(({ item, count }, index) =>
    opens(labelIn(items, index), () => showing(item, campaign, content, itemMenu(item, campaign, content)), {
      detail: `${isLasting(item) ? "" : `×${count}. `}${aboutItem(item, content)}`,
      card: itemCard(item, content, isLasting(item) ? undefined : `×${count}`),
    }),
  );
  return menu([], choices.length > 0 ? "Your bag." : "Your bag is empty.", [...choices, BACK]);
}

/** A question about one item, under its picture. */
function showing(item: Item, { bag }: Campaign, content: Content, question: Menu): Menu {
  const had = countIn(bag, item.id);
  const card = itemCard(item, content, had > 0 && !isLasting(item) ? `Have ${had}` : undefined);
  return { ...question, sheet: { ...card, title: item.name } };
}

function itemMenu(item: Item, campaign: Campaign, content: Content): Menu {
  const status = [line(`${item.name}: ${aboutItem(item, content)}`)];
  const party = listed(partyOf(campaign), content);
  const giving = party.map(({ companion, label, extras }) =>
    does(label, { type: "hold-item", item: item.id, creature: companion.number }, ["Bag"], extras),
  );
  const holders = (lines: readonly Line[]): Menu => menu(lines, "Who should hold it?", [...giving, BACK]);
  const alone = item.on_use ? [does("Use it", { type: "use-item", item: item.id }, [])] : [];
  const give = canBeHeld(item) ? [opens("Give it to hold", () => holders([]))] : [];
  if (item.use === undefined || item.use.kind === "ball" || item.use.kind === "key")
    return give.length > 0 && !item.on_use ? holders(status) : menu(status, "", [...alone, ...give, BACK]);
  const using = party.map(({ companion: { number, build }, companion, label, extras }) => {
    const refusal = checkUse(item, companion, rulebookOf(content));
    const evolves = refusal === undefined && evolutionOf(build, content, item.id);
    return does(label, { type: "use-item", item: item.id, creature: number }, ["Bag"], {
      ...barredBy(refusal, extras),
      ...(evolves && { confirm: `Use up the ${item.name} on ${build.name}? Evolving cannot be undone.` }),
    });
  });
  return menu(status, "Use it on whom?", [...using, ...alone, ...give, BACK]);
}

export function purchaseQuestion({ name, price }: Item, { money }: Campaign): string {
  return `Buy ${withArticle(name)} for $${price}? You have $${money}.`;
}

export function shopMenu(campaign: Campaign, content: Content, wayOut: Option = BACK): Menu {
  const wares = waresAt(campaign, content);
  const choices = wares.map((item, index) => wareChoice(labelIn(wares, index), item, campaign, content));
  const sell = opens("Sell", () => saleMenu(campaign, content));
  return menu([], `You have $${campaign.money}. What will you buy?`, [...choices, minor(sell), wayOut]);
}

/** A scene's shop is the question itself, and no submenu. */
function shopPath({ scene }: Campaign): string[] {
  return scene ? [] : ["Shop"];
}

/** No purchase is made in one answer: the second says how many, or yes. */
function wareChoice(label: string, item: Item, campaign: Campaign, content: Content): Option {
  const had = countIn(campaign.bag, item.id);
  const description = [aboutItem(item, content), usersOf(item, campaign, content)].filter(Boolean).join(" ");
  const looks = {
    detail: `$${item.price}${had > 0 ? `, have ${had}` : ""}. ${description}`,
    card: {
      ...itemCard(item, content, `$${item.price}`),
      text: `${description}${had > 0 ? ` You have ${had}.` : ""}`,
    },
  };
  const buying = (text: string, count: number, extras: Extras): Option =>
    does(text, { type: "buy", item: item.id, count }, shopPath(campaign), {
      ...extras,
      ...(checkPurchase(item, count, campaign, content) && { unavailable: true, confirm: undefined }),
    });
  const isBoughtInBulk = item.use?.kind === "ball" || item.use?.kind === "medicine" || item.berry;
  if (!isBoughtInBulk || checkPurchase(item, 2, campaign, content))
    return buying(label, 1, { ...looks, confirm: purchaseQuestion(item, campaign) });
  const amounts = AMOUNTS.map((count) =>
    buying(`Buy ${count}`, count, { detail: `$${count * (item.price ?? 0)}` }),
  );
  const question = `How many of ${item.name}? You have $${campaign.money}.`;
  return opens(label, () => showing(item, campaign, content, menu([], question, [...amounts, BACK])), looks);
}

/** A scroll or a stone is dear, and of no use to most. */
function usersOf(item: Item, campaign: Campaign, content: Content): string | undefined {
  if (item.use?.kind !== "machine" && item.use?.kind !== "evolution") return undefined;
  const names = partyOf(campaign)
    .filter((companion) => checkUse(item, companion, rulebookOf(content)) === undefined)
    .map(({ build }) => build.name);
  return names.length > 0 ? `For ${listWords(names, "or")}.` : "Nobody in your party can use it now.";
}

function saleMenu(campaign: Campaign, content: Content): Menu {
  const stacks = stacksOf(campaign, content).filter(({ item }) => resaleOf(item) > 0);
  const items = stacks.map(({ item }) => item);
  const choices = stacks.map(({ item, count: had }, index) => {
    const amounts = [...AMOUNTS.filter((count) => count < had), had].map((count) =>
      does(`Sell ${count}`, { type: "sell", item: item.id, count }, [...shopPath(campaign), "Sell"], {
        detail: `$${count * resaleOf(item)}`,
      }),
    );
    const question = menu([], `How many of ${item.name}?`, [...amounts, BACK]);
    return opens(labelIn(items, index), () => showing(item, campaign, content, question), {
      detail: `$${resaleOf(item)}, have ${had}`,
      card: { ...itemCard(item, content, `$${resaleOf(item)}`), text: `You have ${had}.` },
    });
  });
  return menu([], choices.length > 0 ? "What will you sell?" : "You have nothing to sell.", [
    ...choices,
    BACK,
  ]);
}
