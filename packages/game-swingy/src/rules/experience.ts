import type { Content } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import type { Hero } from "../model/state.ts";

export function experienceToLeave(level: number, { levels }: Content): number {
  return level * levels.linear + (level - 1) ** 2 * levels.quadratic;
}

export function experienceFor(enemyLevel: number, content: Content): number {
  return Math.floor((experienceToLeave(enemyLevel, content) * content.fights.experience) / 100);
}

/** The gain, and each level that it pays for. */
export function gainExperience(hero: Hero, amount: number, content: Content): Event[] {
  const { max, stat_gain: gain } = content.levels;
  let { level, stats } = hero;
  let experience = Math.min(Number.MAX_SAFE_INTEGER, hero.experience + amount);
  const events: Event[] = [{ type: "ExperienceGained", data: { amount, total: experience } }];
  while (level < max && experience >= experienceToLeave(level, content)) {
    experience -= experienceToLeave(level, content);
    level++;
    stats = { attack: stats.attack + gain, defense: stats.defense + gain, hitPoints: stats.hitPoints + gain };
    events.push({ type: "LevelGained", data: { level, stats, experience } });
  }
  return events;
}
