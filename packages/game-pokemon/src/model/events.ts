import { type EventOf, nullable, shape, side, whole } from "@turnlog/core";
import { MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import * as Type from "typebox";

const id = Type.String();
const name = Type.String();
const level = whole(1, MAX_LEVEL);
const stats = shape(perStat(whole(1)));
const ivs = shape(perStat(whole(0, 31)));
const evs = shape(perStat(whole(0)));

export const combatant = shape({
  trainer: name,
  name,
  species: id,
  level,
  ivs,
  evs,
  stats,
  moves: Type.Array(id, { minItems: 1, maxItems: MOVE_SLOTS }),
});

export const trialFields = {
  starter: Type.Optional(id),
  level: Type.Optional(level),
  against: Type.Optional(id),
};

const battleEventSchemas = {
  BattleStarted: shape({
    kind: Type.Enum(["training", "leader", "duel"]),
    player: combatant,
    opponent: combatant,
  }),
  MoveChosen: shape({ side, move: id }),
  MoveMissed: shape({ side, move: id }),
  DamageDealt: shape({
    side,
    move: id,
    damage: whole(0),
    critical: Type.Boolean(),
    effectiveness: Type.Number({ minimum: 0 }),
    hpLeft: whole(0),
  }),
  Fainted: shape({ side }),
  BattleEnded: shape({ winner: nullable(side) }),
};

export const eventSchemas = {
  TrialStarted: shape(trialFields),
  DuelArranged: shape({ rated: Type.Boolean() }),
  TrainerCreated: shape({ name }),
  StarterChosen: shape({
    species: id,
    name,
    level,
    experience: whole(0),
    ivs,
    evs,
    stats,
    moves: Type.Array(id, { maxItems: MOVE_SLOTS }),
  }),
  CreatureNamed: shape({ name }),
  ChallengeOffered: shape({ leader: nullable(id), opponent: combatant }),
  ChallengeDeclined: shape({}),
  ...battleEventSchemas,
  EffortGained: shape({ evs }),
  ExperienceGained: shape({ amount: whole(0), total: whole(0) }),
  LevelGained: shape({ level, stats }),
  Evolved: shape({ from: id, into: id, name, stats }),
  MoveLearned: shape({ move: id }),
  MoveOffered: shape({ move: id }),
  BattleClosed: shape({}),
  MoveForgotten: shape({ move: id }),
  MoveDeclined: shape({ move: id }),
  LeaderBeaten: shape({ leader: id }),
  GameWon: shape({}),
};

export type Event = EventOf<typeof eventSchemas>;
export type BattleEvent = EventOf<typeof battleEventSchemas>;
export type DataOf<Name extends Event["type"]> = Extract<Event, { type: Name }>["data"];

/** A creature as it enters a battle. */
export type Combatant = Type.Static<typeof combatant>;
