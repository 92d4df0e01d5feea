import { entry } from "@turnlog/core";
import { multiplierIn } from "@turnlog/formulas";
import type { Content, Move } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";
import { categoryOf } from "./moves.ts";

export const CRITICAL_ONE_IN = 16;

// Multipliers count in thousandths, so that a pack's 0.1 or 1.15 rounds the way it does on paper.
const THOUSAND = 1000;
const MILLION = THOUSAND * THOUSAND;

/** What one move does to one target, should it land. */
export interface Strike {
  readonly effectiveness: number;
  readonly damage: number;
  readonly criticalDamage: number;
}

export function strikeOf(move: Move, attacker: Combatant, target: Combatant, content: Content): Strike {
  const special = categoryOf(move, content) === "special";
  const offense = special ? attacker.stats.special_attack : attacker.stats.attack;
  const defense = special ? target.stats.special_defense : target.stats.defense;
  const base = baseDamage(attacker.level, offense, move.power, defense);
  const millionths = effectivenessInMillionths(move, target, content);
  return {
    effectiveness: millionths / MILLION,
    damage: Math.floor((base * millionths) / MILLION),
    criticalDamage: Math.floor((base * 3 * millionths) / (2 * MILLION)),
  };
}

function baseDamage(level: number, offense: number, power: number, defense: number): number {
  const force = Math.floor(((Math.floor((2 * level) / 5) + 2) * offense * power) / defense);
  return Math.floor(force / 50) + 2;
}

function effectivenessInMillionths(move: Move, target: Combatant, content: Content): number {
  const attacking = entry(content.types, move.type);
  let product = MILLION;
  for (const defending of entry(content.species, target.species).types) {
    product = (product / THOUSAND) * Math.round(multiplierIn(attacking.against, defending) * THOUSAND);
  }
  return product;
}

/** The mean damage of one use of a move, misses and critical hits included. */
export function expectedDamage(id: string, attacker: Combatant, target: Combatant, content: Content): number {
  const move = entry(content.moves, id);
  const { damage, criticalDamage } = strikeOf(move, attacker, target, content);
  return ((move.accuracy / 100) * (damage * (CRITICAL_ONE_IN - 1) + criticalDamage)) / CRITICAL_ONE_IN;
}

/** The move with the most expected damage; of equals, the first. */
export function strongestMove(attacker: Combatant, target: Combatant, content: Content): string {
  return attacker.moves.reduce((best, move) =>
    expectedDamage(move, attacker, target, content) > expectedDamage(best, attacker, target, content)
      ? move
      : best,
  );
}
