/** What a trainer can do in a campaign's battle besides fighting: give medicine, throw a ball, or flee. */

import { actionChoice, catchChance, rulebookOf } from "@turnlog/battle";
import type { ItemStack } from "@turnlog/campaign";
import { entry, gaugeText, percent } from "@turnlog/core";
import { descriptionOf } from "../parts/descriptions.ts";
import { itemCard } from "../parts/item-card.ts";
import { BACK, labelIn, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import { outOn } from "../parts/sight.ts";
import { creatureTags, labelsOf } from "../parts/tags.ts";
import { type Asking, choose } from "./asking.ts";
import { figureOf, hpGauge } from "./scene.ts";

export function trainerChoices(sight: Asking): Option[] {
  const { view, content } = sight;
  const stacks = view.sides.player.bag
    .filter(({ count }) => count > 0)
    .map(({ item, count }) => ({ item: entry(content.items, item), count }));
  const balls = stacks.filter(({ item }) => item.use?.kind === "ball");
  const medicine = stacks
    .filter(({ item }) => item.use?.kind === "medicine")
    .map(({ item, count }) =>
      opens(item.name, () => patients(item.id, item.name, sight), {
        detail: `×${count}. ${descriptionOf("items", item.id, content)}`,
        card: itemCard(item, content, `×${count}`),
      }),
    );
  const bag = opens("Bag", () => menu([], "Use what? It takes the turn.", [...medicine, BACK]), { key: "b" });
  return [
    ...(medicine.length > 0 ? [bag] : []),
    ...catching(balls, sight),
    ...(view.sides.opponent.isWild
      ? [choose("Flee", actionChoice({ kind: "flee" }), sight, { key: "f" })]
      : []),
  ];
}

/** With one kind of ball there is nothing to ask, unless no shop could replace it. */
function catching(stacks: readonly ItemStack[], sight: Asking): Option[] {
  const { view, content } = sight;
  const balls = stacks.map((stack) => ({
    ...stack,
    chance: catchChance(stack.item.id, outOn(view.sides.opponent), rulebookOf(content)),
  }));
  const throws = balls.map(({ item, count, chance }) =>
    choose(item.name, actionChoice({ kind: "ball", item: item.id }), sight, {
      detail: `${percent(chance, 0)} chance, ${count} left`,
      card: { ...itemCard(item, content, percent(chance, 0)), text: `${count} left` },
      ...(item.price === undefined && { confirm: `Throw the ${item.name}? No shop sells it.` }),
    }),
  );
  const [only, another] = throws;
  if (only === undefined) return [];
  if (another === undefined)
    return [{ ...only, label: "Catch", key: "c", aliases: [only.label], card: undefined }];
  const best = percent(Math.max(...balls.map(({ chance }) => chance)), 0);
  const left = balls.reduce((sum, { count }) => sum + count, 0);
  const detail = `Up to ${best}, ${left} left`;
  return [opens("Catch", () => menu([], "Throw which ball?", [...throws, BACK]), { key: "c", detail })];
}

function patients(item: string, name: string, sight: Asking): Menu {
  const { team } = sight.view.sides.player;
  const choices = team.map((creature, index) => {
    const figures = [`HP ${gaugeText(hpGauge(creature))}`, labelsOf(creatureTags(creature, sight.content))];
    const choice = actionChoice({ kind: "medicine", item, index });
    return choose(labelIn(team, index), choice, sight, {
      card: { figure: figureOf(creature, sight.content) },
      detail: figures.filter(Boolean).join(", "),
    });
  });
  return menu([], `Who gets the ${name}?`, [...choices, BACK]);
}
