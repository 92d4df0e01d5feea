import type { Content } from "../model/content.ts";

/** All the experience that it takes to reach a level. Each level takes `step` more than the one before. */
export function experienceToBe(level: number, { levels }: Content): number {
  const left = level - 1;
  return left * levels.first + (levels.step * left * (left - 1)) / 2;
}
