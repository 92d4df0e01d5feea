/** Whether a turn asks for thought: whether something is clearly better than hitting as hard as possible. */
import type { BattleRules, Tactics } from "@turnlog/core";
import { Estimator, estimateOf, gapBetween } from "@turnlog/search";

/** In the chance to win the battle. */
export const LEAST_GAP = 0.05;
/** The play-outs of each choice that pick the best, and the further ones that measure its lead. */
const SAMPLES = { picking: 40, measuring: 160 };

/**
 * The best of several noisy estimates flatters itself, so its lead is measured on play-outs that had no part in
 * picking it. The lead must also be more than its own error.
 */
export function isHardestHitWorse(rules: BattleRules, position: unknown, tactics: Tactics): boolean {
  const { choices, hardestHit } = tactics;
  const view = rules.view(position, "player");
  const worthsOf = (wanted: readonly string[], samples: number): Map<string, readonly number[]> => {
    // The estimator rates whatever the view offers.
    const narrowed: BattleRules = {
      ...rules,
      view: () => ({ ...view, choices: wanted }),
      sample: (_, random) => rules.sample(view, random),
    };
    return new Estimator(narrowed, samples).worths(position);
  };
  const [best] = [...worthsOf(choices, SAMPLES.picking)]
    .map(([choice, outcomes]) => ({ choice, chance: estimateOf(outcomes).mean }))
    .sort((a, b) => b.chance - a.chance);
  if (best === undefined || best.choice === hardestHit) return false;
  const [better = [], hardest = []] = worthsOf(
    [best.choice, hardestHit],
    SAMPLES.picking + SAMPLES.measuring,
  ).values();
  const gap = gapBetween(better.slice(SAMPLES.picking), hardest.slice(SAMPLES.picking));
  return gap.mean >= LEAST_GAP && gap.mean > gap.error;
}
