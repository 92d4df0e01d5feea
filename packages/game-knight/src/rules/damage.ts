import { entry } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Hero } from "../model/state.ts";
import { percentOf } from "./effects.ts";

/** What stands between a hit and its target's HP. */
export interface Cover {
  /** In percent, as is `absorbs`. */
  readonly block: number;
  readonly absorbs: number;
  readonly durability: number;
}

export const NO_COVER: Cover = { block: 0, absorbs: 0, durability: 0 };

/** Base damage plus the weapon's. */
export function powerOf({ stats, weapon }: Hero, content: Content): number {
  return stats.damage + (weapon === null ? 0 : entry(content.weapons, weapon).damage);
}

export function coverOf({ armour, durability }: Hero, block: number, content: Content): Cover {
  return { block, absorbs: armour === null ? 0 : entry(content.armours, armour).absorbs, durability };
}

/** A block takes its share first. Armour takes its share of the rest, as far as its durability goes. */
export function soften(force: number, cover: Cover): { damage: number; blocked: number; absorbed: number } {
  const blocked = percentOf(force, cover.block);
  const absorbed = Math.min(cover.durability, percentOf(force - blocked, cover.absorbs));
  return { damage: force - blocked - absorbed, blocked, absorbed };
}
