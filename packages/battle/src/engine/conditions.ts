/** Starting, changing and ending conditions of every kind. */

import { isOnCreature, type Range } from "@turnlog/battle-content";
import type { Random, Side } from "@turnlog/core";
import type { BattleEvent, DataOf } from "../state/events.ts";
import { among } from "../state/lists.ts";
import type { ConditionState } from "../state/state.ts";
import { startAbilitiesFreed } from "./abilities.ts";
import { type Context, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runHooks, runOwnHooks } from "./hooks.ts";
import type { ConditionRule } from "./rules.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

export interface Onset {
  readonly count?: number | undefined;
  readonly turns?: number | undefined;
  readonly replace?: boolean | undefined;
}

export function roll({ least, most }: Range, random: Random): number {
  return least === most ? least : random.int(least, most);
}

/** The turn in which something that lasts this long runs out. */
export function lastTurnOf(turns: number, turn: Pick<Turn, "number" | "isEnding">): number {
  return turn.number + turns - Number(!turn.isEnding);
}

export function isImmuneTo(target: Fighter, { id, data }: ConditionRule): boolean {
  if (data.lingers) return false;
  if (data.immune?.some((type) => target.hasType(type))) return true;
  return target.holders.some((holder) => among(holder.immuneTo, id) && !target.isIgnored(holder));
}

export function startCondition(
  target: Fighter,
  rule: ConditionRule,
  context: Context,
  onset: Onset = {},
): boolean {
  const { turn } = target;
  const { id, kind, data } = rule;
  const isBorne = isOnCreature(kind);
  if (isBorne && target.hp === 0) return false;
  const present = target.conditionAround(id);
  if (present) return restart(target, rule, present);
  if (kind === "status" && target.creature.status !== null && !onset.replace) return false;
  if ((kind === "weather" || kind === "terrain") && !data.outlasts && isOutlasted(kind, turn)) return false;
  const move = data.remembers ? target.active.lastMove : (turn.use?.move.id ?? null);
  if (data.remembers && move === null) return false;

  const { by } = context;
  const { source } = context.holder;
  const occurrence = new Occurrence(0, source, by);
  occurrence.condition = rule;
  if (isBorne && !accepts(target, rule, occurrence)) return false;
  if (kind === "status" || kind === "weather" || kind === "terrain") clearKind(target, kind);

  const count = onset.count ?? rule.countFrom?.(target, context) ?? roll(rule.count, turn.random);
  occurrence.amount = onset.turns ?? (rule.turns ? roll(rule.turns, turn.random) : 0);
  if (by.isHeardAt(AT.inflicting)) runHooks(AT.inflicting, by, occurrence);
  const until = occurrence.amount > 0 ? lastTurnOf(occurrence.amount, turn) : null;
  const started: DataOf<"ConditionStarted"> = placed(target, rule, {
    side: seatOf(target, rule),
    source,
    condition: id,
    kind,
    count,
    until,
    move,
    by: by.seat,
    from: by.active.index,
  });
  const suppressed = rule.traits & TRAIT["no-ability"] ? target.ability : undefined;
  const wereStilled = turn.areAbilitiesStilled;
  if (by.position > 0) started.byPosition = by.position;
  tell(turn, rule, { type: "ConditionStarted", data: started });
  turn.gather();
  if (suppressed && !target.ability) runOwnHooks(AT.departing, suppressed, target);
  if (wereStilled) startAbilitiesFreed(turn);
  runOwnHooks(AT.started, rule.holder, target, occurrence);
  if (isBorne && target.isHeardAt(AT.received)) runHooks(AT.received, target, occurrence);
  return true;
}

function isOutlasted(kind: ConditionRule["kind"], { battle, rules }: Turn): boolean {
  return battle.field.some(
    ({ id }) => rules.condition(id).kind === kind && rules.condition(id).data.outlasts,
  );
}

function accepts(target: Fighter, rule: ConditionRule, occurrence: Occurrence): boolean {
  const isPierced = (): boolean =>
    occurrence.by?.holders.some(({ pierces }) => pierces.includes(rule.id)) ?? false;
  if (rule.data.immune?.some((type) => target.hasType(type)) && !isPierced()) return false;
  return !target.isHeardAt(AT.receiving) || runHooks(AT.receiving, target, occurrence).blocker === undefined;
}

function restart(target: Fighter, rule: ConditionRule, { count, until }: ConditionState): boolean {
  const { maxCount, holder } = rule;
  if (rule.kind === "status") return false;
  if (maxCount === undefined ? holder.hooks[AT.restarted.index] === undefined : count >= maxCount)
    return false;
  if (maxCount !== undefined) changeCondition(target, rule, count + 1, until);
  runOwnHooks(AT.restarted, holder, target);
  return true;
}

export function changeCondition(
  target: Fighter,
  rule: ConditionRule,
  count: number,
  until: number | null,
): void {
  const data = placed(target, rule, { side: seatOf(target, rule), condition: rule.id, count, until });
  target.turn.emitQuietly({ type: "ConditionChanged", data });
}

/** Ends a condition on the fighter, its side or the field. */
export function endCondition(target: Fighter, id: string): boolean {
  const { turn } = target;
  if (target.conditionAround(id) === undefined) return false;
  const rule = turn.rules.condition(id);
  // Its last hooks can still read it. Should one of them end it too, they do not run again.
  if (!turn.ending.includes(rule)) {
    turn.ending.push(rule);
    runOwnHooks(AT.ended, rule.holder, target);
    turn.ending.pop();
  }
  if (target.conditionAround(id) === undefined) return true;
  tell(turn, rule, {
    type: "ConditionEnded",
    data: placed(target, rule, { side: seatOf(target, rule), condition: id }),
  });
  turn.gather();
  return true;
}

function conditionsAround({ creature, side, active, turn }: Fighter): ConditionState[] {
  const { status, lasting } = creature;
  return [
    ...(status ? [status] : []),
    ...lasting,
    ...active.conditions,
    ...side.conditions,
    ...turn.battle.field,
  ];
}

export function clearKind(target: Fighter, kind: ConditionRule["kind"]): boolean {
  const { rules } = target.turn;
  const ending = conditionsAround(target).filter(({ id }) => rules.condition(id).kind === kind);
  for (const { id } of ending) endCondition(target, id);
  return ending.length > 0;
}

/** Ends what held others only while this fighter was out. What a third creature has started goes on. */
export function releaseOthers(leaving: Fighter): void {
  const { turn } = leaving;
  for (const other of leaving.others) {
    if (!other.hasTrait(TRAIT.tied)) continue;
    for (const { id, by, from } of other.active.conditions) {
      const starter = turn.fighters.find(({ seat, active }) => seat === by && active.index === from);
      const isTied =
        starter === other ? other.seat !== leaving.seat : starter === undefined || starter === leaving;
      if (isTied && turn.rules.condition(id).traits & TRAIT.tied) endCondition(other, id);
    }
  }
}

function seatOf({ seat }: Fighter, { kind }: ConditionRule): Side | null {
  return kind === "side" || isOnCreature(kind) ? seat : null;
}

function placed<const Data extends object>(target: Fighter, rule: ConditionRule, data: Data): Data {
  return rule.isAtPosition || isOnCreature(rule.kind) ? target.at(data) : data;
}

function tell(turn: Turn, { isQuiet }: ConditionRule, event: BattleEvent): void {
  if (isQuiet) turn.emitQuietly(event);
  else turn.emit(event);
}
