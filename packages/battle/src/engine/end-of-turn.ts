/** The end of a turn: hooks run and conditions run out, all in one order. */

import type { ConditionState } from "../state/state.ts";
import { endCondition } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { orderOf, runHook } from "./hooks.ts";
import { declareFaints, isDecided } from "./hp.ts";
import { fasterOf, hooksOfBoth } from "./order.ts";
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
  const contexts = hooksOfBoth(AT.endOfTurn, turn.player, turn.opponent);
  for (const [index, context] of contexts.entries()) {
    if (expiries.length > 0) expireUpTo(orderOf(context), expiries, turn);
    if (isDecided(turn)) return;
    runHook(context);
    // The weather strikes both fighters as one blow.
    const isWeather = orderOf(context) <= WEATHER_ORDER;
    if (isWeather && index + 1 < contexts.length && orderOf(contexts[index + 1]) <= WEATHER_ORDER) continue;
    if (isWeather) checkAnyTime(turn);
    declareFaints(turn);
  }
  expireUpTo(Number.POSITIVE_INFINITY, expiries, turn);
}

function expireUpTo(order: number, expiries: Expiry[], turn: Turn): void {
  for (let next = expiries[0]; next && next.rule.endOrder <= order && !isDecided(turn); next = expiries[0]) {
    expiries.shift();
    endCondition(next.fighter, next.rule.id);
    declareFaints(turn);
  }
}

/** In order. */
function expiriesIn(turn: Turn): Expiry[] {
  const { player, opponent } = turn;
  const [players, opponents] = [expiriesOf(player), expiriesOf(opponent)];
  collect(players, turn.battle.field, player);
  if (opponents.length === 0 && players.length < 2) return players;
  const areAlike = players.some(({ rule }) =>
    opponents.some((other) => other.rule === rule && !rule.isQuiet),
  );
  const all =
    areAlike && fasterOf(player, opponent) === opponent
      ? [...opponents, ...players]
      : [...players, ...opponents];
  return all.sort((a, b) => a.rule.endOrder - b.rule.endOrder);
}

function expiriesOf(fighter: Fighter): Expiry[] {
  const { side, creature } = fighter;
  const expiries: Expiry[] = [];
  if (creature.status?.until != null) collect(expiries, [creature.status], fighter);
  collect(expiries, side.stint.conditions, fighter);
  collect(expiries, side.conditions, fighter);
  return expiries;
}

function collect(expiries: Expiry[], states: readonly ConditionState[], fighter: Fighter): void {
  const { turn } = fighter;
  for (const { id, until } of states) {
    if (until !== null && until <= turn.number) expiries.push({ fighter, rule: turn.rules.condition(id) });
  }
}
