import { build, health, MAX_EFFORT, MAX_FRIENDSHIP, TEAM_SIZE } from "@turnlog/battle";
import { type EventOf, nullable, shape, whole } from "@turnlog/core";
import { MAX_LEVEL, perStat } from "@turnlog/formulas";
import * as Type from "typebox";
import { challenge } from "../content/challenges.ts";
import { SCRIPT_KINDS } from "../content/scripts.ts";

const id = Type.String({ maxLength: 64 });
const name = Type.String({ maxLength: 160 });
const level = whole(1, MAX_LEVEL);
const stats = shape(perStat(whole(1)));
const money = whole(0);
const bag = Type.Array(shape({ item: id, count: whole(1) }));
const newcomer = { build, experience: whole(0) };

/** One of the player's creatures, counted from 0 in the order in which they joined. */
export const creature = whole(0);
export const party = Type.Array(creature, { minItems: 1, maxItems: TEAM_SIZE, uniqueItems: true });

export const trialFields = {
  starter: Type.Optional(Type.String()),
  level: Type.Optional(level),
  against: Type.Optional(Type.String()),
  at: Type.Optional(Type.String()),
  scene: Type.Optional(Type.String()),
  flags: Type.Optional(Type.String()),
  items: Type.Optional(Type.String()),
};

export const challenges = Type.Array(challenge, { uniqueItems: true });

const script = { kind: Type.Enum([...SCRIPT_KINDS]), id };
/** `turns` lead to a list of steps: each is a step's index, and then one of its branches or an answer's index. */
const cursor = shape({
  ...script,
  turns: Type.Array(shape({ step: whole(0), branch: Type.Union([id, whole(0)]) })),
  step: whole(0),
});

function forSome<Fields extends Type.TProperties>(
  fields: Fields,
): Type.TArray<Type.TObject<{ creature: Type.TInteger } & Fields>> {
  return Type.Array(shape({ creature, ...fields }), { maxItems: TEAM_SIZE });
}

const openingSchemas = {
  /** All of them, in place of any before. */
  ChallengesTaken: shape({ challenges }),
  TrialStarted: shape(trialFields),
  TrainerCreated: shape({ name, place: id, money, bag }),
  /** `species` is the one that was chosen. In a trial the build may have evolved from it. */
  StarterChosen: shape({ species: id, ...newcomer }),
};

const sceneSchemas = {
  SceneStarted: shape(script),
  /** The last of the `stack` is the step that waits. `steps` have been played so far. */
  ScenePaused: shape({
    stack: Type.Array(cursor),
    steps: whole(0),
    awaits: Type.Enum(["reading", "answer", "creature", "shopping", "battle"]),
  }),
  SceneEnded: shape({}),
  /** With no speaker it is told as story. */
  Said: shape({
    speaker: nullable(shape({ name, person: Type.Optional(id), trainer: Type.Optional(id) })),
    text: Type.String(),
    asks: Type.Boolean(),
  }),
  Answered: shape({ text: Type.String() }),
  ChapterStarted: shape({ name }),
  FlagSet: shape({ flag: Type.String(), value: whole(0) }),
  ItemTaken: shape({ item: id, count: whole(1) }),
  MoneyPaid: shape({ amount: money, money }),
  CreatureReceived: shape({ ...newcomer, to: Type.Enum(["party", "box"]) }),
  /** A step needed what the player does not have. With `move`, that is a creature who can learn it. */
  Lacked: shape({
    item: Type.Optional(shape({ item: id, count: whole(1) })),
    money: Type.Optional(money),
    species: Type.Optional(id),
    move: Type.Optional(id),
  }),
};

