/** Whom a move is aimed at. Against a single foe there is little to decide, and nothing is rolled. */

import type { Active } from "../state/state.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { blockerByRank } from "./hooks.ts";
import type { MoveUse } from "./move-use.ts";
import type { MoveRule } from "./rules.ts";
import { slownessOf } from "./stats.ts";
import { IGNORE } from "./traits.ts";

/** The one that was chosen. In place of a foe that has fainted, or of no choice, it is any foe. */
export function targetOf(user: Fighter, move: MoveRule, chosen: Fighter | undefined): Fighter {
  const { reach } = move;
  if (reach === "ally") return user.ally ?? user;
  if (reach === "user-or-ally") return chosen === user.ally && chosen?.isDown === false ? chosen : user;
  if (reach === "user-and-ally") return user;
  if (user.others.length === 1) return user.foe;
  const { turn } = user;
  const wanted =
    reach === "attacker" ? lastAttackerOf(user, move) : reach === "random-foe" ? undefined : chosen;
  if (wanted !== undefined && (!wanted.isDown || (wanted.seat === user.seat && reach !== "split")))
    return wanted;
  const standing = standingOf(user.foes);
  const isDrawn = standing.length > 1 && reach !== undefined && !reach.startsWith("all");
  return standing[isDrawn ? turn.random.int(0, standing.length - 1) : 0] ?? user.foe;
}

/** Only a move that has waited for its turn pays back an ally too, and never an attacker's replacement. */
function lastAttackerOf(user: Fighter, move: MoveRule): Fighter | undefined {
  const { hitFrom, hitOn, hitBy } = user.active;
  const { pays_back: category, charge } = move.data;
  const [isFresh, other] = [hitOn === user.turn.number, otherHitFor(move, user)];
  if (category !== undefined && !(isFresh && (category === hitBy || other))) return undefined;
  const attacker = user.aimedAs(
    other?.from ?? hitFrom.findLast((aim) => charge !== undefined || aim > 0) ?? 0,
  );
  if (attacker === undefined || attacker.isDown) return undefined;
  return attacker.active.enteredOn < hitOn || (isFresh && charge === undefined) ? attacker : undefined;
}

/** The hit that a move pays back, if the last one was of the wrong category. */
export function otherHitFor({ data: { pays_back } }: MoveRule, { active }: Fighter): Active["otherHit"] {
  return pays_back === undefined || pays_back === active.hitBy ? null : active.otherHit;
}

function standingOf(fighters: readonly Fighter[]): readonly Fighter[] {
  return fighters.some(({ isDown }) => isDown) ? fighters.filter(({ isDown }) => !isDown) : fighters;
}

/** For a use that has been set up. None of them has fainted. */
export function targetsOf(use: MoveUse): readonly Fighter[] {
  return standingOf(aimedAt(use));
}

export function isSpread(use: MoveUse): boolean {
  return (
    (use.reach === "all-foes" || use.reach === "all-others") && (use.targets ?? targetsOf(use)).length > 1
  );
}

function aimedAt(use: MoveUse): readonly Fighter[] {
  const { user, target, reach } = use;
  if (reach === "user-and-ally") return user.ally ? [user, user.ally] : [user];
  if (reach === "all-others") return user.others;
  if (reach === "all-foes") return user.foes;
  if (target === user) return reach === "user-or-ally" ? [user] : [];
  if (user.others.length === 1 || reach === "ally" || reach === "user-or-ally") return [target];
  // Of those that would draw a move, the fastest does.
  const drawn =
    use.ignores & IGNORE.redirection ? undefined : blockerByRank(AT.targeting, user, slownessOf)?.user;
  const first = drawn === undefined || drawn === user ? target : drawn;
  return reach === "split" && !drawn && first.ally && first.ally !== user ? [first, first.ally] : [first];
}
