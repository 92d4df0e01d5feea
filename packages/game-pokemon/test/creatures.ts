import { entry } from "@turnlog/core";
import { eachStat, NO_EFFORT } from "@turnlog/formulas";
import { packsOf } from "@turnlog/testing";

export const classic = packsOf("pokemon").pinned.content;

export const species = (id) => entry(classic.species, id);

/** A combatant whose stats are all 10, but for those given. */
export function combatant(id, moves, { level = 5, ...stats } = {}) {
  return {
    trainer: "Test",
    name: species(id).name,
    species: id,
    level,
    ivs: NO_EFFORT,
    evs: NO_EFFORT,
    stats: eachStat((stat) => stats[stat] ?? 10),
    moves,
  };
}

/** Dice that answer each `chance` from a script, and record what was asked. */
export function scriptedDice(...outcomes) {
  const asked = [];
  return {
    asked,
    chance(times, outOf) {
      asked.push(`${times} in ${outOf}`);
      return outcomes.shift() ?? times === outOf;
    },
  };
}
