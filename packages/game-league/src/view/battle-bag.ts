/** What a trainer can do in a campaign's battle besides fighting: give medicine, throw a ball, or flee. */
import { commandChoice, entry, gaugeText } from "@turnlog/core";
import { actionChoice } from "../battle/choices.ts";
import { hpGauge } from "./battle-scene.ts";
import { descriptionOf } from "./descriptions.ts";
import { BACK, type Extras, labelIn, type Menu, menu, type Option, opens } from "./menus.ts";
import { obstacleTo } from "./obstacles.ts";
import type { Sight } from "./sight.ts";
import { creatureTags, labelsOf } from "./tags.ts";

/** A choice of the battle's, marked if it cannot be made now. */
export function choose(label: string, choice: string, sight: Sight, extras: Extras = {}): Option {
  const barred = !sight.view.choices.includes(choice) && {
    unavailable: true,
    detail: obstacleTo(choice, sight),
  };
  return commandChoice(label, { type: "choose", side: "player", choice }, { ...extras, ...barred });
}

export function trainerChoices(sight: Sight): Option[] {
  const { view, content } = sight;
  const stacks = view.sides.player.bag
    .filter(({ count }) => count > 0)
    .map(({ item, count }) => ({
      ...entry(content.items, item),
      detail: `×${count}. ${descriptionOf("items", item, content)}`,
    }));
  const balls = stacks
    .filter(({ use }) => use?.kind === "ball")
    .map(({ id, name, detail }) => choose(name, actionChoice({ kind: "ball", item: id }), sight, { detail }));
  const medicine = stacks
    .filter(({ use }) => use?.kind === "medicine")
    .map(({ id, name, detail }) => opens(name, () => patients(id, name, sight), { detail }));
  const bag = opens("Bag", () => menu([], "Use what? It takes the turn.", [...medicine, BACK]), { key: "b" });
  return [
    ...(medicine.length > 0 ? [bag] : []),
    ...catching(balls),
    ...(view.sides.opponent.isWild
      ? [choose("Flee", actionChoice({ kind: "flee" }), sight, { key: "f" })]
      : []),
  ];
}

/** With one kind of ball there is nothing to ask. */
function catching(balls: readonly Option[]): Option[] {
  const [ball, another] = balls;
  if (another) return [opens("Catch", () => menu([], "Throw which ball?", [...balls, BACK]), { key: "c" })];
  return ball ? [{ ...ball, label: "Catch", key: "c", aliases: [ball.label], detail: undefined }] : [];
}

function patients(item: string, name: string, sight: Sight): Menu {
  const { team } = sight.view.sides.player;
  const choices = team.map((creature, index) => {
    const gauge = hpGauge(creature);
    const figures = [`HP ${gaugeText(gauge)}`, labelsOf(creatureTags(creature, sight.content))];
    const choice = actionChoice({ kind: "medicine", item, index });
    return choose(labelIn(team, index), choice, sight, { gauge, detail: figures.filter(Boolean).join(", ") });
  });
  return menu([], `Who gets the ${name}?`, [...choices, BACK]);
}
