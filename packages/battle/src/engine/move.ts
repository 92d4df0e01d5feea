/** A move, from the attempt to the moment at which it lands. */

import type { DataOf } from "../state/events.ts";
import { placeOf, withLast } from "../state/lists.ts";
import { NONE } from "../state/state.ts";
import { endCondition, startCondition } from "./conditions.ts";
import { Context, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { landAttack, landStatusMove, rollToHit } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { blockerAt, blockerByRank, modified, notify, runHooks } from "./hooks.ts";
import { declareFaints } from "./hp.ts";
import { MoveUse, type Setback } from "./move-use.ts";
import { chosenPriorityOf } from "./order.ts";
import type { Holder, MoveRule } from "./rules.ts";
import { effectivenessOf, slownessOf } from "./stats.ts";
import { targetOf, targetsOf } from "./targets.ts";
import { IGNORE, TRAIT } from "./traits.ts";

/** The move that a condition with this trait makes the fighter use. */
export function moveForcedBy(fighter: Fighter, trait: number): string | undefined {
  const holder = fighter.holderWith(trait);
  return holder && (fighter.conditionAround(holder.id)?.move ?? undefined);
}

/** Its turn to use the move that it chose. */
export function tryMove(user: Fighter, chosen: MoveRule, at?: Fighter): void {
  const { turn, active } = user;
  const repeated = chosen === turn.rules.fallback ? undefined : moveForcedBy(user, TRAIT["repeats-move"]);
  const move = repeated === undefined ? chosen : turn.rules.move(repeated);
  const isLocked = user.hasTrait(TRAIT["locks-move"]);
  const aim = move !== chosen ? 0 : isLocked ? active.lastTarget : active.target;
  const use = new MoveUse(move, user, targetOf(user, move, at ?? user.aimedAs(aim)));
  if (move !== chosen && active.conditions.some(({ id }) => turn.rules.condition(id).data.keeps_priority))
    use.lentPriority = chosenPriorityOf(user);
  attempt(use, true);
}

/** It may be kept from moving. `spendsPp` only if it knows the move, and is not in the middle of it. */
export function attempt(use: MoveUse, spendsPp: boolean): void {
  const { move, user, caller } = use;
  const { turn } = user;
  turn.setUse(use);
  const blocker = blockerAt(AT.beforeMove, user)?.holder;
  const slot = spendsPp ? placeOf(user.moves, move.id) : -1;
  const isFree =
    slot < 0 ||
    (move === turn.rules.fallback && user.creature.pp[slot] === 0) ||
    user.hasTrait(TRAIT["locks-move"]);
  const pp = isFree ? null : (user.creature.pp[slot] ?? 0) - 1;
  if (blocker !== undefined || pp === -1 || user.hp === 0) {
    // A move out of turn does not cost it the one that it chose.
    if (caller === undefined) prevent(user, move, blocker);
  } else {
    tellUse(use, pp);
    perform(use);
    // Where several could answer a move with one of their own, the slowest goes first.
    if (turn.isDoubles) blockerByRank(AT.afterMove, user, plainSpeedOf);
    else notify(AT.afterMove, user);
  }
  declareFaints(turn);
}

function plainSpeedOf({ stats }: Fighter): number {
  return stats.speed;
}

export function tellUse({ user, move, partner, caller }: MoveUse, pp: number | null): void {
  const data: DataOf<"MoveUsed"> = user.at({
    side: user.seat,
    move: move.id,
    pp,
    called: caller !== undefined,
  });
  if (user.turn.isDoubles && partner !== undefined) data.target = user.aimAt(partner);
  user.turn.emit({ type: "MoveUsed", data });
}

export function prevent(user: Fighter, move: MoveRule, blocker: Holder | undefined): void {
  const { turn, seat } = user;
  const excused = ((blocker?.traits ?? 0) & TRAIT["locks-move"]) !== 0;
  const source = blocker?.source ?? null;
  turn.emit({ type: "MovePrevented", data: user.at({ side: seat, move: move.id, source, excused }) });
  if (user.isHeardAt(AT.stopped)) runHooks(AT.stopped, user, new Occurrence(0, blocker?.source, user));
}

export function setUp(use: MoveUse): void {
  use.user.turn.setUse(use);
  use.priority = use.lentPriority ?? modified(AT.priority, use.user, use.move.priority);
  notify(AT.setUp, use.user);
}

export function perform(first: MoveUse): void {
  setUp(first);
  const uses = first.reach === undefined ? [first] : usesOf(first);
  const use = uses[0] ?? first;
  const { move, user, target } = use;
  const { turn } = user;
  turn.setUse(use);
  if (blockerAt(AT.using, user) !== undefined) return void fail(use, "failed");
  if (move.charge !== undefined && !isCharged(use, move.charge)) return;
  if (move.delay !== undefined) {
    const context = new Context(user, move.holder, new Occurrence());
    if (!startCondition(target, turn.rules.condition(move.delay), context)) fail(use, "failed");
    return;
  }
  const left =
    use.reach !== undefined && uses.some(isAtFainted) ? uses.filter((each) => !isAtFainted(each)) : uses;
  if (left.length === 0 || blockerByRank(AT.preparing, user, slownessOf) !== undefined)
    return void fail(use, "failed");
  const worked = use.reach === undefined ? landUnaimed(use) : strike(left);
  if (turn.use) turn.use.hasWorked = worked;
  if (!worked) notify(AT.failed, user);
  else if (!(move.hasSideEffects && use.ignores & IGNORE["side-effects"])) notify(AT.succeeded, user);
}

function isAtFainted({ target }: MoveUse): boolean {
  return target.isDown;
}

/** One for each target, since a target's own hooks may change the move. */
function usesOf(first: MoveUse): readonly MoveUse[] {
  const targets = targetsOf(first);
  let uses: readonly MoveUse[] = NONE;
  for (const target of targets) {
    const use = target === first.target ? first : first.against(target);
    if (use !== first) setUp(use);
    use.targets = targets;
    uses = withLast(uses, use);
  }
  return uses;
}

/** On its first turn a move charges instead, unless a hook spares it that. */
function isCharged({ move, user }: MoveUse, condition: string): boolean {
  if (endCondition(user, condition) || blockerAt(AT.charging, user)) return true;
  startCondition(
    user,
    user.turn.rules.condition(condition),
    new Context(user, move.holder, new Occurrence()),
  );
  return false;
}

function landUnaimed(use: MoveUse): boolean {
  const { move, user, target } = use;
  const isAtSide = move.target === "foe-side";
  if (isAtSide && user.isHeardAt(AT.aimingAtSide)) {
    for (const foe of user.foes) {
      const occurrence = new Occurrence();
      occurrence.partner = foe;
      if (runHooks(AT.aimingAtSide, user, occurrence).blocker) return fail(use, "blocked");
    }
  }
  if (blockerAt(AT.landing, user)) return fail(use, "failed");
  return landStatusMove([use], isAtSide ? target : user) || fail(use, "failed");
}

/** Gives whether it reached anybody, and then did anything. The move at hand is left as the first that did. */
export function strike(uses: readonly MoveUse[]): boolean {
  let landing: readonly MoveUse[] = NONE;
  for (const use of uses) {
    use.setback = setbackOf(use);
    if (use.setback === undefined) landing = withLast(landing, use);
  }
  for (const use of uses) if (use.setback !== undefined) fail(use, use.setback, landing.length > 0);
  for (const use of uses) use.landed = landing;
  const main = landing[0];
  if (main === undefined) return false;
  if (main.category !== "status") landAttack(landing);
  const worked = main.category !== "status" || landStatusMove(landing);
  main.user.turn.setUse(main);
  return worked || fail(main, "failed");
}

/** What keeps it from this target, if anything. */
function setbackOf(use: MoveUse): Setback | undefined {
  const { user, target } = use;
  user.turn.setUse(use);
  if (target !== user) {
    if (isOutOfReach(use)) return "missed";
    const blocker = blockerAt(AT.aiming, user);
    if (blocker !== undefined) return reasonFor(blocker);
    use.effectiveness = use.category === "status" ? 1 : effectivenessOf(use, target);
    if (use.effectiveness === 0) {
      showWhatLifts(use);
      return "immune";
    }
    if (!rollToHit(use)) return "missed";
  }
  return blockerAt(AT.landing, user) ? "failed" : undefined;
}

function isOutOfReach({ target, ignores }: MoveUse): boolean {
  return target.hasTrait(TRAIT.hiding) && !(ignores & IGNORE.hiding);
}

/** A guard is a condition that the target or its side has put up. */
function reasonFor({ holder, user }: Context): Setback {
  const { kind } = holder.source;
  if (kind === "move" || kind === "type") return "immune";
  return kind === "condition" && user.conditionOn(holder.id) ? "guarded" : "blocked";
}

function showWhatLifts({ type, target }: MoveUse): void {
  const source = type?.needsGround ? target.holderWith(TRAIT.airborne)?.source : undefined;
  if (source?.kind === "ability" || source?.kind === "item") target.turn.show(target, source, target);
}

function fail(use: MoveUse, setback: Setback, partly = false): false {
  const { user, move, partner } = use;
  const { turn, seat } = user;
  use.hasMissed = setback === "missed";
  const data: DataOf<"MoveMissed"> = user.at({ side: seat, move: move.id });
  if (turn.isDoubles && partner) {
    data.target = user.aimAt(partner);
    if (partly) data.partly = true;
  }
  if (setback === "missed") turn.emit({ type: "MoveMissed", data });
  else turn.emit({ type: "MoveFailed", data: Object.assign(data, { reason: setback }) });
  if (use.hasMissed && !isOutOfReach(use)) notify(AT.missing, user);
  return false;
}
