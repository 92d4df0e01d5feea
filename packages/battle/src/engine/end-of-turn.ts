/** The end of a turn: hooks run and conditions run out, all in one order. */
import type { ConditionState } from "../state/state.ts";
import { endCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { orderOf, runHook } from "./hooks.ts";
import { declareFaints, isDecided } from "./hp.ts";
import { bySpeed, hooksOfAll } from "./order.ts";
import type { ConditionRule } from "./rules.ts";
import type { Turn } from "./turn.ts";

const WEATHER_ORDER = 1;

interface Expiry {
  readonly fighter: Fighter;
  readonly rule: ConditionRule;
}

export function endTurn(turn: Turn): void {
  turn.isEnding = true;
  const expiries = expiriesIn(turn);
  let contexts = hooksOfAll(AT.endOfTurn, turn.fighters);
  for (const { rule } of expiries.filter(frees)) {
    const isEarlier = (context: Context): boolean => orderOf(context) < rule.endOrder;
    runInOrder(contexts.filter(isEarlier), expiries, turn);
    expireUpTo(rule.endOrder, expiries, turn);
    contexts = hooksOfAll(AT.endOfTurn, turn.fighters).filter((context) => !isEarlier(context));
  }
  runInOrder(contexts, expiries, turn);
  if (expiries.length > 0) expireUpTo(Number.POSITIVE_INFINITY, expiries, turn);
}

function frees({ rule }: Expiry): boolean {
  return rule.data.frees_at_once === true;
}

function runInOrder(contexts: readonly Context[], expiries: Expiry[], turn: Turn): void {
  let next = 0;
  for (const context of contexts) {
    next++;
    if (expiries.length > 0) expireUpTo(orderOf(context), expiries, turn);
    if (isDecided(turn)) return;
    runHook(context);
    // The weather strikes all fighters as one blow.
    const isWeather = orderOf(context) <= WEATHER_ORDER;
    if (isWeather && next < contexts.length && orderOf(contexts[next]) <= WEATHER_ORDER) continue;
    if (isWeather) checkAnyTime(turn);
    declareFaints(turn);
  }
}

function expireUpTo(order: number, expiries: Expiry[], turn: Turn): void {
  for (let next = expiries[0]; next && next.rule.endOrder <= order && !isDecided(turn); next = expiries[0]) {
    expiries.shift();
    endCondition(next.fighter, next.rule.id);
    declareFaints(turn);
  }
}

function expiriesIn(turn: Turn): Expiry[] {
  const all: Expiry[] = [];
  for (const fighter of turn.fighters) collectAround(fighter, all);
  return all.length < 2 ? all : inOrder(all, turn);
}

/** Speed matters only where the same thing ends for several. */
function inOrder(all: Expiry[], turn: Turn): Expiry[] {
  const areAlike = all.some(
    ({ rule, fighter }) =>
      !rule.isQuiet && all.some((other) => other.rule === rule && other.fighter !== fighter),
  );
  const fighters = areAlike ? bySpeed([...new Set(all.map(({ fighter }) => fighter))]) : turn.fighters;
  return all.sort(
    (a, b) => a.rule.endOrder - b.rule.endOrder || fighters.indexOf(a.fighter) - fighters.indexOf(b.fighter),
  );
}

/** A side's go with its first position, and the field's with the player's. */
function collectAround(fighter: Fighter, expiries: Expiry[]): void {
  const { side, creature, active, turn, position } = fighter;
  if (creature.status !== null) collect(expiries, creature.status, fighter);
  for (const state of creature.lasting) collect(expiries, state, fighter);
  for (const state of active.conditions) collect(expiries, state, fighter);
  for (const state of side.conditions) if (state.position === position) collect(expiries, state, fighter);
  if (fighter === turn.fighters[0]) for (const state of turn.battle.field) collect(expiries, state, fighter);
}

function collect(expiries: Expiry[], { id, until }: ConditionState, fighter: Fighter): void {
  const { turn } = fighter;
  if (until !== null && until <= turn.number) expiries.push({ fighter, rule: turn.rules.condition(id) });
}
