/** Moves that are used out of turn: through another move, through a hook, or from the bench. */
import type { Actions } from "@turnlog/battle-content";
import { newActive } from "../state/drafts.ts";
import { positionOf } from "../state/state.ts";
import type { Context } from "./context.ts";
import { Fighter } from "./fighter.ts";
import { useGimmick } from "./forms.ts";
import { AT } from "./hook-points.ts";
import { notify } from "./hooks.ts";
import { attempt, perform, setUp, strike, tellUse, tryMove } from "./move.ts";
import { MoveUse } from "./move-use.ts";
import type { Holder, MoveRule } from "./rules.ts";
import { targetOf } from "./targets.ts";
import { IGNORE } from "./traits.ts";
import { listenTo } from "./turn.ts";

type Picking = NonNullable<Actions["pick_move"]>;

function calledUse(user: Fighter, move: MoveRule, caller: Holder, target: Fighter): MoveUse {
  const use = new MoveUse(move, user, target);
  use.caller = caller;
  return use;
}

/** A move that an effect uses in the middle of something else. */
export function callMove(user: Fighter, move: MoveRule, caller: Holder, at?: Fighter): boolean {
  if (user.hp === 0) return false;
  const { turn } = user;
  const isAimed = at?.isDown === false && move.reach === "random-foe";
  const use = calledUse(user, move, caller, isAimed ? at : targetOf(user, move, at));
  const outer = turn.setUse(use);
  if (outer && outer.ignores & IGNORE["called-priority"]) use.lentPriority = outer.priority;
  tellUse(use, null);
  perform(use);
  turn.setUse(outer);
  return true;
}

export function pickMove(user: Fighter, { from, except = [], in_full }: Picking, context: Context): boolean {
  const { turn, active } = user;
  const other = context.hasManyFoes ? undefined : context.otherThan(user);
  const moves = candidates(user, from, other ?? user.foe)
    .flatMap((id) => (id === null ? [] : turn.rules.move(id)))
    .filter(({ flags }) => !flags.some((flag) => except.includes(flag)));
  if (moves.length === 0) return false;
  const move = turn.random.pick(moves);
  const at = from === "own-last" ? user.aimedAs(active.lastTarget) : aimFor(user, other);
  if (!in_full) return callMove(user, move, context.holder, at);
  const outer = turn.use;
  attempt(calledUse(user, move, context.holder, targetOf(user, move, at)), from === "own-last");
  turn.setUse(outer);
  return true;
}

/** One that joins in with its ally's move aims where that did. */
function aimFor(user: Fighter, other: Fighter | undefined): Fighter | undefined {
  const { use } = user.turn;
  const isJoining = use !== undefined && use.user === user.ally && use.target.seat !== user.seat;
  return isJoining ? use.target : other;
}

function candidates(user: Fighter, from: Picking["from"], other: Fighter): readonly (string | null)[] {
  const { turn, side, active } = user;
  switch (from) {
    case "own":
      return user.moves;
    case "foe":
      return [other.active.lastMove];
    case "last":
      return [turn.use ? turn.use.previous : turn.battle.lastMove];
    case "any":
      return turn.rules.content.moves.map(({ id }) => id);
    case "at-hand":
      return [turn.use?.move.id ?? null];
    case "own-last":
      return [active.lastMove];
    case "foe-chosen":
      return [typeof other.active.chosen === "string" ? other.active.chosen : null];
    case "team":
      return side.order.flatMap((index) =>
        index === active.index ? [] : (side.team[index]?.member.build.moves ?? []),
      );
  }
}

/** It takes its turn at once, against this creature. */
export function actNow(user: Fighter, at: Fighter): boolean {
  const { turn, active } = user;
  const { chosen, gimmick } = active;
  if (typeof chosen !== "string" || user.hp === 0 || turn.use?.user === user) return false;
  const outer = turn.use;
  if (gimmick !== null) useGimmick(user, gimmick);
  tryMove(user, turn.rules.move(chosen), at);
  turn.setUse(outer);
  return true;
}

/** A delayed move arrives. If its user has left, it strikes from the bench, with no stages, ability or item. */
export function landDelayedMove(target: Fighter, move: MoveRule, by: Fighter, from: number): boolean {
  const { turn } = target;
  const position = positionOf(by.side, from);
  const standing = position < 0 ? undefined : turn.fighter(by.seat, position);
  if (target.hp === 0 || standing === target) return false;
  const user = standing && !standing.isDown ? standing : benched(by, from, target, move);
  const use = new MoveUse(move, user, target);
  const outer = turn.setUse(use);
  setUp(use);
  const worked = strike([use]);
  if (!user.isBenched && (worked || move.data.lands_in_full)) notify(worked ? AT.succeeded : AT.failed, user);
  turn.setUse(outer);
  return true;
}

function benched(standIn: Fighter, index: number, target: Fighter, move: MoveRule): Fighter {
  const { turn, seat, side, position, foes, others } = standIn;
  const actives = side.actives.map((active, at) => (at === position ? newActive(index, 0) : active));
  const fighter = new Fighter(turn, seat, { ...side, actives }, position);
  fighter.foe = target;
  fighter.foes = foes;
  fighter.others = move.data.lands_in_full ? [standIn, ...others] : others;
  fighter.isDown = false;
  fighter.isBenched = true;
  fighter.gather();
  listenTo(fighter);
  return fighter;
}
