/** What a move would do, by the rules themselves, on a draft that is then thrown away. */
import type { Random, Side } from "@turnlog/core";
import { MoveUse } from "../engine/context.ts";
import { CERTAIN, chanceToHit, criticalOdds, damageOf, fixedDamageOf, MEAN_ROLL } from "../engine/damage.ts";
import type { Fighter } from "../engine/fighter.ts";
import { meanHitsOf } from "../engine/hit.ts";
import { AT } from "../engine/hook-points.ts";
import { blockerAt } from "../engine/hooks.ts";
import { setUp } from "../engine/move.ts";
import type { MoveRule, Rulebook } from "../engine/rules.ts";
import { effectivenessOf } from "../engine/stats.ts";
import { Turn } from "../engine/turn.ts";
import { type Battle, draftOf } from "../state/state.ts";

export interface Forecast {
  /** The move's type, as things stand. None if it ignores types. */
  readonly type: string | undefined;
  /** 0 if the foe is immune, for any reason. A status move or fixed damage that would reach it has 1. */
  readonly effectiveness: number;
  /** From 0 to 1. */
  readonly accuracy: number;
  /** The mean over rolls, critical hits and the number of hits, if it lands. */
  readonly damage: number;
}

/** Dice on which nothing happens that is not certain. */
export const UNLUCKY: Random = {
  int: (_, max) => max,
  chance: (times, outOf) => times >= outOf,
  pick<Item>(items: readonly Item[]): Item {
    const [first] = items;
    if (first === undefined) throw new RangeError("Cannot pick from an empty list.");
    return first;
  },
};

export function forecast(battle: Battle, seat: Side, id: string, rules: Rulebook): Forecast {
  return forecastFor(new Turn(draftOf(battle), rules, UNLUCKY).fighter(seat), rules.move(id));
}

/** The same on a draft of the caller's, whose move at hand this becomes. */
export function forecastFor(user: Fighter, move: MoveRule): Forecast {
  const use = new MoveUse(move, user);
  const { target, category } = move;
  user.turn.setUse(use);
  setUp(use);
  const type = use.type?.id;
  if (target !== "foe") return { type, effectiveness: 1, accuracy: 1, damage: 0 };
  const byTypes = category === "status" ? 1 : effectivenessOf(use, user.foe);
  const effectiveness = blockerAt(AT.aiming, user) ? 0 : byTypes;
  const accuracy = Math.min(1, chanceToHit(use) / CERTAIN);
  if (category === "status" || effectiveness === 0) return { type, effectiveness, accuracy, damage: 0 };
  use.hit = 1;
  const fixed = fixedDamageOf(use);
  return fixed === undefined
    ? { type, effectiveness, accuracy, damage: meanDamage(use, effectiveness) }
    : { type, effectiveness: 1, accuracy, damage: fixed * meanHitsOf(use) };
}

function meanDamage(use: MoveUse, effectiveness: number): number {
  const critical = 1 / criticalOdds(use);
  const usual = damageOf(use, effectiveness, MEAN_ROLL);
  use.critical = true;
  return (usual * (1 - critical) + damageOf(use, effectiveness, MEAN_ROLL) * critical) * meanHitsOf(use);
}
