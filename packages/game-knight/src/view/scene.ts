import { type Badge, entry, type Figure, findEntry, type Gauge, nameOf, type Scene } from "@turnlog/core";
import { match } from "ts-pattern";
import { type Fighter, rested } from "../model/battle.ts";
import type { Content, Enemy } from "../model/content.ts";
import type { Hero, State } from "../model/state.ts";
import { locationOf } from "../rules/travel.ts";
import { belongings, conditionNames, describeKeys, durabilityOf, levelProgress, manaOf } from "./sheet.ts";

const CLASSES_ON_SHOW = 6;

export function scene(state: State, content: Content): Scene {
  return match<State, Scene>(state)
    .with({ phase: "battling" }, { phase: "over" }, ({ hero, location, battle }) => ({
      kind: "battle",
      place: location === null ? "The Castle" : locationOf(location, content).name,
      player: heroFigure(hero, battle.player, content),
      opponent: enemyFigure(entry(content.enemies, battle.enemy), battle.opponent),
    }))
    .with({ phase: "at-location" }, ({ hero, encounter }) => {
      const enemy = entry(content.enemies, encounter.enemy);
      return {
        kind: "battle",
        place: locationOf(encounter.location, content).name,
        player: heroFigure(hero, rested(hero.stats), content),
        opponent: enemyFigure(enemy, rested({ hp: enemy.hp, mana: 0 })),
      };
    })
    .with({ phase: "shopping" }, { phase: "travelling" }, ({ phase, hero }) => ({
      kind: "sheet",
      title: phase === "shopping" ? "The Merchant" : "On the road",
      figures: [heroFigure(hero, rested(hero.stats), content)],
      facts: Object.values(belongings(hero, content)),
    }))
    .with({ phase: "naming-hero" }, { phase: "choosing-class" }, () => ({
      kind: "sheet",
      title: "A hero is wanted",
      figures: content.classes.slice(0, CLASSES_ON_SHOW).map(({ id, name, sprite, hp, mana }) => ({
        id,
        name,
        sprite,
        caption: `${hp} HP, ${mana} mana`,
        badges: [],
        gauges: [],
      })),
      facts: [],
    }))
    .exhaustive();
}

function heroFigure(hero: Hero, fighter: Fighter, content: Content): Figure {
  const gauges = [
    healthOf(fighter),
    manaOf(fighter),
    durabilityOf(hero, content),
    levelProgress(hero, content),
  ];
  return {
    id: hero.class,
    name: hero.name,
    caption: `${nameOf(content.classes, hero.class)}, ${describeKeys(hero, content)}`,
    level: hero.level,
    badges: conditionBadges(fighter),
    gauges: gauges.filter((gauge) => gauge !== undefined),
    sprite: findEntry(content.classes, hero.class)?.sprite,
  };
}

function enemyFigure({ id, name, sprite, boss }: Enemy, fighter: Fighter): Figure {
  const caption = boss ? "Lord of the castle" : "";
  return { id, name, caption, badges: conditionBadges(fighter), gauges: [healthOf(fighter)], sprite };
}

function conditionBadges(fighter: Fighter): Badge[] {
  return conditionNames(fighter).map((label) => ({ label }));
}

function healthOf({ hp, maxHp }: Fighter): Gauge {
  return { kind: "hp", value: hp, max: maxHp };
}
