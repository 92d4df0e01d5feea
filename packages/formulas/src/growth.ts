import type { GrowthRate } from "./species.ts";

const { floor } = Math;

const CURVES: Readonly<Record<GrowthRate, (level: number, cube: number) => number>> = {
  slow: (_, cube) => floor((5 * cube) / 4),
  medium_slow: (level, cube) => floor((6 * cube) / 5) - 15 * level * level + 100 * level - 140,
  medium_fast: (_, cube) => cube,
  fast: (_, cube) => floor((4 * cube) / 5),
  erratic: (level, cube) => {
    if (level <= 50) return floor((cube * (100 - level)) / 50);
    if (level <= 68) return floor((cube * (150 - level)) / 100);
    if (level <= 98) return floor((cube * floor((1911 - 10 * level) / 3)) / 500);
    return floor((cube * (160 - level)) / 100);
  },
  fluctuating: (level, cube) => {
    if (level <= 15) return floor((cube * (24 + floor((level + 1) / 3))) / 50);
    if (level <= 35) return floor((cube * (14 + level)) / 50);
    return floor((cube * (32 + floor(level / 2))) / 50);
  },
};

/** The least experience that a creature of this level has. */
export function experienceToBe(level: number, rate: GrowthRate): number {
  return level === 1 ? 0 : CURVES[rate](level, level * level * level);
}

export function experienceForBeating(loser: { readonly base_exp: number }, level: number): number {
  return floor((loser.base_exp * level) / 7);
}
