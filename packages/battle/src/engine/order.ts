/** Who goes first. */

import { type Context, MoveUse, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT, type HookPoint } from "./hook-points.ts";
import { hooksAt, insertInOrder, modified } from "./hooks.ts";
import { speedOf } from "./stats.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

const SWITCHING = 1_000_000;
const TRAINER_ACTION = SWITCHING + 1;
/** One step of priority outweighs any haste. */
const HASTE_PER_PRIORITY = 1000;

/** When both have chosen. A trainer's action comes first, then switches, and then moves by priority. */
export function firstToAct({ player, opponent }: Turn): Fighter {
  const lead = urgencyOf(player) - urgencyOf(opponent);
  if (lead === 0) return fasterOf(player, opponent);
  return lead > 0 ? player : opponent;
}

function urgencyOf(fighter: Fighter): number {
  const { turn, side } = fighter;
  if (typeof side.chosen !== "string") return typeof side.chosen === "number" ? SWITCHING : TRAINER_ACTION;
  const move = turn.rules.move(side.chosen);
  if (!move.hasHooks && !fighter.isHeardAt(AT.priority) && !fighter.isHeardAt(AT.haste)) {
    return move.priority * HASTE_PER_PRIORITY;
  }
  turn.setUse(new MoveUse(move, fighter));
  const priority = modified(AT.priority, fighter, move.priority);
  const haste = modified(AT.haste, fighter, 0);
  turn.setUse(undefined);
  return priority * HASTE_PER_PRIORITY + haste;
}

/** Whoever acts first when nothing but Speed tells. A tie is rolled. */
export function fasterOf(one: Fighter, other: Fighter): Fighter {
  const lead = speedOf(one) - speedOf(other);
  if (lead === 0) return one.turn.random.pick([one, other]);
  const isReversed = one.hasTrait(TRAIT["slowest-first"]) || other.hasTrait(TRAIT["slowest-first"]);
  return lead > 0 !== isReversed ? one : other;
}

/** The hooks of one or both fighters, by order and then by Speed. */
export function hooksOfBoth(point: HookPoint, one: Fighter, other: Fighter | undefined): Context[] {
  const isHeard = one.isHeardAt(point);
  if (!other?.isHeardAt(point)) return isHeard ? hooksAt(point, one, new Occurrence()) : [];
  if (!isHeard) return hooksAt(point, other, new Occurrence());
  const first = fasterOf(one, other);
  const contexts = hooksAt(point, first, new Occurrence());
  for (const context of hooksAt(point, first.foe, new Occurrence())) insertInOrder(contexts, context);
  return contexts;
}
