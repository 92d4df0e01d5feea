import { CATEGORIES, CONDITION_KINDS, oneOf, SOURCE_KINDS, STAGED_STATS } from "@turnlog/battle-content";
import { type EventOf, type GameEvent, nullable, shape, side, whole } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import * as Type from "typebox";

export const TEAM_SIZE = 6;
const MAX_ACTIVES = 2;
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
const stats = shape(perStat(whole(1)));
const yes = Type.Optional(Type.Boolean());

/** Left out for the first. */
const position = Type.Optional(whole(0, MAX_ACTIVES - 1));
/** Another creature, as a choice names it: 1 or 2 for a foe's position, and -1 or -2 for one's own side. Only with two a side. */
const aim = Type.Optional(whole(-MAX_ACTIVES, MAX_ACTIVES));

export const GIMMICKS = ["mega", "terastallize"] as const;
const gimmick = Type.Enum([...GIMMICKS]);

const format = shape({
  id,
  actives: whole(1, MAX_ACTIVES),
  /** With team preview: how many each side brings. */
  picks: Type.Optional(whole(1, TEAM_SIZE)),
  gimmicks: Type.Optional(Type.Array(gimmick, { maxItems: GIMMICKS.length })),
  /** They are on the field from the start. */
  conditions: Type.Optional(ids),
});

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
  teraType: Type.Optional(id),
};
export const build = shape(buildFields, { "x-shared": "build" });

const pp = Type.Array(whole(0), { minItems: 1, maxItems: MOVE_SLOTS });

export const health = shape(
  { hp, status: nullable(shape({ condition: id, count: whole(0), turnsLeft: nullable(whole(0)) })), pp },
  { "x-shared": "health" },
);

