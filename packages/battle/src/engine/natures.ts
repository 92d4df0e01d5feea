import { eachStat, perStat, type Stat, type Stats } from "@turnlog/formulas";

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

const PLAIN = perStat(100);
const EFFECTS = new Map(
  NATURES.map((nature, index) => {
    const [raised, lowered] = [STATS[Math.floor(index / STATS.length)], STATS[index % STATS.length]];
    return [nature, eachStat((stat) => 100 + 10 * (Number(stat === raised) - Number(stat === lowered)))];
  }),
);

/** In percent. */
export function natureEffects(nature: string): Stats {
  return EFFECTS.get(nature) ?? PLAIN;
}

export function natureEffect(nature: string, stat: Stat): number {
  return natureEffects(nature)[stat];
}
