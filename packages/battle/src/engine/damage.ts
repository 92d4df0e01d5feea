/** The damage formula and the chance to hit. */

import { PARTS, scaled } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { modified } from "./hooks.ts";
import type { MoveUse } from "./move-use.ts";
import type { TypeRule } from "./rules.ts";
import { clampStage } from "./stages.ts";
import { atStage, stagedStat, statOf } from "./stats.ts";
import { IGNORE, TRAIT } from "./traits.ts";

const CRITICAL_ODDS = [24, 8, 2, 1];
const CRITICAL_BONUS = 1.5;
const SAME_TYPE_BONUS = 1.5 * PARTS;
const TERA_BONUS = { sameType: 2 * PARTS, once: 4915, leastPower: 60 };
const SPREAD = 0.75 * PARTS;
const MOST_ROLLED_OFF = 15;
const UNSET = -1;
export const CERTAIN = 100;

/** In percent, and perhaps over 100. */
export function chanceToHit({ user, target, ignores, accuracy: own, hit }: MoveUse): number {
  if (target.hasTrait(TRAIT.hiding) && (ignores & IGNORE.hiding) === 0) return 0;
  if (ignores & IGNORE.accuracy) return CERTAIN;
  const fixed = modified(AT.fixedAccuracy, user, UNSET);
  if (fixed !== UNSET) return fixed;
  const aim = ignores & IGNORE["accuracy-stages"] ? 0 : user.active.stages.accuracy;
  const evasion = ignores & IGNORE["evasion-stages"] ? 0 : target.active.stages.evasion;
  if (hit > 1 && ignores & IGNORE["uneven-accuracy"]) {
    const staged = byThirds(byThirds(own, aim), -evasion);
    return Number.isInteger(staged) ? modified(AT.accuracy, user, staged) : Math.ceil(staged);
  }
  const accuracy = modified(AT.accuracy, user, own);
  const stage = clampStage(aim - evasion);
  if (stage === 0) return accuracy;
  return Math.floor(stage > 0 ? (accuracy * (3 + stage)) / 3 : (accuracy * 3) / (3 - stage));
}

function byThirds(accuracy: number, stage: number): number {
  return stage > 0 ? accuracy * ((3 + stage) / 3) : accuracy / ((3 - stage) / 3);
}

/** One in this many hits is critical. */
export function criticalOdds({ move, user, ignores }: MoveUse): number {
  if (ignores & IGNORE["critical-hits"]) return Number.POSITIVE_INFINITY;
  const stage = modified(AT.critical, user, move.critical);
  return CRITICAL_ODDS[Math.max(0, stage)] ?? 1;
}

/** The damage of a move that does not use the formula. */
export function fixedDamageOf({ user, ignores }: MoveUse): number | undefined {
  if (ignores & IGNORE.damage) return 0;
  const fixed = modified(AT.fixedDamage, user, UNSET);
  return fixed === UNSET ? undefined : fixed;
}

/** In percent, from 85 to 100. */
export function damageRoll({ turn }: Fighter): number {
  return 100 - turn.random.int(0, MOST_ROLLED_OFF);
}

export const ROLLS = { least: 100 - MOST_ROLLED_OFF, most: 100 };
export const MEAN_ROLL: number = 100 - MOST_ROLLED_OFF / 2;

/** One hit by the formula. `use.critical` must be set. */
export function damageOf(use: MoveUse, effectiveness: number, roll: number): number {
  const { move, user, type, targets, reach } = use;
  use.power = move.power;
  use.power = Math.max(1, modified(AT.basePower, user, move.power));
  const multiplied = modified(AT.power, user, use.power);
  if (multiplied === 0 && use.ignores & IGNORE["least-power"]) return 0;
  const power = Math.max(leastPowerOf(use), multiplied);
  let damage = baseDamage(user.level, power, offenseOf(use), defenseOf(use));
  if (targets !== undefined && targets.length > 1 && reach !== "split") damage = scaled(damage, SPREAD);
  damage = modified(AT.rawDamage, user, damage);
  if (use.critical) damage = Math.floor(damage * CRITICAL_BONUS);
  damage = Math.floor((damage * roll) / 100);
  if (type !== undefined) damage = scaled(damage, sameTypeBonusOf(use, type));
  return Math.max(1, modified(AT.damage, user, Math.floor(damage * effectiveness)));
}

