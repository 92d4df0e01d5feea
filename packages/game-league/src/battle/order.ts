/** Who goes first. */
import type { Fighter } from "./fighter.ts";
import { hooksAt, insertInOrder, modified } from "./hooks.ts";
import { Happening, type Moment, MoveUse } from "./moment.ts";
import { SLOT, type Slot } from "./slots.ts";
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
  if (!move.hasHooks && !fighter.isHeardAt(SLOT.priority) && !fighter.isHeardAt(SLOT.haste)) {
    return move.priority * HASTE_PER_PRIORITY;
  }
  turn.setUse(new MoveUse(move, fighter));
  const priority = modified(SLOT.priority, fighter, move.priority);
  const haste = modified(SLOT.haste, fighter, 0);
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
export function hooksOfBoth(slot: Slot, one: Fighter, other: Fighter | undefined): Moment[] {
  const isHeard = one.isHeardAt(slot);
  if (!other?.isHeardAt(slot)) return isHeard ? hooksAt(slot, one, new Happening()) : [];
  if (!isHeard) return hooksAt(slot, other, new Happening());
  const first = fasterOf(one, other);
  const moments = hooksAt(slot, first, new Happening());
  for (const moment of hooksAt(slot, first.foe, new Happening())) insertInOrder(moments, moment);
  return moments;
}
