import { entry, isRefusal, type Random } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import { carried, type Hero, type In, type State } from "./model/state.ts";
import { coverOf, powerOf } from "./rules/damage.ts";
import { checkKeys } from "./rules/keys.ts";
import { buy, repair, type Ware, waresOf, wearOf } from "./rules/merchant.ts";
import { chooseAction } from "./tactics.ts";

const HERO_NAMES = ["Aldous", "Briar", "Cedric", "Maren", "Rowan", "Sigrid"];

export function bot(state: State, content: Content, random: Random): Command {
  switch (state.phase) {
    case "naming-hero":
      return { type: "name-hero", name: random.pick(HERO_NAMES) };
    case "choosing-class":
      return { type: "choose-class", class: random.pick(content.classes).id };
    case "travelling":
      return { type: "move" };
    case "at-location":
      if (nextPurchase(state.hero, content)) return { type: "visit-merchant" };
      if (checkKeys(state.hero, content) === undefined) return { type: "enter-castle" };
      // Now and then it takes a risk, in case a pack offers no safer fight.
      return { type: looksSafe(state, content) || random.chance(1, 20) ? "fight" : "move" };
    case "shopping":
      return nextPurchase(state.hero, content) ?? { type: "leave-merchant" };
    case "battling":
      return chooseAction(state, content);
    case "over":
      throw new Error("The bot is not asked once the game is over.");
  }
}

/** Whether the hero would outlast the enemy in a plain exchange of blows. Mana is the margin. */
function looksSafe({ hero, encounter }: In<"at-location">, content: Content): boolean {
  const enemy = entry(content.enemies, encounter.enemy);
  return Math.ceil(enemy.hp / powerOf(hero, content)) <= Math.ceil(hero.stats.hp / enemy.damage);
}

/** Mends worn armour, saves up for better gear, and then fills its pack evenly. At the gate it spends all. */
function nextPurchase(hero: Hero, content: Content): Command | undefined {
  const lastChance = checkKeys(hero, content) === undefined;
  const worn = wearOf(hero, content) > hero.durability;
  if (worn && !lastChance && !isRefusal(repair(hero, content))) return { type: "repair" };
  const wares = waresOf(content);
  const upgrades = wares.filter((ware) => isUpgrade(ware, hero, content));
  const potions = wares
    .filter(({ kind }) => kind === "potion")
    .toSorted((a, b) => carried(hero, a.id) - carried(hero, b.id));
  const wanted = upgrades.length > 0 && !lastChance ? upgrades : [...upgrades, ...potions];
  const ware = wanted.find((each) => !isRefusal(buy(hero, each)));
  return ware && { type: "buy", kind: ware.kind, item: ware.id };
}

function isUpgrade(ware: Ware, hero: Hero, content: Content): boolean {
  if (ware.kind === "weapon") return hero.stats.damage + ware.damage > powerOf(hero, content);
  return ware.kind === "armour" && ware.absorbs > coverOf(hero, 0, content).absorbs;
}