function sameTypeBonusOf({ user, ignores }: MoveUse, type: TypeRule): number {
  const hasType = user.ownTypes.includes(type);
  const isOwn = hasType || (ignores & IGNORE["user-types"]) !== 0;
  const { tera } = user.creature;
  if (tera === null) return isOwn ? modified(AT.sameTypeBonus, user, SAME_TYPE_BONUS) : PARTS;
  if (hasBoost(user, type)) return isOwn ? TERA_BONUS.sameType : TERA_BONUS.once;
  if (user.types === user.ownTypes) return isOwn ? SAME_TYPE_BONUS : PARTS;
  const isTera = tera.type === type.id;
  if (!isOwn && !isTera) return PARTS;
  return modified(AT.sameTypeBonus, user, hasType && isTera ? TERA_BONUS.sameType : SAME_TYPE_BONUS);
}

/** Whether its Terastallization is of the kind that strengthens each type once, and has yet to for this one. */
function hasBoost({ creature: { tera }, turn }: Fighter, type: TypeRule): boolean {
  return tera !== null && turn.rules.type(tera.type).boostsOnce && !tera.spent.includes(type.id);
}

export function spendBoost({ user, type, isFixed }: MoveUse): void {
  if (type === undefined || isFixed || !hasBoost(user, type) || user.hasTrait(TRAIT["endless-boosts"]))
    return;
  user.turn.emitQuietly({ type: "TypeBoostSpent", data: user.at({ side: user.seat, type: type.id }) });
}

/** Terastallization raises a weak move of its type, unless it is quick, hits several times or has no one power. */
function leastPowerOf(use: MoveUse): number {
  const { move, user, type, ignores, landed } = use;
  const { tera } = user.creature;
  if (tera === null || move.priority > 0 || move.hits !== undefined) return 1;
  if (type === undefined) return user.turn.rules.type(tera.type).boostsOnce ? TERA_BONUS.leastPower : 1;
  const varies = move.power === 0 || (move.power > 2 * TERA_BONUS.leastPower && move.hasHooks);
  const isRaised = !varies || (ignores & IGNORE["varying-power"]) !== 0;
  const isFirstHit = (landed?.[0] ?? use) === use && use.hit <= 1;
  return isRaised && (tera.type === type.id || (isFirstHit && hasBoost(user, type)))
    ? TERA_BONUS.leastPower
    : 1;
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

export function baseDamage(level: number, power: number, offense: number, defense: number): number {
  const force = Math.floor((2 * level) / 5 + 2) * power * offense;
  return Math.floor(Math.floor(force / Math.max(1, defense)) / 50) + 2;
}

/** A critical hit passes over the stages that would weaken it, here and in the defense. */
function offenseOf({ user, target, offense, ignores, critical }: MoveUse): number {
  const owner = offense === "foe_attack" ? target : user;
  const stat = offense === "foe_attack" ? "attack" : offense;
  // Where defenses are swapped, it keeps its own figure and takes the other's stage.
  const isSwapped = stat === "defense" && (owner.traits & TRAIT["swaps-defenses"]) !== 0;
  const used = isSwapped ? "special_defense" : stat;
  const stage = ignores & IGNORE["offense-stages"] ? 0 : owner.active.stages[used];
  return modified(AT.offense, user, atStage(statOf(owner, used), critical ? Math.max(0, stage) : stage));
}

function defenseOf({ user, target, defense, ignores, critical }: MoveUse): number {
  const stage = ignores & IGNORE["defense-stages"] ? 0 : target.active.stages[defense];
  return modified(AT.defense, user, atStage(statOf(target, defense), critical ? Math.min(0, stage) : stage));
}
