/** Who goes first. */

import { withLast, without, withRanked } from "../state/lists.ts";
import { NONE } from "../state/state.ts";
import { type Context, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT, type HookPoint } from "./hook-points.ts";
import { hooksAt, modified, orderOf } from "./hooks.ts";
import { MoveUse } from "./move-use.ts";
import { measured, speedOf } from "./stats.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

const URGENCY = { trainer: 1_000_003, switching: 1_000_002, mega: 1_000_001, terastallize: 1_000_000 };
/** One step of priority outweighs any haste that a hook gives. */
const HASTE_PER_PRIORITY = 1000;
/** This outweighs any priority. */
export const UTMOST_HASTE = 500_000;

/**
 * Of those who have yet to act: a trainer's action comes first, then switches, Mega Evolution and Terastallization,
 * and then moves by priority. It is worked out anew after each action, but haste only when `isFirst`.
 */
export function nextToAct(turn: Turn, isFirst: boolean): Fighter | undefined {
  let waiting: readonly Fighter[] = NONE;
  for (const fighter of turn.fighters)
    if (fighter.active.chosen !== null) waiting = withLast(waiting, fighter);
  if (waiting.length < 2) return waiting[0];
  let leaders: readonly Fighter[] = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (const fighter of waiting) {
    const urgency = urgencyOf(fighter, isFirst);
    if (urgency >= most) leaders = urgency > most ? [fighter] : withLast(leaders, fighter);
    most = Math.max(most, urgency);
  }
  return fastestOf(leaders);
}

function urgencyOf(fighter: Fighter, isFirst: boolean): number {
  const { chosen, gimmick } = fighter.active;
  if (typeof chosen !== "string") return typeof chosen === "number" ? URGENCY.switching : URGENCY.trainer;
  const urgency = moveUrgencyOf(fighter, chosen, isFirst);
  return gimmick === null ? urgency : URGENCY[gimmick];
}

function moveUrgencyOf(fighter: Fighter, id: string, isFirst: boolean): number {
  const { turn, active, seat } = fighter;
  const move = turn.rules.move(id);
  if (!move.hasHooks && !fighter.isHeardAt(AT.priority) && !fighter.isHeardAt(AT.haste))
    return move.priority * HASTE_PER_PRIORITY + active.haste;
  turn.setUse(new MoveUse(move, fighter, fighter.aimedAs(active.target)));
  const priority = modified(AT.priority, fighter, move.priority);
  const haste = isFirst ? modified(AT.haste, fighter, 0) : active.haste;
  turn.setUse(undefined);
  // In a plain single battle the order is settled once, so nothing has to be remembered.
  if (haste !== active.haste && turn.battle.format !== null)
    turn.emitQuietly({ type: "HasteChanged", data: fighter.at({ side: seat, haste }) });
  return priority * HASTE_PER_PRIORITY + haste;
}

/** Of the move that it has yet to use, or 0. */
export function chosenPriorityOf(fighter: Fighter): number {
  const { turn, active } = fighter;
  if (typeof active.chosen !== "string" || turn.isMeasuring) return 0;
  const move = turn.rules.move(active.chosen);
  const outer = turn.setUse(new MoveUse(move, fighter));
  const priority = measured(AT.priority, fighter, move.priority);
  turn.setUse(outer);
  return priority;
}

/** Whoever acts first when nothing but Speed tells. A tie is rolled. */
function fastestOf(fighters: readonly Fighter[]): Fighter | undefined {
  const first = fighters[0];
  if (first === undefined || fighters.length === 1) return first;
  const sign = fighters.some(isSlowestFirst) ? -1 : 1;
  let leaders: readonly Fighter[] = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (const fighter of fighters) {
    const speed = sign * speedOf(fighter);
    if (speed >= most) leaders = speed > most ? [fighter] : withLast(leaders, fighter);
    most = Math.max(most, speed);
  }
  return leaders.length === 1 ? leaders[0] : first.turn.random.pick(leaders);
}

function isSlowestFirst(fighter: Fighter): boolean {
  return fighter.hasTrait(TRAIT["slowest-first"]);
}

export function bySpeed(fighters: readonly Fighter[]): readonly Fighter[] {
  if (fighters.length < 2) return fighters;
  let sorted: readonly Fighter[] = NONE;
  let left = fighters;
  for (let next = fastestOf(left); next; next = fastestOf(left)) {
    sorted = withLast(sorted, next);
    left = without(left, next);
  }
  return sorted;
}

/** The hooks of several fighters, by order and then by Speed. */
export function hooksOfAll(point: HookPoint, fighters: readonly Fighter[]): readonly Context[] {
  let heard: readonly Fighter[] = NONE;
  for (const fighter of fighters)
    if (fighter.isHeardAt(point) && !isVacant(fighter)) heard = withLast(heard, fighter);
  let contexts: readonly Context[] = NONE;
  for (const fighter of bySpeed(heard))
    for (const context of hooksAt(point, fighter, new Occurrence()))
      contexts = withRanked(contexts, context, orderOf);
  return contexts;
}

/** With two a side, a fainted creature may lie there for the rest of the battle, and must roll no ties. */
function isVacant({ isDown, turn }: Fighter): boolean {
  return isDown && turn.isDoubles;
}
