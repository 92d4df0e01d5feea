/** A move, from the attempt to the moment at which it lands. */
import type { Actions } from "../content/actions.ts";
import type { DataOf } from "../state/events.ts";
import { newStint } from "../state/state.ts";
import { endCondition, startCondition } from "./conditions.ts";
import { Context, MoveUse, Occurrence } from "./context.ts";
import { Fighter } from "./fighter.ts";
import { landAttack, landStatusMove, rollToHit } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { blockerAt, modified, notify, runHooks } from "./hooks.ts";
import { declareFaints } from "./hp.ts";
import type { Holder, MoveRule } from "./rules.ts";
import { effectivenessOf } from "./stats.ts";
import { IGNORE, TRAIT } from "./traits.ts";

type Picking = NonNullable<Actions["pick_move"]>;

/** The move that a condition with this trait makes the fighter use. */
export function moveForcedBy(fighter: Fighter, trait: number): string | undefined {
  const holder = fighter.holderWith(trait);
  return holder && (fighter.conditionAround(holder.id)?.move ?? undefined);
}

/** Its turn to use the move that it chose. */
export function tryMove(user: Fighter, chosen: MoveRule): void {
  const { turn, seat } = user;
  const repeated = chosen === turn.rules.fallback ? undefined : moveForcedBy(user, TRAIT["repeats-move"]);
  const move = repeated === undefined ? chosen : turn.rules.move(repeated);
  const use = new MoveUse(move, user);
  turn.setUse(use);
  const blocker = blockerAt(AT.beforeMove, user)?.holder;
  const slot = user.creature.member.build.moves.indexOf(move.id);
  const isFree =
    slot < 0 ||
    (move === turn.rules.fallback && user.creature.pp[slot] === 0) ||
    user.hasTrait(TRAIT["locks-move"]);
  const pp = isFree ? null : (user.creature.pp[slot] ?? 0) - 1;
  if (blocker !== undefined || pp === -1 || user.hp === 0) {
    prevent(user, move, blocker);
  } else {
    turn.emit({ type: "MoveUsed", data: { side: seat, move: move.id, pp, called: false } });
    perform(use);
    notify(AT.afterMove, user);
  }
  declareFaints(turn);
}

export function prevent(user: Fighter, move: MoveRule, blocker: Holder | undefined): void {
  const { turn, seat } = user;
  const excused = ((blocker?.traits ?? 0) & TRAIT["locks-move"]) !== 0;
  const source = blocker?.source ?? null;
  turn.emit({ type: "MovePrevented", data: { side: seat, move: move.id, source, excused } });
  if (user.isHeardAt(AT.stopped)) runHooks(AT.stopped, user, new Occurrence(0, blocker?.source, user));
}

/** A move that an effect uses in the middle of something else. */
export function callMove(user: Fighter, move: MoveRule): boolean {
  const { turn, seat } = user;
  if (user.hp === 0) return false;
  const use = new MoveUse(move, user);
  const outer = turn.setUse(use);
  turn.emit({ type: "MoveUsed", data: { side: seat, move: move.id, pp: null, called: true } });
  perform(use);
  turn.setUse(outer);
  return true;
}

export function pickMove(user: Fighter, { from, except = [] }: Picking): boolean {
  const { rules, random } = user.turn;
  const moves = candidates(user, from)
    .flatMap((id) => (id === null ? [] : rules.move(id)))
    .filter(({ flags }) => !flags.some((flag) => except.includes(flag)));
  return moves.length > 0 && callMove(user, random.pick(moves));
}

function candidates({ creature, foe, turn }: Fighter, from: Picking["from"]): readonly (string | null)[] {
  switch (from) {
    case "own":
      return creature.member.build.moves;
    case "foe":
      return [foe.stint.lastMove];
    case "last":
      return [turn.use ? turn.use.previous : turn.battle.lastMove];
    case "any":
      return turn.rules.content.moves.map(({ id }) => id);
  }
}

