/** How heroes, enemies and artifacts are described, in prompts, narration and scenes. */
import { type Gauge, nameOf } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Artifact, Enemy, Stats } from "../model/events.ts";
import type { Hero } from "../model/state.ts";
import { kindOf } from "../rules/enemies.ts";
import { experienceToLeave } from "../rules/experience.ts";

const STAT_NAMES: Readonly<Record<Artifact["kind"], string>> = {
  weapon: "attack",
  armor: "defense",
  helm: "hit points",
};

export function describeStats({ attack, defense, hitPoints }: Stats): string {
  return `attack ${attack}, defense ${defense}, hit points ${hitPoints}`;
}

export function describeRank(hero: Hero, content: Content): string {
  return `level ${hero.level} ${nameOf(content.classes, hero.class)}`;
}

export function describeEnemy(enemy: Enemy, content: Content): string {
  return `level ${enemy.level} ${kindOf(enemy, content).name}`;
}

export function describeBonus({ kind, bonus }: Artifact): string {
  return `${STAT_NAMES[kind]} +${bonus}`;
}

/** The way from this level to the next. There is none at the last level. */
export function levelProgress({ level, experience }: Hero, content: Content): Gauge | undefined {
  if (level >= content.levels.max) return undefined;
  const max = experienceToLeave(level, content);
  return { kind: "experience", value: Math.min(experience, max), max };
}
