import { entry, findEntry, type Refusal, refuse } from "@turnlog/core";
import type { Ability, Content, Enemy } from "../model/content.ts";
import type { Hero } from "../model/state.ts";
import { percentIn } from "./effects.ts";

const PLAIN_ATTACK: Ability = {
  id: "attack",
  name: "Attack",
  mana: 0,
  effects: [{ effect: "damage", chance: 100 }],
};

/** The pack's ability of that id, or else the plain attack of those who have no other. */
export function abilityOf(id: string, content: Content): Ability {
  return findEntry(content.abilities, id) ?? PLAIN_ATTACK;
}

function orPlainAttack(ids: readonly string[], content: Content): Ability[] {
  return (ids.length > 0 ? ids : [PLAIN_ATTACK.id]).map((id) => abilityOf(id, content));
}

export function commonActions(content: Content): Ability[] {
  return orPlainAttack(content.actions, content);
}

export function specialOf(hero: Hero, content: Content): Ability | undefined {
  const { special } = entry(content.classes, hero.class);
  return special === undefined ? undefined : abilityOf(special, content);
}

export function abilitiesOfHero(hero: Hero, content: Content): Ability[] {
  const special = specialOf(hero, content);
  return special ? [...commonActions(content), special] : commonActions(content);
}

export function abilitiesOfEnemy(enemy: Enemy, content: Content): Ability[] {
  return orPlainAttack(enemy.abilities, content);
}

export function checkMana({ name, mana: cost }: Ability, mana: number): Refusal | undefined {
  return cost > mana ? refuse(`Not enough mana: ${name} takes ${cost}, and you have ${mana}.`) : undefined;
}

/** An enemy has its revival from the start, or a quick kill would deny it one. 0 is none. */
export function innateRevival(enemy: Enemy, content: Content, happens: (chance: number) => boolean): number {
  const revival = abilitiesOfEnemy(enemy, content)
    .flatMap(({ effects }) => effects)
    .find(({ effect }) => effect === "revive");
  return revival && happens(revival.chance) ? percentIn(revival) : 0;
}
