import { entry } from "@turnlog/core";
import {
  eachStat,
  experienceForBeating,
  experienceToBe,
  MAX_LEVEL,
  MOVE_SLOTS,
  statsAt,
} from "@turnlog/formulas";
import type { Content, Species } from "../model/content.ts";
import type { Combatant, Event } from "../model/events.ts";
import type { Creature } from "../model/state.ts";
import { movesLearnedAt } from "./moves.ts";

/** What a win gives: effort, then experience, then each level with its moves and evolution. */
export function* rewardsFor(winner: Creature, loser: Combatant, content: Content): Generator<Event> {
  const beaten = entry(content.species, loser.species);
  const evs = eachStat((stat) => winner.evs[stat] + (beaten.effort_points[stat] ?? 0));
  const amount = experienceForBeating(beaten, loser.level);
  const total = winner.experience + amount;
  yield { type: "EffortGained", data: { evs } };
  yield { type: "ExperienceGained", data: { amount, total } };

  let species = entry(content.species, winner.species);
  let { level, name } = winner;
  const knownOrOffered = new Set(winner.moves);
  while (level < MAX_LEVEL && total >= experienceToBe(level + 1, species.growth_rate)) {
    level++;
    yield { type: "LevelGained", data: { level, stats: statsAt(level, species, winner.ivs, evs) } };
    yield* lessons(level, species, knownOrOffered);
    if (species.evolves === undefined || level < species.evolves.level) continue;
    const into = entry(content.species, species.evolves.into);
    if (name === species.name) name = into.name;
    const stats = statsAt(level, into, winner.ivs, evs);
    yield { type: "Evolved", data: { from: species.id, into: into.id, name, stats } };
    species = into;
    yield* lessons(level, species, knownOrOffered);
  }
}

function* lessons(level: number, species: Species, knownOrOffered: Set<string>): Generator<Event> {
  for (const move of movesLearnedAt(level, species)) {
    if (knownOrOffered.has(move)) continue;
    yield { type: knownOrOffered.size < MOVE_SLOTS ? "MoveLearned" : "MoveOffered", data: { move } };
    knownOrOffered.add(move);
  }
}
