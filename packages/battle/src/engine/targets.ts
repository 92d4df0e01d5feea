/** Whom a move is aimed at. Against a single foe there is little to decide, and nothing is rolled. */

import { Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { hooksAt, orderOf, runHook } from "./hooks.ts";
import type { MoveUse } from "./move-use.ts";
import type { MoveRule } from "./rules.ts";
import { speedOf } from "./stats.ts";
import { IGNORE } from "./traits.ts";

/** The one that was chosen. In place of a foe that has fainted, or of no choice, it is any foe. */
export function targetOf(user: Fighter, { reach, charge }: MoveRule, chosen: Fighter | undefined): Fighter {
  if (reach === "ally") return user.ally ?? user;
  if (reach === "user-or-ally") return chosen === user.ally && chosen?.isDown === false ? chosen : user;
  if (reach === "user-and-ally") return user;
  if (user.others.length === 1) return user.foe;
  const { turn } = user;
  const wanted =
    reach === "attacker"
      ? lastAttackerOf(user, charge !== undefined)
      : reach === "random-foe"
        ? undefined
        : chosen;
  if (wanted !== undefined && (!wanted.isDown || (wanted.seat === user.seat && reach !== "split")))
    return wanted;
  const standing = standingOf(user.foes);
  const isDrawn = standing.length > 1 && reach !== undefined && !reach.startsWith("all");
  return standing[isDrawn ? turn.random.int(0, standing.length - 1) : 0] ?? user.foe;
}

/** Only a move that has waited for its turn pays back an ally too. */
function lastAttackerOf(user: Fighter, hasWaited: boolean): Fighter | undefined {
  const { hitFrom, hitOn } = user.active;
  const attacker = user.aimedAs(hitFrom.findLast((aim) => hasWaited || aim > 0) ?? 0);
  return attacker && !attacker.isDown && attacker.active.enteredOn <= hitOn ? attacker : undefined;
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

/** Of those that would draw a move, the fastest does. */
function drawerOf({ user }: MoveUse): Fighter | undefined {
  if (!user.isHeardAt(AT.targeting)) return undefined;
  const occurrence = new Occurrence();
  const contexts = hooksAt(AT.targeting, user, occurrence).toSorted(
    (a, b) => orderOf(a) - orderOf(b) || speedOf(b.user) - speedOf(a.user),
  );
  for (const context of contexts) if (occurrence.blocker === undefined) runHook(context);
  return occurrence.blocker?.user;
}

function aimedAt(use: MoveUse): readonly Fighter[] {
  const { user, target, reach } = use;
  if (reach === "user-and-ally") return user.ally ? [user, user.ally] : [user];
  if (reach === "all-others") return user.others;
  if (reach === "all-foes") return user.foes;
  if (target === user) return reach === "user-or-ally" ? [user] : [];
  if (user.others.length === 1 || reach === "ally" || reach === "user-or-ally") return [target];
  const drawn = use.ignores & IGNORE.redirection ? undefined : drawerOf(use);
  const first = drawn === undefined || drawn === user ? target : drawn;
  return reach === "split" && !drawn && first.ally && first.ally !== user ? [first, first.ally] : [first];
}
