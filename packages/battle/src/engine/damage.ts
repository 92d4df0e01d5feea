/** The damage formula and the chance to hit. */

import { type MoveUse, PARTS, scaled } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { modified } from "./hooks.ts";
import { clampStage } from "./stages.ts";
import { atStage, stagedStat } from "./stats.ts";
import { IGNORE, TRAIT } from "./traits.ts";

const CRITICAL_ODDS = [24, 8, 2, 1];
const CRITICAL_BONUS = 1.5;
const SAME_TYPE_BONUS = 1.5 * PARTS;
const MOST_ROLLED_OFF = 15;
const UNSET = -1;
export const CERTAIN = 100;

/** In percent, and perhaps over 100. */
export function chanceToHit({ move, user, ignores }: MoveUse): number {
  const { foe } = user;
  if (foe.hasTrait(TRAIT.hiding) && (ignores & IGNORE.hiding) === 0) return 0;
  if (ignores & IGNORE.accuracy) return CERTAIN;
  const fixed = modified(AT.fixedAccuracy, user, UNSET);
  if (fixed !== UNSET) return fixed;
  const accuracy = modified(AT.accuracy, user, move.accuracy);
  const aim = ignores & IGNORE["accuracy-stages"] ? 0 : user.stint.stages.accuracy;
  const evasion = ignores & IGNORE["evasion-stages"] ? 0 : foe.stint.stages.evasion;
  const stage = clampStage(aim - evasion);
  if (stage === 0) return accuracy;
  return Math.floor(stage > 0 ? (accuracy * (3 + stage)) / 3 : (accuracy * 3) / (3 - stage));
}

/** One in this many hits is critical. */
export function criticalOdds({ move, user, ignores }: MoveUse): number {
  if (ignores & IGNORE["critical-hits"]) return Number.POSITIVE_INFINITY;
  const stage = modified(AT.critical, user, move.critical);
  return CRITICAL_ODDS[Math.max(0, stage)] ?? 1;
}

/** The damage of a move that does not use the formula. */
export function fixedDamageOf({ user }: MoveUse): number | undefined {
  const fixed = modified(AT.fixedDamage, user, UNSET);
  return fixed === UNSET ? undefined : fixed;
}

/** In percent, from 85 to 100. */
export function damageRoll({ turn }: Fighter): number {
  return 100 - turn.random.int(0, MOST_ROLLED_OFF);
}

export const MEAN_ROLL: number = 100 - MOST_ROLLED_OFF / 2;

/** One hit by the formula. `use.critical` must be set. */
export function damageOf(use: MoveUse, effectiveness: number, roll: number): number {
  const { move, user, type } = use;
  use.power = move.power;
  use.power = Math.max(1, modified(AT.basePower, user, move.power));
  const power = Math.max(1, modified(AT.power, user, use.power));
  let damage = modified(AT.rawDamage, user, baseDamage(user.level, power, offenseOf(use), defenseOf(use)));
  if (use.critical) damage = Math.floor(damage * CRITICAL_BONUS);
  damage = Math.floor((damage * roll) / 100);
  if (type !== undefined && user.types.includes(type)) {
    damage = scaled(damage, modified(AT.sameTypeBonus, user, SAME_TYPE_BONUS));
  }
  return Math.max(1, modified(AT.damage, user, Math.floor(damage * effectiveness)));
}

export function selfHitDamage(fighter: Fighter, power: number): number {
  const damage = baseDamage(
    fighter.level,
    power,
    stagedStat(fighter, "attack"),
    stagedStat(fighter, "defense"),
  );
  return Math.max(1, Math.floor((damage * damageRoll(fighter)) / 100));
}

function baseDamage(level: number, power: number, offense: number, defense: number): number {
  const force = Math.floor((2 * level) / 5 + 2) * power * offense;
  return Math.floor(Math.floor(force / Math.max(1, defense)) / 50) + 2;
}

/** A critical hit passes over the stages that would weaken it, here and in the defense. */
function offenseOf({ move, user, ignores, critical }: MoveUse): number {
  const { stats, stint } = move.offense === "foe_attack" ? user.foe : user;
  const stat = move.offense === "foe_attack" ? "attack" : move.offense;
  const stage = ignores & IGNORE["offense-stages"] ? 0 : stint.stages[stat];
  return modified(AT.offense, user, atStage(stats[stat], critical ? Math.max(0, stage) : stage));
}

function defenseOf({ move, user, ignores, critical }: MoveUse): number {
  const { stats, stint } = user.foe;
  const stage = ignores & IGNORE["defense-stages"] ? 0 : stint.stages[move.defense];
  return modified(AT.defense, user, atStage(stats[move.defense], critical ? Math.min(0, stage) : stage));
}
