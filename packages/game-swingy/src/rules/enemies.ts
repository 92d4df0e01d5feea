import { findEntry, type Random } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Enemy } from "../model/events.ts";

type EnemyKind = Content["enemies"][number];

const PLAIN_KIND: EnemyKind = { id: "monster", name: "Monster", from_level: 1 };

/** What a cell holds, rolled when it is first entered. */
export function rollEnemy(heroLevel: number, content: Content, random: Random): Enemy | undefined {
  const { chance, level_offsets, stats_per_level } = content.encounters;
  if (!random.chance(chance, 100)) return undefined;
  const level = Math.max(1, heroLevel + random.pick(level_offsets));
  const kinds = content.enemies.filter(({ from_level }) => from_level <= level);
  const { id } = kinds.length > 0 ? random.pick(kinds) : PLAIN_KIND;
  const stat = level * stats_per_level;
  return { kind: id, level, stats: { attack: stat, defense: stat, hitPoints: stat } };
}

/** A kind is only a name and a picture, so one that the packs have dropped can be plain. */
export function kindOf({ kind }: Enemy, content: Content): EnemyKind {
  return findEntry(content.enemies, kind) ?? PLAIN_KIND;
}
