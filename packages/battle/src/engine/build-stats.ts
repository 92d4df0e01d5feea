import { eachStat, type Stats, statsAt } from "@turnlog/formulas";
import type { Build } from "../state/events.ts";
import { natureEffects } from "./natures.ts";
import type { SpeciesRule } from "./rules.ts";

export function statsOfBuild({ level, ivs, evs, nature }: Build, { data: species }: SpeciesRule): Stats {
  const plain = statsAt(level, species, ivs, evs);
  const effects = natureEffects(nature);
  return eachStat((stat) => {
    // A base HP of 1 marks a species that never has more.
    if (stat === "hp") return species.base_stats.hp === 1 ? 1 : plain.hp;
    return Math.floor((plain[stat] * effects[stat]) / 100);
  });
}
