/** What a move would do, by the rules themselves, on a draft that is then thrown away. */
import type { Random, Side } from "@turnlog/core";
import {
  CERTAIN,
  chanceToHit,
  criticalOdds,
  damageOf,
  fixedDamageOf,
  MEAN_ROLL,
  ROLLS,
} from "../engine/damage.ts";
import type { Fighter } from "../engine/fighter.ts";
import { useGimmick } from "../engine/forms.ts";
import { hitRangeOf, meanHitsOf } from "../engine/hit.ts";
import { AT } from "../engine/hook-points.ts";
import { blockerAt } from "../engine/hooks.ts";
import { setUp } from "../engine/move.ts";
import { MoveUse } from "../engine/move-use.ts";
import type { MoveRule, Rulebook } from "../engine/rules.ts";
import { effectivenessOf } from "../engine/stats.ts";
import { targetsOf } from "../engine/targets.ts";
import { Turn } from "../engine/turn.ts";
import { copyCreature, draftOf, newActive } from "../state/drafts.ts";
import type { Gimmick } from "../state/events.ts";
import { type Battle, positionOf, sideOf } from "../state/state.ts";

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

/** Who uses the move, and on whom. */
export interface Aim {
  readonly position?: number | undefined;
  /** As a choice names it. By default, the foe opposite, or else the one that stands. */
  readonly target?: number | undefined;
  /** In place of whoever stands there: this teammate, as if it had just come in. */
  readonly index?: number | undefined;
  readonly gimmick?: Gimmick | undefined;
}

export function forecast(battle: Battle, seat: Side, id: string, rules: Rulebook, aim: Aim = {}): Forecast {
  const [user, target] = facing(battle, seat, rules, aim);
  return forecastFor(user, rules.move(id), target);
}

/** With the worst and the best rolls and numbers of hits, and no critical hit but a sure one, as shares of the target's full HP. */
export function damageRange(
  battle: Battle,
  seat: Side,
  id: string,
  rules: Rulebook,
  aim: Aim,
): { min: number; max: number } {
  const [user, target] = facing(battle, seat, rules, aim);
  const use = new MoveUse(rules.move(id), user, target);
  const { effectiveness, damage } = forecastOf(use, target);
  if (damage === 0) return { min: 0, max: 0 };
  use.critical = criticalOdds(use) === 1;
  const { least, most } = hitRangeOf(use);
  const shareAt = (roll: number): number =>
    (fixedDamageOf(use) ?? damageOf(use, effectiveness, roll)) / target.creature.member.stats.hp;
  return { min: least * shareAt(ROLLS.least), max: most * shareAt(ROLLS.most) };
}

/** The user and its target, on a draft. */
function facing(battle: Battle, seat: Side, rules: Rulebook, aim: Aim): [Fighter, Fighter] {
  const { position = 0, target = 0, index, gimmick } = aim;
  const draft = draftOf(battle);
  const side = sideOf(draft, seat);
  const newcomer = index === undefined || positionOf(side, index) >= 0 ? undefined : side.team[index];
  if (index !== undefined && newcomer) {
    side.team[index] = copyCreature(newcomer);
    side.actives[position] = newActive(index, draft.turn);
  }
  const user = new Turn(draft, rules, UNLUCKY).fighter(seat, position);
  if (gimmick) useGimmick(user, gimmick);
  return [user, user.aimedAs(target) ?? standingFoeOf(user)];
}

function standingFoeOf({ foe }: Fighter): Fighter {
  return foe.isDown && foe.ally ? foe.ally : foe;
}

/** The same on a draft of the caller's, whose move at hand this becomes. */
export function forecastFor(user: Fighter, move: MoveRule, target: Fighter): Forecast {
  return forecastOf(new MoveUse(move, user, target), target);
}

function forecastOf(use: MoveUse, target: Fighter): Forecast {
  const { move, user } = use;
  setUp(use);
  const { category } = use;
  const type = use.type?.id;
  if (move.target !== "foe") return { type, effectiveness: 1, accuracy: 1, damage: 0 };
  if (use.reach?.startsWith("all") && user.turn.isDoubles) use.targets = targetsOf(use);
  const byTypes = category === "status" ? 1 : effectivenessOf(use, target);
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
