import {
  BACK_CHOICE,
  BLANK,
  type Choice,
  type ChoicePrompt,
  commandChoice,
  type Line,
  line,
  minor,
  nameOf,
} from "@turnlog/core";
import type { Fighter } from "../model/battle.ts";
import type { Command } from "../model/commands.ts";
import type { Ability, Content, Effect } from "../model/content.ts";
import { carried, type Hero, type In } from "../model/state.ts";
import { checkMana, commonActions, specialOf } from "../rules/abilities.ts";
import { belongings, conditionNames, describeEffects, describeRank, manaOf } from "./sheet.ts";

export function battlePrompt({ hero, battle }: In<"battling">, content: Content): ChoicePrompt<Command> {
  const { player, opponent } = battle;
  const takesHold = ({ effect }: Effect): boolean => effect !== "stun" || opponent.conditions.wary === 0;
  const abilityChoice = (ability: Ability, title: string): Choice<Command> => {
    const { id, name, mana, effects } = ability;
    return commandChoice(
      mana > 0 ? `${title} (${mana} mana)` : title,
      { type: "use-ability", ability: id },
      {
        aliases: [id, name],
        detail: describeEffects(effects.filter(takesHold), hero, content),
        unavailable: checkMana(ability, player.mana) !== undefined,
      },
    );
  };
  const special = specialOf(hero, content);
  const armour = hero.armour === null ? "" : `, in ${belongings(hero, content).armour.value}`;
  return {
    kind: "choice",
    status: [
      BLANK,
      ...fighterLines(`${hero.name}, ${describeRank(hero, content)}${armour}`, player),
      {
        ...line(`Mana: ${player.mana}`, "effect"),
        gauge: manaOf(player),
      },
      ...fighterLines(nameOf(content.enemies, battle.enemy), opponent),
    ],
    question: "",
    choices: [
      ...commonActions(content).map((ability) => abilityChoice(ability, ability.name)),
      ...(special ? [abilityChoice(special, `Special: ${special.name}`)] : []),
      minor(itemChoice(hero, content)),
    ],
  };
}

function fighterLines(title: string, fighter: Fighter): Line[] {
  const conditions = conditionNames(fighter).map((name) => ` [${name}]`);
  return [
    line(title + conditions.join(""), "strong"),
    { ...line(`HP: ${fighter.hp}`), gauge: { kind: "hp", value: fighter.hp, max: fighter.maxHp } },
  ];
}

function itemChoice(hero: Hero, content: Content): Choice<Command> {
  const looks = { aliases: ["inventory", "potion"], detail: belongings(hero, content).potions.value };
  if (hero.potions.length === 0) {
    return commandChoice("Use Item", { type: "use-item", item: "" }, { ...looks, unavailable: true });
  }
  // In the pack's order, so that a potion's number does not depend on which was bought first.
  const potions = content.potions
    .filter(({ id }) => carried(hero, id) > 0)
    .map(({ id, name, effects }) =>
      commandChoice<Command>(
        `${name} x${carried(hero, id)}`,
        { type: "use-item", item: id },
        { aliases: [id, name], detail: describeEffects(effects, hero, content) },
      ),
    );
  const question = "Drink which potion?";
  const choices = [...potions, BACK_CHOICE];
  return {
    label: "Use Item",
    ...looks,
    action: { kind: "submenu", prompt: { kind: "choice", status: [], question, choices } },
  };
}