/** Between battles. */
export const exploringSchemas = {
  ...sceneSchemas,
  /** A trial passes over the road so far, as if it had been played. */
  RoadSkipped: shape({
    visited: Type.Array(id),
    healer: id,
    beaten: Type.Array(id),
    badges: Type.Array(name),
    money,
    bag,
    teammates: Type.Array(shape(newcomer), { maxItems: TEAM_SIZE - 1 }),
  }),
  PlaceEntered: shape({ place: id }),
  /** The box is healed too, and a defeat leads back here from now on. */
  PartyHealed: shape({}),
  /** `money` is what the player then has, here and below. */
  ItemBought: shape({ item: id, count: whole(1), cost: money, money }),
  ItemSold: shape({ item: id, count: whole(1), proceeds: money, money }),
  /** `health` is how it leaves the creature, and null for an item that is no medicine. */
  ItemUsed: shape({ item: id, creature, health: nullable(health) }),
  /** The item comes from the bag, and whatever the creature held goes there. */
  HeldItemChanged: shape({ creature, item: nullable(id) }),
  /** All the others are in the box. */
  PartyArranged: shape({ party }),
  NamingStarted: shape({ creature }),
  CreatureNamed: shape({ creature, name }),
  MoveForgotten: shape({ creature, move: id }),
  MoveDeclined: shape({ creature, move: id }),
  TrainerChallenged: shape({ trainer: id }),
  /** Only a Nuzlocke has `catchable`. If true, it is this place's one chance. */
  WildEncountered: shape({ species: id, level, catchable: Type.Optional(Type.Boolean()) }),
  MoneyLost: shape({ amount: money, money }),
  GameWon: shape({ ending: Type.Optional(name) }),
  RunLost: shape({}),
};

/** From a battle's end until it is closed. */
export const aftermathSchemas = {
  /** What the battle has left of each. A null `health` is full. */
  PartyReturned: shape({ members: forSome({ health: nullable(health), item: nullable(id) }) }),
  TrainerBeaten: shape({ trainer: id }),
  LeaderBeaten: shape({ leader: id, badge: name }),
  EffortGained: shape({ members: forSome({ evs: shape(perStat(whole(0, MAX_EFFORT))) }) }),
  ExperienceGained: shape({ members: forSome({ amount: whole(0), total: whole(0) }) }),
  /** `hp` is what it then has. */
  LevelGained: shape({ creature, level, stats, hp: whole(0), friendship: whole(0, MAX_FRIENDSHIP) }),
  CreatureCaught: shape({ ...newcomer, health: nullable(health), to: Type.Enum(["party", "box"]) }),
  BattleClosed: shape({}),
};

/** At either time. */
export const gainSchemas = {
  ItemReceived: shape({ item: id, count: whole(1), how: Type.Enum(["found", "reward", "gift"]) }),
  MoneyGained: shape({ amount: money, money }),
  /** What it held goes to the bag. One that is `lost` fainted in a Nuzlocke, against `foe`. */
  CreatureLeft: shape({ creature, how: Type.Enum(["given", "traded", "lost"]), foe: nullable(name) }),
  Evolved: shape({ creature, from: id, into: id, name, ability: nullable(id), stats, hp: whole(0) }),
  MoveLearned: shape({ creature, move: id, pp: whole(0) }),
  /** It knows four moves, so the player is asked. */
  MoveOffered: shape({ creature, move: id }),
};

export const worldEventSchemas = {
  ...openingSchemas,
  ...exploringSchemas,
  ...aftermathSchemas,
  ...gainSchemas,
};

export type WorldEvent = EventOf<typeof worldEventSchemas>;
export type WorldData<Name extends WorldEvent["type"]> = Extract<WorldEvent, { type: Name }>["data"];
export type Cursor = Type.Static<typeof cursor>;
export type Trial = WorldData<"TrialStarted">;
/** A creature as it joins the player. */
export type Newcomer = WorldData<"RoadSkipped">["teammates"][number];

export function isWorldEvent<Other extends { readonly type: string }>(
  event: WorldEvent | Other,
): event is WorldEvent {
  return Object.hasOwn(worldEventSchemas, event.type);
}
