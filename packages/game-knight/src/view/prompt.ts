import {
  aside,
  type Choice,
  type ChoicePrompt,
  commandChoice,
  countOf,
  DIVIDER,
  entry,
  type Fact,
  isRefusal,
  type Line,
  line,
  nameOf,
  type Prompt,
  paragraph,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Command } from "../model/commands.ts";
import type { Content, HeroClass } from "../model/content.ts";
import type { Hero, In, State } from "../model/state.ts";
import { checkKeys, keyToWin } from "../rules/keys.ts";
import { buy, repair, repairPrice, type Ware, waresOf } from "../rules/merchant.ts";
import { bossOf } from "../rules/travel.ts";
import { battlePrompt } from "./battle-prompt.ts";
import { belongings, describeEffects, describeRank, describeThreat, levelProgress } from "./sheet.ts";

const MOVE = commandChoice<Command>("Move", { type: "move" }, { aliases: ["travel", "skip"] });

export function prompt(state: State, content: Content): Prompt<Command> {
  return match<State, Prompt<Command>>(state)
    .with({ phase: "battling" }, (battling) => battlePrompt(battling, content))
    .with({ phase: "at-location" }, (located) => locationPrompt(located, content))
    .with({ phase: "shopping" }, ({ hero }) => merchantPrompt(hero, content))
    .with({ phase: "travelling" }, () => ({ kind: "choice", status: [], question: "", choices: [MOVE] }))
    .with({ phase: "naming-hero" }, () => ({
      kind: "text",
      status: paragraph(content.story.welcome),
      question: "What is your name, hero?",
      commandFor: (name) => ({ type: "name-hero", name }),
    }))
    .with({ phase: "choosing-class" }, ({ name }) => ({
      kind: "choice",
      status: [],
      question: `Choose your class, ${name}:`,
      noun: "class",
      choices: content.classes.map((each) => classChoice(each, content)),
    }))
    .with({ phase: "over" }, ({ battle }) => ({
      kind: "over",
      status: [line(battle.outcome === "player" ? "Victory! You have won the game" : "Game Over", "heading")],
    }))
    .exhaustive();
}

function classChoice(
  { id, name, description, sprite, hp, mana, damage, special }: HeroClass,
  content: Content,
): Choice<Command> {
  const knack = special === undefined ? "" : `. Special: ${nameOf(content.abilities, special)}`;
  const stats = `${hp} HP, ${mana} mana, ${damage} damage${knack}`;
  const detail = description ? `${description.trim()}\n${stats}` : stats;
  return commandChoice(name, { type: "choose-class", class: id }, { aliases: [id], sprite, detail });
}

function locationPrompt({ hero, encounter }: In<"at-location">, content: Content): ChoicePrompt<Command> {
  const enemy = entry(content.enemies, encounter.enemy);
  const prize = keyToWin(hero, enemy) === undefined ? "" : `, who may drop the ${enemy.key}`;
  // Without the keys the castle is not on the menu, but its number still gets the reason.
  const castle = commandChoice<Command>("Go to the Castle", { type: "enter-castle" }, { aliases: ["4"] });
  const boss = bossOf(content);
  const open = checkKeys(hero, content) === undefined;
  // The status shows all that the hero owns, so asking for it only has to draw the screen again.
  const inventory: Choice<Command> = {
    label: "Inventory",
    aliases: ["stats"],
    action: { kind: "query", lines: [] },
  };
  return {
    kind: "choice",
    status: [
      ...heroLines(hero, content),
      line(`Before you: ${enemy.name} (${describeThreat(enemy)})${prize}`, "warning"),
      ...paragraph(enemy.description ?? "", "quiet"),
      ...(open ? [aside(`In the castle: ${boss.name} (${describeThreat(boss)}). Go well supplied.`)] : []),
    ],
    question: "What do you do?",
    choices: [
      commandChoice("Fight", { type: "fight" }),
      MOVE,
      commandChoice("Visit the Merchant", { type: "visit-merchant" }, { aliases: ["shop"] }),
      ...(open ? [castle] : []),
    ],
    unlisted: open ? [inventory] : [castle, inventory],
  };
}

function heroLines(hero: Hero, content: Content): Line[] {
  const { weapon, armour, coins, potions, keys } = belongings(hero, content);
  const row = (...facts: Fact[]): Line =>
    line(facts.map(({ label, value }) => `${label}: ${value}`).join("   "));
  const gauge = levelProgress(hero, content);
  return [
    DIVIDER,
    line(
      `${hero.name}, ${describeRank(hero, content)}: ${hero.stats.hp} HP, ${hero.stats.mana} mana`,
      "strong",
    ),
    ...(gauge ? [{ ...aside(`To level ${hero.level + 1}:`), gauge }] : []),
    row(weapon, armour),
    row(coins, potions),
    row(keys),
    DIVIDER,
  ];
}

function merchantPrompt(hero: Hero, content: Content): ChoicePrompt<Command> {
  const price = repairPrice(hero, content);
  return {
    kind: "choice",
    status: heroLines(hero, content),
    question: "What will it be?",
    choices: [
      ...waresOf(content).map((ware) =>
        commandChoice<Command>(
          `${ware.name} (${countOf(ware.price, "coin")})`,
          { type: "buy", kind: ware.kind, item: ware.id },
          {
            aliases: [ware.id, ware.name],
            detail: describeWare(ware, hero, content),
            unavailable: isRefusal(buy(hero, ware)),
          },
        ),
      ),
      commandChoice(
        price > 0 ? `Repair Armour (${countOf(price, "coin")})` : "Repair Armour",
        { type: "repair" },
        {
          aliases: ["repair armor"],
          detail: "makes it as good as new",
          unavailable: isRefusal(repair(hero, content)),
        },
      ),
      commandChoice("Leave", { type: "leave-merchant" }, { aliases: ["back"] }),
    ],
  };
}

function describeWare(ware: Ware, hero: Hero, content: Content): string {
  return match(ware)
    .with(
      { kind: "potion" },
      ({ description, effects }) => description ?? describeEffects(effects, hero, content),
    )
    .with({ kind: "weapon" }, ({ damage }) => `${hero.stats.damage + damage} damage a hit`)
    .with(
      { kind: "armour" },
      ({ absorbs, durability }) => `absorbs ${absorbs}% of a hit, durability ${durability}`,
    )
    .exhaustive();
}
