import {
  checkName,
  entry,
  findEntry,
  NOT_NOW,
  nameOf,
  type Random,
  type Refusal,
  refuse,
} from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content, Enemy } from "./model/content.ts";
import type { Event } from "./model/events.ts";
import { carried, type Hero, type In, type State } from "./model/state.ts";
import { abilitiesOfHero, checkMana, innateRevival } from "./rules/abilities.ts";
import { checkKeys } from "./rules/keys.ts";
import { buy, repair, waresOf } from "./rules/merchant.ts";
import { rewardsFor } from "./rules/rewards.ts";
import { Round } from "./rules/round.ts";
import { bossOf, travel } from "./rules/travel.ts";
import type { Rules } from "./rules/versions.ts";

type Decision = readonly Event[] | Refusal;

// Phases are told apart by a switch, not by ts-pattern: verifying a log comes through here for every command.
export function decide(
  rules: Rules,
  state: State,
  command: Command,
  content: Content,
  random: Random,
): Decision {
  switch (state.phase) {
    case "naming-hero":
      if (command.type !== "name-hero") return NOT_NOW;
      return checkName(command.name) ?? [{ type: "HeroNamed", data: { name: command.name } }];
    case "choosing-class":
      return command.type === "choose-class"
        ? createHero(state.name, command.class, content, random)
        : NOT_NOW;
    case "travelling":
      return command.type === "move" ? [travel(content, random)] : NOT_NOW;
    case "at-location":
      return chooseWay(state, command, content, random);
    case "shopping":
      return trade(state.hero, command, content);
    case "battling":
      return state.battle.outcome === "undecided" ? act(rules, state, command, content, random) : NOT_NOW;
    case "over":
      return refuse("This game is over.");
  }
}

function createHero(name: string, id: string, content: Content, random: Random): Decision {
  const heroClass = findEntry(content.classes, id);
  if (heroClass === undefined) return refuse(`There is no class called "${id}".`);
  const { hp, mana, damage, weapon = null, armour = null } = heroClass;
  const durability = armour === null ? 0 : entry(content.armours, armour).durability;
  const kit = { weapon, armour, durability, coins: content.starting_coins };
  return [
    { type: "HeroCreated", data: { name, class: id, stats: { hp, mana, damage }, ...kit } },
    travel(content, random),
  ];
}

function chooseWay(
  { hero, encounter }: In<"at-location">,
  command: Command,
  content: Content,
  random: Random,
): Decision {
  switch (command.type) {
    case "fight":
      return [startBattle(entry(content.enemies, encounter.enemy), content, random)];
    case "move":
      return [travel(content, random)];
    case "visit-merchant":
      return [{ type: "MerchantVisited", data: {} }];
    case "enter-castle":
      return (
        checkKeys(hero, content) ?? [
          { type: "CastleEntered", data: {} },
          startBattle(bossOf(content), content, random),
        ]
      );
    default:
      return NOT_NOW;
  }
}

function startBattle(enemy: Enemy, content: Content, random: Random): Event {
  const revive = innateRevival(enemy, content, (chance) => random.chance(chance, 100));
  return { type: "BattleStarted", data: { enemy: enemy.id, hp: enemy.hp, revive } };
}

function trade(hero: Hero, command: Command, content: Content): Decision {
  if (command.type === "leave-merchant") return [{ type: "MerchantLeft", data: {} }];
  if (command.type === "repair") return repair(hero, content);
  if (command.type !== "buy") return NOT_NOW;
  const ware = waresOf(content).find(({ kind, id }) => kind === command.kind && id === command.item);
  return ware ? buy(hero, ware) : refuse("The Merchant does not sell that.");
}

function act(
  rules: Rules,
  state: In<"battling">,
  command: Command,
  content: Content,
  random: Random,
): Decision {
  const { hero, battle } = state;
  const round = new Round(rules, state, content, random);
  if (command.type === "use-ability") {
    const ability = abilitiesOfHero(hero, content).find(({ id }) => id === command.ability);
    if (ability === undefined) return refuse(`${hero.name} does not have that ability.`);
    return (
      checkMana(ability, battle.player.mana) ??
      withAftermath(state, round.useAbility(ability), content, random)
    );
  }
  if (command.type !== "use-item") return NOT_NOW;
  if (hero.potions.length === 0) return refuse("Your inventory is empty. The Merchant sells potions.");
  if (carried(hero, command.item) === 0)
    return refuse(`You have no ${nameOf(content.potions, command.item)}.`);
  return withAftermath(state, round.drink(entry(content.potions, command.item)), content, random);
}

/** The round, and what comes of it if it ended the battle. */
function withAftermath(
  { hero, location }: In<"battling">,
  { events, battle }: Round,
  content: Content,
  random: Random,
): Decision {
  if (battle.outcome === "undecided") return events;
  if (battle.outcome === "draw") return [...events, ...moveOn(content, random)];
  if (battle.outcome === "opponent") return [...events, { type: "HeroDied", data: {} }];
  if (location === null) return [...events, { type: "GameWon", data: {} }];
  const rewards = rewardsFor(hero, entry(content.enemies, battle.enemy), content, random);
  return [...events, ...rewards, ...moveOn(content, random)];
}

function moveOn(content: Content, random: Random): Event[] {
  return [{ type: "HeroRested", data: {} }, travel(content, random)];
}
