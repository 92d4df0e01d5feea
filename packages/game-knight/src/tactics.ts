/**
 * How the bot fights. It knows no ability by name, so it can play any pack: it prices each option in turns,
 * where a free attack's damage is one turn and so is being spared an average hit.
 */
import { entry } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content, Effect } from "./model/content.ts";
import type { In } from "./model/state.ts";
import { abilitiesOfEnemy, abilitiesOfHero } from "./rules/abilities.ts";
import { coverOf, powerOf, soften } from "./rules/damage.ts";
import { has, percentIn, percentOf, pointsOf } from "./rules/effects.ts";

interface Threat {
  readonly average: number;
  readonly worst: number;
  readonly piercing: boolean;
}

interface Option {
  readonly command: Command;
  readonly cost: number;
  /** The damage that it deals now, and what it adds to the next strike. */
  readonly damage: number;
  readonly prepared: number;
  readonly healed: number;
  readonly restored: number;
  /** The share of the next hit that it spares the hero. */
  readonly spared: number;
}

export function chooseAction(state: In<"battling">, content: Content): Command {
  const { player, opponent } = state.battle;
  const threat = threatTo(state, content);
  const { abilities, potions } = optionsIn(state, threat, content);
  const affordable = abilities.filter(({ cost }) => cost <= player.mana);
  const basic = best(
    affordable.filter(({ cost }) => cost === 0),
    ({ damage }) => damage,
  );
  const killing = affordable.filter(({ damage }) => damage >= opponent.hp);
  if (killing.length > 0 && opponent.conditions.revive === 0)
    return best(killing, ({ cost }) => -cost).command;

  const turnsOf = ({ damage, prepared, healed, spared }: Option): number =>
    (Math.min(damage, opponent.hp) + prepared) / Math.max(1, basic.damage) + healed / threat.average + spared;
  const perMana = (option: Option): number => (turnsOf(option) - turnsOf(basic)) / Math.max(1, option.cost);
  const manaWorth = Math.max(0, ...abilities.filter(({ cost }) => cost > 0).map(perMana));
  const gains = (option: Option): boolean => turnsOf(option) + option.restored * manaWorth > turnsOf(basic);

  const marginAfter = ({ healed, spared }: Option): number =>
    player.hp + healed - threat.worst * (1 - spared);
  const rescues = [...affordable, ...potions].filter((option) => gains(option) && marginAfter(option) > 0);
  if (marginAfter(basic) <= 0 && rescues.length > 0) return best(rescues, turnsOf).command;

  const worthwhile = affordable.filter(gains);
  if (worthwhile.length > 0) return best(worthwhile, perMana).command;
  // Potions cost coins, so short of an emergency they are kept for the castle.
  const refill =
    state.location === null ? potions.find((potion) => potion.restored > 0 && gains(potion)) : undefined;
  return (refill ?? basic).command;
}

function best(options: readonly Option[], score: (option: Option) => number): Option {
  return options.reduce((leader, option) => (score(option) > score(leader) ? option : leader));
}

function threatTo({ hero, battle }: In<"battling">, content: Content): Threat {
  const enemy = entry(content.enemies, battle.enemy);
  const abilities = abilitiesOfEnemy(enemy, content);
  const hits = (power: number, lucky: boolean): number[] =>
    abilities.map(({ effects }) => {
      const force = Math.floor(forceOf(effects, power, lucky));
      return has(effects, "pierce") ? force : soften(force, coverOf(hero, 0, content)).damage;
    });
  const usual = hits(enemy.damage, false);
  return {
    average: Math.max(1, usual.reduce((sum, hit) => sum + hit, 0) / usual.length),
    worst: Math.max(...hits(enemy.damage + enemy.spread, true)),
    piercing: abilities.every(({ effects }) => has(effects, "pierce")),
  };
}

/** The total of one kind of effect: on average, or if every chance comes up. */
function total(effects: readonly Effect[], kind: Effect["effect"], base: number, lucky = false): number {
  return effects
    .filter(({ effect }) => effect === kind)
    .reduce((sum, each) => sum + pointsOf(each, base) * (lucky ? 1 : each.chance / 100), 0);
}

/** What a critical effect adds to a strike, as a share of it. */
function criticalShare(effects: readonly Effect[], lucky = false): number {
  const critical = effects.find(({ effect }) => effect === "critical");
  return critical ? (percentIn(critical) / 100 - 1) * (lucky ? 1 : critical.chance / 100) : 0;
}

function forceOf(effects: readonly Effect[], power: number, lucky = false): number {
  return total(effects, "damage", power, lucky) * (1 + criticalShare(effects, lucky));
}

function optionsIn(
  { hero, battle: { player, opponent } }: In<"battling">,
  threat: Threat,
  content: Content,
): Record<"abilities" | "potions", Option[]> {
  const power = powerOf(hero, content);
  const readied = player.conditions.critical;
  const known = abilitiesOfHero(hero, content);
  const hardestStrike = (mana: number): number =>
    Math.max(0, ...known.filter((each) => each.mana <= mana).map(({ effects }) => forceOf(effects, power)));
  const weigh = (command: Command, cost: number, effects: readonly Effect[]): Option => {
    const damage = percentOf(forceOf(effects, power), readied || 100);
    const blocked = threat.piercing ? 0 : total(effects, "block", 100);
    const stunned = opponent.conditions.wary > 0 ? 0 : total(effects, "stun", 100);
    return {
      command,
      cost,
      damage,
      prepared:
        has(effects, "damage") || readied > 0
          ? 0
          : hardestStrike(player.mana - cost) * criticalShare(effects),
      healed: Math.min(
        player.maxHp - player.hp,
        total(effects, "heal", player.maxHp) + total(effects, "drain", damage),
      ),
      restored: Math.min(player.maxMana - player.mana, total(effects, "mana", player.maxMana)),
      spared: Math.min(1, Math.max(stunned, total(effects, "dodge", 100), blocked) / 100),
    };
  };
  return {
    abilities: known.map(({ id, mana, effects }) =>
      weigh({ type: "use-ability", ability: id }, mana, effects),
    ),
    potions: hero.potions.map(({ id: item }) =>
      weigh({ type: "use-item", item }, 0, entry(content.potions, item).effects),
    ),
  };
}
