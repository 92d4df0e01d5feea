import type { Random } from "@turnlog/core";
import type { Species, Stat, Stats } from "../content.ts";

const MAX_INDIVIDUAL_VALUE = 31;

/** The order here is the order in which individual values are rolled. */
export function eachStat(figureFor: (stat: Stat) => number): Stats {
  return {
    hp: figureFor("hp"),
    attack: figureFor("attack"),
    defense: figureFor("defense"),
    special_attack: figureFor("special_attack"),
    special_defense: figureFor("special_defense"),
    speed: figureFor("speed"),
  };
}

export const NO_EFFORT: Stats = eachStat(() => 0);

export function rollIndividualValues(random: Random): Stats {
  return eachStat(() => random.int(0, MAX_INDIVIDUAL_VALUE));
}

export function statsAt(level: number, { base_stats: base }: Species, ivs: Stats, evs: Stats): Stats {
  return eachStat((stat) => {
    const grown = Math.floor(((2 * base[stat] + ivs[stat] + Math.floor(evs[stat] / 4)) * level) / 100);
    return stat === "hp" ? grown + level + 10 : grown + 5;
  });
}
