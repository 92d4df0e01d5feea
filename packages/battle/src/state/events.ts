import { type EventOf, nullable, shape, side, whole } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import * as Type from "typebox";
import { CATEGORIES, CONDITION_KINDS, oneOf, SOURCE_KINDS, STAGED_STATS } from "../content/words.ts";

export const TEAM_SIZE = 6;
export const MAX_STAGE = 6;
export const MAX_EFFORT = 255;
export const MAX_FRIENDSHIP = 255;
export const MAX_SHAKES = 3;
const MAX_BAG_KINDS = 9999;

const id = Type.String({ maxLength: 64 });
const name = Type.String({ maxLength: 160 });
const ids = Type.Array(id, { maxItems: 64 });
const index = whole(0, TEAM_SIZE - 1);
const hp = whole(0);
const source = shape({ kind: oneOf(SOURCE_KINDS), id }, { "x-shared": "source" });

const buildFields = {
  name,
  species: id,
  level: whole(1, MAX_LEVEL),
  gender: nullable(Type.Enum(["male", "female"])),
  nature: id,
  ivs: shape(perStat(whole(0, MAX_INDIVIDUAL_VALUE))),
  evs: shape(perStat(whole(0, MAX_EFFORT))),
  friendship: whole(0, MAX_FRIENDSHIP),
  ability: nullable(id),
  item: nullable(id),
  moves: Type.Array(id, { minItems: 1, maxItems: MOVE_SLOTS }),
};
export const build = shape(buildFields, { "x-shared": "build" });

const pp = Type.Array(whole(0), { minItems: 1, maxItems: MOVE_SLOTS });

export const health = shape(
  { hp, status: nullable(shape({ condition: id, count: whole(0), turnsLeft: nullable(whole(0)) })), pp },
  { "x-shared": "health" },
);

/** `pp` is the most that each move can have. With no `health`, it is unhurt. */
const member = shape({ build, stats: shape(perStat(whole(1))), pp, health: Type.Optional(health) });

const lineup = shape(
  {
    trainer: name,
    team: Type.Array(member, { minItems: 1, maxItems: TEAM_SIZE }),
    /** The medicine and balls that its trainer may use. */
    bag: Type.Optional(Type.Array(shape({ item: id, count: whole(0) }), { maxItems: MAX_BAG_KINDS })),
    /** It has no trainer, so it can be caught or fled from. */
    wild: Type.Optional(Type.Boolean()),
  },
  { "x-shared": "lineup" },
);

export const battleEventSchemas = {
  BattleStarted: shape({ player: lineup, opponent: lineup }),
  TurnStarted: shape({ turn: whole(1) }),
  /** Only when something other than PP narrows a side's choices. With `canFlee`, it may flee though it cannot switch. */
  ChoicesLimited: shape({
    side,
    moves: ids,
    canSwitch: Type.Boolean(),
    canFlee: Type.Optional(Type.Boolean()),
  }),
  MoveChosen: shape({ side, move: id }),
  SwitchChosen: shape({ side, index }),
  MedicineChosen: shape({ side, item: id, index }),
  BallChosen: shape({ side, item: id }),
  FleeChosen: shape({ side }),
  /** `passing`: the replacement keeps stages and conditions. `turnIsOver`: its end has been played. */
  SwitchRequested: shape({ side, passing: Type.Boolean(), turnIsOver: Type.Boolean() }),
  /** `kept` lists the conditions that were passed on, and is null if nothing was, not even stages. */
  SwitchedIn: shape({ side, index, forced: Type.Boolean(), kept: nullable(ids) }),

  /** `pp` is what is left, or null if none was spent. A `called` move is used through an effect. */
  MoveUsed: shape({ side, move: id, pp: nullable(whole(0)), called: Type.Boolean() }),
  /** An `excused` setback does not count as the move failing. */
  MovePrevented: shape({ side, move: id, source: nullable(source), excused: Type.Boolean() }),
  MoveMissed: shape({ side, move: id }),
  MoveFailed: shape({ side, move: id, reason: Type.Enum(["failed", "immune", "blocked", "guarded"]) }),
  DamageDealt: shape({
    target: side,
    source,
    damage: hp,
    hpLeft: hp,
    /** Null unless it is an attack's own damage. */
    hit: nullable(
      shape({
        category: oneOf(CATEGORIES),
        critical: Type.Boolean(),
        effectiveness: Type.Number({ minimum: 0 }),
      }),
    ),
  }),
  DecoyHit: shape({ target: side, source, condition: id, damage: hp, hpLeft: hp }),
  Healed: shape({ side, source, amount: hp, hpLeft: hp }),
  /** `by` is 0 when the stat can go no further. */
  StageChanged: shape({
    side,
    source,
    stat: oneOf(STAGED_STATS),
    by: whole(-2 * MAX_STAGE, 2 * MAX_STAGE),
    stage: whole(-MAX_STAGE, MAX_STAGE),
  }),

  /** `side` is null on the field. It was started by the creature `from` of the side `by`, and ends in the turn `until`. */
  ConditionStarted: shape({
    side: nullable(side),
    source,
    condition: id,
    kind: oneOf(CONDITION_KINDS),
    count: whole(0),
    until: nullable(whole(0)),
    move: nullable(id),
    by: side,
    from: index,
  }),
  ConditionChanged: shape({
    side: nullable(side),
    condition: id,
    count: whole(0),
    until: nullable(whole(0)),
  }),
  ConditionEnded: shape({ side: nullable(side), condition: id }),
  BenchCured: shape({ side }),

  /** An ability, item or condition of `side` shows itself, with its pack's words for that if it has any. */
  EffectShown: shape({ side, source, target: side, text: nullable(Type.String()), move: nullable(id) }),
  /** The other side finds out an item or a move of `side`. */
  Revealed: shape({ side, source }),
  ItemLost: shape({ side, item: id, how: Type.Enum(["used", "eaten", "taken"]) }),
  ItemGained: shape({ side, item: id, regainedFrom: nullable(side) }),
  BerryEaten: shape({ side, item: id }),
  AbilityChanged: shape({ side, ability: id }),
  TypesChanged: shape({ side, types: ids }),
  PpLost: shape({ side, source, move: id, pp: whole(0) }),

  /** `health` is how it leaves the creature at `index`. */
  MedicineUsed: shape({ side, item: id, index, health }),
  BallThrown: shape({ side, item: id, shakes: whole(0, MAX_SHAKES), caught: Type.Boolean() }),
  FleeTried: shape({ side, escaped: Type.Boolean() }),

  Fainted: shape({ side }),
  /** Whoever catches a wild creature wins, and nobody wins a battle that was fled from. */
  BattleEnded: shape({ winner: nullable(side), how: Type.Optional(Type.Enum(["caught", "fled"])) }),
};

export type BattleEvent = EventOf<typeof battleEventSchemas>;
export type DataOf<Name extends BattleEvent["type"]> = Extract<BattleEvent, { type: Name }>["data"];

/** What made something happen: an entry of the content, and in what way. */
export type Source = Type.Static<typeof source>;
/** A creature as its trainer made it. */
export type Build = Type.Static<typeof build>;
/** A build with the figures that follow from the content. */
export type Member = Type.Static<typeof member>;
export type Lineup = Type.Static<typeof lineup>;
/** What a creature takes from one battle to the next. */
export type Health = Type.Static<typeof health>;
export type Stack = NonNullable<Lineup["bag"]>[number];
