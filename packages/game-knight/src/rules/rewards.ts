import { entry, type Random } from "@turnlog/core";
import type { Content, Enemy } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import type { Hero } from "../model/state.ts";
import { experienceToBe } from "./experience.ts";
import { keyToWin } from "./keys.ts";

export function rewardsFor(hero: Hero, enemy: Enemy, content: Content, random: Random): Event[] {
  const experience = hero.experience + enemy.experience;
  const events: Event[] = [
    { type: "ExperienceGained", data: { amount: enemy.experience, total: experience } },
    { type: "CoinsGained", data: { amount: enemy.coins, total: hero.coins + enemy.coins } },
  ];
  const key = keyToWin(hero, enemy);
  if (key !== undefined && random.chance(content.key_chance, 100)) {
    events.push({ type: "KeyDropped", data: { key } });
  }
  return [...events, ...levelsGained(hero, experience, content)];
}

function levelsGained(hero: Hero, experience: number, content: Content): Event[] {
  const { growth } = entry(content.classes, hero.class);
  const events: Event[] = [];
  let { level, stats } = hero;
  while (level < content.levels.max && experience >= experienceToBe(level + 1, content)) {
    level++;
    stats = {
      hp: stats.hp + growth.hp,
      mana: stats.mana + growth.mana,
      damage: stats.damage + growth.damage,
    };
    events.push({ type: "LevelGained", data: { level, stats } });
  }
  return events;
}
