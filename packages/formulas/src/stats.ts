import type { Random } from "@turnlog/core";

export type Stat = "hp" | "attack" | "defense" | "special_attack" | "special_defense" | "speed";
export type Stats = Record<Stat, number>;

export const STATS: readonly Stat[] = Object.values(eachStat((stat) => stat));
export const MAX_INDIVIDUAL_VALUE = 31;

/** The order here is the order in which individual values are rolled. */
export function eachStat<Value>(figureFor: (stat: Stat) => Value): Record<Stat, Value> {
  return {
    hp: figureFor("hp"),
    attack: figureFor("attack"),
    defense: figureFor("defense"),
    special_attack: figureFor("special_attack"),
    special_defense: figureFor("special_defense"),
    speed: figureFor("speed"),
  };
}

export function perStat<Value>(value: Value): Record<Stat, Value> {
  return eachStat(() => value);
}

export const NO_EFFORT: Stats = perStat(0);

export function rollIndividualValues(random: Random): Stats {
  return eachStat(() => random.int(0, MAX_INDIVIDUAL_VALUE));
}

export function statsAt(
  level: number,
  { base_stats: base }: { readonly base_stats: Stats },
  ivs: Stats,
  evs: Stats,
): Stats {
  return eachStat((stat) => {
    const grown = Math.floor(((2 * base[stat] + ivs[stat] + Math.floor(evs[stat] / 4)) * level) / 100);
    return stat === "hp" ? grown + level + 10 : grown + 5;
  });
}
