import { entry, type Random } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import { ARTIFACT_KINDS, type Artifact, type Stats } from "../model/events.ts";
import type { Hero } from "../model/state.ts";

export function rollArtifact(
  hero: Hero,
  enemyLevel: number,
  content: Content,
  random: Random,
): Artifact | undefined {
  const { chance, luck } = content.artifacts;
  if (!random.chance(chance, 100)) return undefined;
  const kind = random.pick(ARTIFACT_KINDS);
  const value = Math.max(1, enemyLevel + random.int(-luck, luck));
  return { kind, value, bonus: value * entry(content.classes, hero.class).artifact_multiplier };
}

export function bonusOf({ artifacts }: Hero, kind: Artifact["kind"]): number {
  return artifacts[kind]?.bonus ?? 0;
}

/** The stats that the hero fights with. */
export function equippedStats(hero: Hero): Stats {
  const { attack, defense, hitPoints } = hero.stats;
  return {
    attack: attack + bonusOf(hero, "weapon"),
    defense: defense + bonusOf(hero, "armor"),
    hitPoints: hitPoints + bonusOf(hero, "helm"),
  };
}