/** A delayed move arrives. If its user has left, it strikes from the bench, with no stages, ability or item. */
export function landDelayedMove(target: Fighter, move: MoveRule, from: number): boolean {
  const { turn, foe } = target;
  if (target.hp === 0) return false;
  const isOut = foe.side.active === from && !foe.isDown;
  const user = isOut ? foe : benched(foe, from);
  const use = new MoveUse(move, user);
  const outer = turn.setUse(use);
  setUp(use);
  if (strike(use, target) && isOut) notify(AT.succeeded, user);
  turn.setUse(outer);
  return true;
}

function benched({ turn, seat, side, foe }: Fighter, index: number): Fighter {
  const fighter = new Fighter(turn, seat, { ...side, active: index, stint: newStint(0) });
  fighter.foe = foe;
  fighter.isDown = false;
  fighter.gather(true);
  fighter.low = fighter.ownLow | foe.foeLow;
  fighter.high = fighter.ownHigh | foe.foeHigh;
  return fighter;
}

export function setUp(use: MoveUse): void {
  use.priority = modified(AT.priority, use.user, use.move.priority);
  notify(AT.setUp, use.user);
}

function perform(use: MoveUse): void {
  const { move, user } = use;
  const { foe, turn } = user;
  setUp(use);
  const blocker = blockerAt(AT.using, user);
  if (blocker !== undefined) return void fail(use, "failed");
  if (move.charge !== undefined && !isCharged(use, move.charge)) return;
  if (move.delay !== undefined) {
    const context = new Context(user, move.holder, new Occurrence());
    if (!startCondition(foe, turn.rules.condition(move.delay), context)) fail(use, "failed");
    return;
  }
  if (move.target === "foe" && foe.isDown) return void fail(use, "failed");
  const worked =
    move.target === "foe" ? strike(use, foe) : land(use, move.target === "foe-side" ? foe : user, 1);
  if (!worked) notify(AT.failed, user);
  else if (!(move.hasSideEffects && use.ignores & IGNORE["side-effects"])) notify(AT.succeeded, user);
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

function strike(use: MoveUse, target: Fighter): boolean {
  const { move, user } = use;
  if (target.hasTrait(TRAIT.hiding) && !(use.ignores & IGNORE.hiding)) return miss(use);
  const blocker = blockerAt(AT.aiming, user);
  if (blocker !== undefined) return fail(use, reasonFor(blocker));
  const effectiveness = move.category === "status" ? 1 : effectivenessOf(use, target);
  if (effectiveness === 0) {
    showWhatLifts(use, target);
    return fail(use, "immune");
  }
  return rollToHit(use) ? land(use, target, effectiveness) : miss(use);
}

function land(use: MoveUse, target: Fighter, effectiveness: number): boolean {
  if (blockerAt(AT.landing, use.user)) return fail(use, "failed");
  if (use.move.category === "status") return landStatusMove(use, target) || fail(use, "failed");
  landAttack(use, target, effectiveness);
  return true;
}

/** A guard is a condition that the target or its side has put up. */
function reasonFor({ holder, user }: Context): DataOf<"MoveFailed">["reason"] {
  const { kind } = holder.source;
  if (kind === "move" || kind === "type") return "immune";
  return kind === "condition" && user.conditionOn(holder.id) ? "guarded" : "blocked";
}

function showWhatLifts({ type }: MoveUse, target: Fighter): void {
  const source = type?.needsGround ? target.holderWith(TRAIT.airborne)?.source : undefined;
  if (source?.kind !== "ability" && source?.kind !== "item") return;
  const { seat, turn } = target;
  turn.emit({ type: "EffectShown", data: { side: seat, source, target: seat, text: null, move: null } });
}

function miss({ user, move }: MoveUse): false {
  user.turn.emit({ type: "MoveMissed", data: { side: user.seat, move: move.id } });
  return false;
}

function fail({ user, move }: MoveUse, reason: DataOf<"MoveFailed">["reason"]): false {
  user.turn.emit({ type: "MoveFailed", data: { side: user.seat, move: move.id, reason } });
  return false;
}