/** `pp` is the most that each move can have. With no `health`, it is unhurt. */
const member = shape({ build, stats, pp, health: Type.Optional(health) });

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
  /** With no `format` it is a plain single battle. */
  BattleStarted: shape({ player: lineup, opponent: lineup, format: Type.Optional(format) }),
  CreaturePicked: shape({ side, index }),
  TurnStarted: shape({ turn: whole(1) }),
  /**
   * Only when something other than PP narrows a creature's choices. With `canFlee`, it may flee though it cannot
   * switch. With `sitsOut`, it has no choice to make.
   */
  ChoicesLimited: shape({
    side,
    position,
    moves: ids,
    canSwitch: Type.Boolean(),
    canFlee: yes,
    sitsOut: yes,
  }),
  MoveChosen: shape({ side, position, move: id, target: aim, gimmick: Type.Optional(gimmick) }),
  SwitchChosen: shape({ side, position, index }),
  MedicineChosen: shape({ side, position, item: id, index }),
  BallChosen: shape({ side, position, item: id }),
  FleeChosen: shape({ side, position }),
  /**
   * `passing`: the replacement keeps stages and conditions. `turnIsOver`: its end has been played. `reviving`: nobody
   * leaves, and the choice is of a fainted teammate.
   */
  SwitchRequested: shape({
    side,
    position,
    passing: Type.Boolean(),
    turnIsOver: Type.Boolean(),
    reviving: yes,
  }),
  /**
   * `kept` lists the conditions that were passed on, and is null if nothing was, not even stages. With `disguise`, the
   * other side takes it for that teammate.
   */
  SwitchedIn: shape({
    side,
    position,
    index,
    forced: Type.Boolean(),
    kept: nullable(ids),
    disguise: Type.Optional(index),
  }),
  Unmasked: shape({ side, position }),
  PositionsSwapped: shape({ side }),
  /** More haste goes first, for the rest of the turn. Plain single battles have no need to record it. */
  HasteChanged: shape({ side, position, haste: Type.Integer() }),

  /** `pp` is what is left, or null if none was spent. A `called` move is used through an effect. */
  MoveUsed: shape({ side, position, move: id, pp: nullable(whole(0)), called: Type.Boolean(), target: aim }),
  /** An `excused` setback does not count as the move failing. */
  MovePrevented: shape({ side, position, move: id, source: nullable(source), excused: Type.Boolean() }),
  /** Here and in `MoveFailed`, it is `partly` if the move has reached another target. */
  MoveMissed: shape({ side, position, move: id, target: aim, partly: yes }),
  MoveFailed: shape({
    side,
    position,
    move: id,
    reason: Type.Enum(["failed", "immune", "blocked", "guarded"]),
    target: aim,
    partly: yes,
  }),
  DamageDealt: shape({
    target: side,
    position,
    /** The attacker, as its target would name it. */
    by: aim,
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
  DecoyHit: shape({ target: side, position, source, condition: id, damage: hp, hpLeft: hp }),
  Healed: shape({ side, position, source, amount: hp, hpLeft: hp }),
  /** `by` is 0 when the stat can go no further. */
  StageChanged: shape({
    side,
    position,
    source,
    stat: oneOf(STAGED_STATS),
    by: whole(-2 * MAX_STAGE, 2 * MAX_STAGE),
    stage: whole(-MAX_STAGE, MAX_STAGE),
  }),

  /** `side` is null on the field. It was started by the creature `from` of the side `by`, and ends in the turn `until`. */
  ConditionStarted: shape({
    side: nullable(side),
    position,
    source,
    condition: id,
    kind: oneOf(CONDITION_KINDS),
    count: whole(0),
    until: nullable(whole(0)),
    move: nullable(id),
    by: side,
    byPosition: position,
    from: index,
  }),
  ConditionChanged: shape({
    side: nullable(side),
    position,
    condition: id,
    count: whole(0),
    until: nullable(whole(0)),
  }),
  ConditionEnded: shape({ side: nullable(side), position, condition: id }),
  /** Those on its bench lose their statuses. */
  BenchCured: shape({ side }),
  SidesSwapped: shape({ conditions: ids }),

  /** An ability, item or condition of `side` shows itself, with its pack's words for that if it has any. */
  EffectShown: shape({
    side,
    position,
    source,
    target: side,
    targetPosition: position,
    foe: aim,
    text: nullable(Type.String()),
    move: nullable(id),
  }),
  /** The other side finds out an item or a move of `side`. */
  Revealed: shape({ side, position, source }),
  ItemLost: shape({ side, position, item: id, how: Type.Enum(["used", "eaten", "taken"]) }),
  ItemGained: shape({ side, position, item: id, regainedFrom: nullable(side), fromPosition: position }),
  BerryEaten: shape({ side, position, item: id }),
  AbilityChanged: shape({ side, position, ability: id }),
  TypesChanged: shape({ side, position, types: ids }),
  PpLost: shape({ side, position, source, move: id, pp: whole(0) }),
  PpRestored: shape({ side, position, source, pp }),

  Terastallized: shape({ side, position, type: id }),
  /** A Terastallization that strengthens each type of move once has done so for this one. */
  TypeBoostSpent: shape({ side, position, type: id }),
  /** It keeps the HP that it has lost. A `lasting` form stays on the bench, and brings its `ability` if one is given. */
  FormChanged: shape({
    side,
    position,
    species: id,
    stats,
    lasting: Type.Boolean(),
    ability: Type.Optional(id),
    gimmick: Type.Optional(gimmick),
  }),
  /** Until it leaves. */
  Transformed: shape({
    side,
    position,
    species: id,
    stats,
    moves: buildFields.moves,
    pp,
    timesHit: whole(0),
  }),
  StatsChanged: shape({ side, position, source, stats }),
  MoveReplaced: shape({ side, position, old: id, move: id, pp: whole(0), lasting: Type.Boolean() }),
  /** With `asBrought`, it has lost the form and ability that a gimmick gave it. */
  Revived: shape({ side, position, index, hp, asBrought: yes }),

  /** `health` is how it leaves the creature at `index`. */
  MedicineUsed: shape({ side, position, item: id, index, health }),
  BallThrown: shape({ side, position, item: id, shakes: whole(0, MAX_SHAKES), caught: Type.Boolean() }),
  FleeTried: shape({ side, position, escaped: Type.Boolean() }),

  Fainted: shape({ side, position }),
  /** Whoever catches a wild creature wins, and nobody wins a battle that was fled from. */
  BattleEnded: shape({ winner: nullable(side), how: Type.Optional(Type.Enum(["caught", "fled"])) }),
};

export type BattleEvent = EventOf<typeof battleEventSchemas>;

/** For one that has passed its game's schemas. */
export function isBattleEvent(event: GameEvent): event is BattleEvent {
  return Object.hasOwn(battleEventSchemas, event.type);
}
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
export type Format = Type.Static<typeof format>;
export type Gimmick = (typeof GIMMICKS)[number];
