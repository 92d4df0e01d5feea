import type { Stat } from "@turnlog/formulas";

const STATS = ["attack", "defense", "speed", "special_attack", "special_defense"] as const;

/** The row is the stat that is raised by a tenth, and the column the one that is lowered. */
const TABLE = [
  ["hardy", "lonely", "brave", "adamant", "naughty"],
  ["bold", "docile", "relaxed", "impish", "lax"],
  ["timid", "hasty", "serious", "jolly", "naive"],
  ["modest", "mild", "quiet", "bashful", "rash"],
  ["calm", "gentle", "sassy", "careful", "quirky"],
];

export const NATURES: readonly string[] = TABLE.flat();
export const NEUTRAL_NATURE = "serious";

/** In percent. */
export function natureEffect(nature: string, stat: Stat): number {
  const index = NATURES.indexOf(nature);
  const raises = STATS[Math.floor(index / STATS.length)] === stat;
  const lowers = STATS[index % STATS.length] === stat;
  return 100 + 10 * (Number(raises) - Number(lowers));
}
