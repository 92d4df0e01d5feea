/** How the hero and the things in the game are described, in prompts and scenes. */
import { countOf, type Fact, findEntry, type Gauge, listWords, nameOf, TINTS } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Fighter } from "../model/battle.ts";
import type { Content, Effect, Enemy } from "../model/content.ts";
import type { Condition } from "../model/events.ts";
import { carried, type Hero } from "../model/state.ts";
import { powerOf } from "../rules/damage.ts";
import { has, percentIn, pointsOf } from "../rules/effects.ts";
import { experienceToBe } from "../rules/experience.ts";
import { keysOf, missingKeys } from "../rules/keys.ts";

const CONDITION_NAMES: readonly (readonly [Condition, string])[] = [
  ["stun", "Stunned"],
  ["wary", "Wary"],
  ["block", "Defending"],
  ["dodge", "Hidden"],
  ["critical", "Critical ready"],
  ["pierce", "Piercing"],
  ["revive", "Will rise again"],
];

export function conditionNames({ conditions }: Fighter): string[] {
  return CONDITION_NAMES.filter(([condition]) => conditions[condition] > 0).map(([, name]) => name);
}

export function describeRank(hero: Hero, content: Content): string {
  return `level ${hero.level} ${nameOf(content.classes, hero.class)}`;
}

export function describeKeys(hero: Hero, content: Content): string {
  const { length } = keysOf(content);
  return `${length - missingKeys(hero, content).length} of ${countOf(length, "key")}`;
}

export function describeThreat({ hp, damage, spread }: Enemy): string {
  return `${hp} HP, ${spread > 0 ? `${damage - spread} to ${damage + spread}` : damage} damage`;
}

/** What these effects come to in this hero's hands. */
export function describeEffects(effects: readonly Effect[], hero: Hero, content: Content): string {
  const strike = has(effects, "damage") ? "" : "next strike ";
  const phrase = (each: Effect): string =>
    match(each.effect)
      .with("damage", () => `${pointsOf(each, powerOf(hero, content))} damage`)
      .with("heal", () => `heals ${pointsOf(each, hero.stats.hp)} HP`)
      .with("mana", () => `restores ${pointsOf(each, hero.stats.mana)} mana`)
      .with("stun", () => "the enemy skips a turn")
      .with("dodge", () => "dodges an attack")
      .with("block", () => `blocks ${percentIn(each)}% of the next hit`)
      .with("critical", () => `${strike}critical`)
      .with("pierce", () => `${strike}pierces`)
      .with("drain", () => `heals ${percentIn(each)}% of it`)
      .with("revive", () => `rise again once, at ${percentIn(each)}% HP`)
      .exhaustive();
  return effects
    .map((each) => phrase(each) + (each.chance < 100 ? ` (${each.chance}% chance)` : ""))
    .join(", ");
}

/** The way from this level to the next. There is none at the last level. */
export function levelProgress({ level, experience }: Hero, content: Content): Gauge | undefined {
  if (level >= content.levels.max) return undefined;
  const floor = experienceToBe(level, content);
  const max = experienceToBe(level + 1, content) - floor;
  return { kind: "experience", value: Math.min(max, Math.max(0, experience - floor)), max };
}

export function manaOf({ mana, maxMana }: Fighter): Gauge {
  return { kind: "resource", name: "Mana", tint: TINTS.blue, value: mana, max: maxMana };
}

export function durabilityOf({ armour, durability }: Hero, content: Content): Gauge | undefined {
  const worn = armour === null ? undefined : findEntry(content.armours, armour);
  return (
    worn && {
      kind: "resource",
      name: "Armour",
      tint: TINTS.grey,
      value: durability,
      max: Math.max(durability, worn.durability),
    }
  );
}

function describeArmour(hero: Hero, content: Content): string {
  const gauge = durabilityOf(hero, content);
  if (hero.armour === null || gauge === undefined) return "none";
  return `${nameOf(content.armours, hero.armour)} (${gauge.value === 0 ? "broken" : `${gauge.value}/${gauge.max}`})`;
}

export function belongings(
  hero: Hero,
  content: Content,
): Record<"weapon" | "armour" | "coins" | "potions" | "keys", Fact> {
  const weapon = hero.weapon === null ? "none" : nameOf(content.weapons, hero.weapon);
  const potions = content.potions
    .filter(({ id }) => carried(hero, id) > 0)
    .map(({ id, name }) => `${name} x${carried(hero, id)}`);
  const keys = keysOf(content);
  const held = keys.filter(({ id }) => hero.keys.includes(id)).map(({ name }) => name);
  const heldNames = held.length > 0 ? ` (${listWords(held, "and")})` : "";
  return {
    weapon: { label: "Weapon", value: `${weapon} (${powerOf(hero, content)} a hit)` },
    armour: { label: "Armour", value: describeArmour(hero, content) },
    coins: { label: "Coins", value: String(hero.coins) },
    potions: { label: "Inventory", value: potions.join(", ") || "empty" },
    keys: { label: "Keys", value: `${held.length} of ${keys.length}${heldNames}` },
  };
}
