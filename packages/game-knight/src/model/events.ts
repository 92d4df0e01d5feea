import { type EventOf, nullable, shape, side, whole } from "@turnlog/core";
import * as Type from "typebox";

const id = Type.String();
const name = Type.String();
const points = whole(0);
const stats = shape({ hp: whole(1), mana: points, damage: whole(1) });
const payment = { price: points, coinsLeft: points };

const CONDITIONS_1 = ["stun", "dodge", "block", "critical", "pierce", "revive"] as const;

/** In each, `side` is the one who acts, except that a condition is gained by whoever has it. */
const battleEventSchemas = {
  AbilityUsed: shape({ side, ability: id, cost: points, manaLeft: points }),
  PotionDrunk: shape({ potion: id }),
  TurnSkipped: shape({ side }),
  AttackDodged: shape({ side }),
  /** `damage` is what got through, after Defend `blocked` and the armour `absorbed` their shares. */
  DamageDealt: shape({
    side,
    damage: points,
    critical: Type.Boolean(),
    piercing: Type.Boolean(),
    blocked: points,
    absorbed: points,
    hpLeft: points,
  }),
  ArmourWorn: shape({ durability: points }),
  Healed: shape({ side, amount: points, drained: Type.Boolean(), hp: points }),
  ManaRestored: shape({ side, amount: points, mana: points }),
  ConditionGained: shape({
    side,
    condition: Type.Enum([...CONDITIONS_1, "wary"]),
    percent: whole(1),
  }),
  Fainted: shape({ side }),
  Revived: shape({ side, hp: whole(1) }),
  BattleEnded: shape({ winner: nullable(side) }),
};

export const eventSchemas = {
  HeroNamed: shape({ name }),
  HeroCreated: shape({
    name,
    class: id,
    stats,
    weapon: nullable(id),
    armour: nullable(id),
    durability: points,
    coins: points,
  }),
  LocationReached: shape({ location: id, enemy: id }),
  MerchantVisited: shape({}),
  PotionBought: shape({ potion: id, ...payment }),
  WeaponBought: shape({ weapon: id, ...payment }),
  ArmourBought: shape({ armour: id, durability: points, ...payment }),
  ArmourRepaired: shape({ durability: points, ...payment }),
  MerchantLeft: shape({}),
  CastleEntered: shape({}),
  /** `revive` is the percent of its HP with which the enemy will rise again, or 0. */
  BattleStarted: shape({ enemy: id, hp: whole(1), revive: points }),
  ...battleEventSchemas,
  ExperienceGained: shape({ amount: points, total: points }),
  CoinsGained: shape({ amount: points, total: points }),
  KeyDropped: shape({ key: id }),
  LevelGained: shape({ level: whole(1), stats }),
  HeroRested: shape({}),
  GameWon: shape({}),
  HeroDied: shape({}),
};

/** Rules 1 had no wary enemies and no draws. */
export const eventSchemas1 = {
  ...eventSchemas,
  ConditionGained: shape({ side, condition: Type.Enum([...CONDITIONS_1]), percent: whole(1) }),
  BattleEnded: shape({ winner: side }),
};

export type Event = EventOf<typeof eventSchemas>;
export type BattleEvent = EventOf<typeof battleEventSchemas>;
export type DataOf<Name extends Event["type"]> = Extract<Event, { type: Name }>["data"];

/** Maximum HP, maximum mana and base damage. */
export type Stats = Type.Static<typeof stats>;
export type Condition = DataOf<"ConditionGained">["condition"];

export function isBattleEvent(event: Event): event is BattleEvent {
  return Object.hasOwn(battleEventSchemas, event.type);
}
