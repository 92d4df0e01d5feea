/** A fighter's figures as they stand, and how types hit it. */
import type { StagedStat } from "@turnlog/battle-content";
import type { Fighter } from "./fighter.ts";
import { AT, type HookPoint } from "./hook-points.ts";
import { modified } from "./hooks.ts";
import type { MoveUse } from "./move-use.ts";
import type { TypeRule } from "./rules.ts";
import { IGNORE, TRAIT } from "./traits.ts";

export type BattleStat = Exclude<StagedStat, "accuracy" | "evasion">;

export const BATTLE_STATS: readonly BattleStat[] = [
  "attack",
  "defense",
  "special_attack",
  "special_defense",
  "speed",
];

export function atStage(stat: number, stage: number): number {
  if (stage === 0) return stat;
  return Math.floor(stage > 0 ? (stat * (2 + stage)) / 2 : (stat * 2) / (2 - stage));
}

function swapped(stat: BattleStat, traits: number): BattleStat {
  if ((traits & TRAIT["swaps-defenses"]) === 0) return stat;
  return stat === "defense" ? "special_defense" : stat === "special_defense" ? "defense" : stat;
}

export function statOf({ stats, traits }: Fighter, stat: BattleStat): number {
  return stats[swapped(stat, traits)];
}

export function stagedStat(fighter: Fighter, stat: BattleStat): number {
  return atStage(statOf(fighter, stat), fighter.active.stages[stat]);
}

/** As it is outside the damage formula: where defenses are swapped, only their stages are. */
export function ownStat({ stats, traits, active }: Fighter, stat: BattleStat): number {
  return atStage(stats[stat], active.stages[swapped(stat, traits)]);
}

/** Ranks first whoever Speed puts first. */
export function slownessOf(fighter: Fighter): number {
  return fighter.hasTrait(TRAIT["slowest-first"]) ? speedOf(fighter) : -speedOf(fighter);
}

export function speedOf(fighter: Fighter): number {
  return measured(AT.speed, fighter, atStage(fighter.stats.speed, fighter.active.stages.speed));
}

/** In tenths of a kilogram. */
export function weightOf(fighter: Fighter): number {
  return Math.max(1, measured(AT.weight, fighter, Math.round(fighter.species.data.weight * 10)));
}

/** A hook that changes Speed or weight may itself ask for them. It is told the plain figure, or it would ask for ever. */
export function measured(point: HookPoint, fighter: Fighter, plain: number): number {
  const { turn } = fighter;
  if (turn.isMeasuring) return plain;
  turn.isMeasuring = true;
  const figure = modified(point, fighter, plain);
  turn.isMeasuring = false;
  return figure;
}

/** By the chart alone. */
export function chartAgainst(type: TypeRule, target: Fighter): number {
  let product = 1;
  for (const { index } of target.types) product *= type.against[index] ?? 1;
  return product;
}

export function effectivenessOf(use: MoveUse, target: Fighter): number {
  const { type, move, effectivenessTimes, fixedEffectiveness } = use;
  if (type === undefined) return 1;
  const byChart = type.boostsOnce && target.creature.tera ? 2 : chartFor(use, type, target);
  if (byChart === 0) return 0;
  const second = move.alsoType ? chartAgainst(move.alsoType, target) || 1 : 1;
  return fixedEffectiveness || byChart * second * effectivenessTimes;
}

function chartFor({ move, ignores }: MoveUse, type: TypeRule, target: Fighter): number {
  const heedsImmunity = (ignores & IGNORE["type-immunity"]) === 0;
  if (type.needsGround && heedsImmunity && !target.isOnGround) return 0;
  let product = 1;
  for (const defending of target.types) {
    const factor = move.against?.get(defending.id) ?? type.against[defending.index] ?? 1;
    if (factor !== 0 || (heedsImmunity && !(type.needsGround && defending.isAirborne))) product *= factor;
  }
  return product;
}
