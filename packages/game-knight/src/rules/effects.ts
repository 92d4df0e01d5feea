import type { Effect } from "../model/content.ts";

const DOUBLE = 200;

/** Every share in this game is rounded down. */
export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}

export function has(effects: readonly Effect[], kind: Effect["effect"]): boolean {
  return effects.some(({ effect }) => effect === kind);
}

/** An effect's percent. Left out, a critical hit is double, a fixed amount stands alone, and the rest is whole. */
export function percentIn({ effect, percent, amount }: Effect): number {
  if (percent !== undefined) return percent;
  if (effect === "critical") return DOUBLE;
  return amount === undefined ? 100 : 0;
}

/** The points that an effect comes to: its percent of `base`, plus its fixed amount. */
export function pointsOf(effect: Effect, base: number): number {
  return percentOf(base, percentIn(effect)) + (effect.amount ?? 0);
}
