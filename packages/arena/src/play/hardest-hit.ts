/** Whether a turn asks for thought: whether something is clearly better than hitting as hard as possible. */
import type { BattleRules, Tactics } from "@turnlog/core";
import { Estimator, gapBetween, meanOf } from "@turnlog/search";

/** In the chance to win the battle. */
export const LEAST_GAP = 0.05;
/** The playouts of each choice that pick the best, and the further ones that measure its lead. */
const SAMPLES = { picking: 24, measuring: 96 };
/** Guessing at what is hidden costs far more than a playout. */
const PLAYOUTS_PER_GUESS = 3;

/**
 * The best of several noisy estimates flatters itself, so its lead is measured on playouts that had no part in
 * picking it. The lead must also be more than its own error.
 */
export function isHardestHitWorse(rules: BattleRules, position: unknown, tactics: Tactics): boolean {
  const { choices, hardestHit } = tactics;
  const estimator = new Estimator(rules, position, "player");
  const playouts = (choice: string, from: number, count: number): number[] =>
    Array.from({ length: count }, (_, offset) => from + offset).map((index) =>
      estimator.asKnown(choice, index, Math.floor(index / PLAYOUTS_PER_GUESS)),
    );
  const [best] = choices
    .map((choice) => ({ choice, chance: meanOf(playouts(choice, 0, SAMPLES.picking)) }))
    .sort((a, b) => b.chance - a.chance);
  if (best === undefined || best.choice === hardestHit) return false;
  const measured = (choice: string): number[] => playouts(choice, SAMPLES.picking, SAMPLES.measuring);
  const gap = gapBetween(measured(best.choice), measured(hardestHit));
  return gap.mean >= LEAST_GAP && gap.mean > gap.noise;
}
