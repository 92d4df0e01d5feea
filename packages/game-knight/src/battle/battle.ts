import { otherSide, type Side } from "@turnlog/core";
import type { BattleEvent, Condition, DataOf, Stats } from "../events.ts";

export interface Fighter {
  readonly hp: number;
  readonly maxHp: number;
  readonly mana: number;
  readonly maxMana: number;
  /** The strength of each condition in percent, or 0. Each lasts until it is used, and does not stack. */
  readonly conditions: Readonly<Record<Condition, number>>;
  /** Nobody rises twice in a battle. */
  readonly risen: boolean;
}

export interface Battle extends Readonly<Record<Side, Fighter>> {
  readonly enemy: string;
  readonly winner: Side | null;
}

const NO_CONDITIONS: Fighter["conditions"] = {
  stun: 0,
  dodge: 0,
  block: 0,
  critical: 0,
  pierce: 0,
  revive: 0,
};

export function rested({ hp, mana }: Pick<Stats, "hp" | "mana">): Fighter {
  return { hp, maxHp: hp, mana, maxMana: mana, conditions: NO_CONDITIONS, risen: false };
}

export function openBattle(hero: Stats, { enemy, hp, revive }: DataOf<"BattleStarted">): Battle {
  const opponent = { ...rested({ hp, mana: 0 }), conditions: { ...NO_CONDITIONS, revive } };
  return { enemy, player: rested(hero), opponent, winner: null };
}

export function evolveBattle(battle: Battle, { type, data }: BattleEvent): Battle {
  switch (type) {
    case "AbilityUsed":
      return withFighter(battle, data.side, { mana: data.manaLeft });
    case "TurnSkipped":
      return withConditions(battle, data.side, { stun: 0 });
    case "AttackDodged":
      return withConditions(battle, otherSide(data.side), { dodge: 0 });
    case "DamageDealt": {
      const target = otherSide(data.side);
      const struck = withConditions(battle, data.side, { critical: 0, pierce: 0 });
      return withFighter(withConditions(struck, target, { block: 0 }), target, { hp: data.hpLeft });
    }
    case "Healed":
      return withFighter(battle, data.side, { hp: data.hp });
    case "ManaRestored":
      return withFighter(battle, data.side, { mana: data.mana });
    case "ConditionGained":
      return withConditions(battle, data.side, { [data.condition]: data.percent });
    case "Revived":
      return withFighter(withConditions(battle, data.side, { revive: 0 }), data.side, {
        hp: data.hp,
        risen: true,
      });
    case "BattleEnded":
      return { ...battle, winner: data.winner };
    case "PotionDrunk":
    case "ArmourWorn":
    case "Fainted":
      return battle;
  }
}

function withFighter(battle: Battle, side: Side, change: Partial<Fighter>): Battle {
  return { ...battle, [side]: { ...battle[side], ...change } };
}

function withConditions(battle: Battle, side: Side, change: Partial<Fighter["conditions"]>): Battle {
  return withFighter(battle, side, { conditions: { ...battle[side].conditions, ...change } });
}
