/** A creature as it is met in the wild, or handed to a new trainer. Released rules depend on its dice. */

import { type BattleContent, parseRatio, type Species } from "@turnlog/battle-content";
import type { Random } from "@turnlog/core";
import { MOVE_SLOTS, NO_EFFORT, rollIndividualValues } from "@turnlog/formulas";
import { NATURES } from "../engine/natures.ts";
import type { Build } from "../state/events.ts";
import { movesLearnedBy } from "./learnable.ts";

const FIRST_FRIENDSHIP = 70;
const SHARE_SCALE = 10_000;

export function usualMoves(species: Species, level: number, content: BattleContent): string[] {
  const moves = movesLearnedBy(species, level).slice(-MOVE_SLOTS);
  return moves.length > 0 ? moves : [content.fallback_move];
}

/** One that has never been trained. */
export function freshBuild(species: Species, level: number, content: BattleContent, random: Random): Build {
  return {
    name: species.name,
    species: species.id,
    level,
    gender: genderOf(species, random),
    nature: random.pick(NATURES),
    ivs: rollIndividualValues(random),
    evs: NO_EFFORT,
    friendship: species.friendship ?? FIRST_FRIENDSHIP,
    ability: species.abilities.length > 0 ? random.pick(species.abilities) : null,
    item: null,
    moves: usualMoves(species, level, content),
  };
}

export function genderOf({ genders, female_share: share }: Species, random: Random): Build["gender"] {
  if (genders !== "both") return genders === "none" ? null : genders;
  if (share === undefined) return random.pick(["male", "female"] as const);
  return random.int(1, SHARE_SCALE) <= parseRatio(share) * SHARE_SCALE ? "female" : "male";
}
