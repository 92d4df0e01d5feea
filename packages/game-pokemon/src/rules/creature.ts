import type { Random } from "@turnlog/core";
import { experienceToBe, NO_EFFORT, rollIndividualValues, statsAt } from "@turnlog/formulas";
import type { Content, Species } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";
import type { Creature } from "../model/state.ts";
import { fallbackMoveOf, movesKnownAt } from "./moves.ts";

export function makeCreature(species: Species, level: number, random: Random): Creature {
  const ivs = rollIndividualValues(random);
  return {
    species: species.id,
    name: species.name,
    level,
    experience: experienceToBe(level, species.growth_rate),
    ivs,
    evs: NO_EFFORT,
    stats: statsAt(level, species, ivs, NO_EFFORT),
    moves: movesKnownAt(level, species),
  };
}

export function sendOut(trainer: string, creature: Creature, content: Content): Combatant {
  const { name, species, level, ivs, evs, stats } = creature;
  const moves = creature.moves.length > 0 ? creature.moves : [fallbackMoveOf(content)];
  return { trainer, name, species, level, ivs, evs, stats, moves };
}
