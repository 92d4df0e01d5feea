import { otherSide, type Side } from "@turnlog/core";
import type { BattleEvent, Condition, DataOf, Stats } from "./events.ts";

export interface Fighter {
  readonly hp: number;
  readonly maxHp: number;
  readonly mana: number;
  readonly maxMana: number;
  /** The strength of each condition in percent, or 0. Each lasts until it is used, and does not stack. */
  readonly conditions: Readonly<Record<Condition, number>>;
  /** Nobody rises twice in a battle. */
  readonly risen: boolean;
  /** The least HP that it has had in this battle, or since it rose. */
  readonly lowestHp: number;
}

export interface Battle extends Readonly<Record<Side, Fighter>> {
  readonly enemy: string;
  readonly outcome: Side | "draw" | "undecided";
  /** The abilities that the hero has used since either side last fell to a new low. Lows run out, so a limit on this ends any battle. */
  readonly idleTurns: number;
}

const NO_CONDITIONS: Fighter["conditions"] = {
  stun: 0,
  dodge: 0,
  block: 0,
  critical: 0,
  pierce: 0,
  revive: 0,
  wary: 0,
};

export function rested({ hp, mana }: Pick<Stats, "hp" | "mana">): Fighter {
  return { hp, maxHp: hp, mana, maxMana: mana, conditions: NO_CONDITIONS, risen: false, lowestHp: hp };
}

export function openBattle(hero: Stats, { enemy, hp, revive }: DataOf<"BattleStarted">): Battle {
  const opponent = { ...rested({ hp, mana: 0 }), conditions: { ...NO_CONDITIONS, revive } };
  return { enemy, player: rested(hero), opponent, outcome: "undecided", idleTurns: 0 };
}

export function evolveBattle(battle: Battle, { type, data }: BattleEvent): Battle {
  switch (type) {
    case "AbilityUsed": {
      const paid = withFighter(battle, data.side, { mana: data.manaLeft });
      return data.side === "player" ? afterAbility(paid) : withConditions(paid, "opponent", { wary: 0 });
    }
    case "TurnSkipped":
      return withConditions(battle, data.side, { stun: 0 });
    case "AttackDodged":
      return withConditions(battle, otherSide(data.side), { dodge: 0 });
    case "DamageDealt": {
      const target = otherSide(data.side);
      const struck = withConditions(battle, data.side, { critical: 0, pierce: 0 });
      return wounded(withConditions(struck, target, { block: 0 }), target, data.hpLeft);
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
        lowestHp: data.hp,
      });
    case "BattleEnded":
      return { ...battle, outcome: data.winner ?? "draw" };
    case "PotionDrunk":
    case "ArmourWorn":
    case "Fainted":
      return battle;
  }
}

function afterAbility(battle: Battle): Battle {
  return { ...battle, idleTurns: battle.idleTurns + 1 };
}

function wounded(battle: Battle, side: Side, hp: number): Battle {
  if (hp >= battle[side].lowestHp) return withFighter(battle, side, { hp });
  return { ...withFighter(battle, side, { hp, lowestHp: hp }), idleTurns: 0 };
}

function withFighter(battle: Battle, side: Side, change: Partial<Fighter>): Battle {
  return { ...battle, [side]: { ...battle[side], ...change } };
}

function withConditions(battle: Battle, side: Side, change: Partial<Fighter["conditions"]>): Battle {
  return withFighter(battle, side, { conditions: { ...battle[side].conditions, ...change } });
}
