/** What narrows a side's choices is worked out as a turn starts and recorded, so that listing them needs no rules. */

import type { ConditionState } from "../state/state.ts";
import { SHOWN_ABILITY, SHOWN_ITEM } from "../state/state.ts";
import { hasReplacement } from "./choices.ts";
import type { Context } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { blockerAt } from "./hooks.ts";
import { moveForcedBy } from "./move.ts";
import { MoveUse } from "./move-use.ts";
import { TRAIT } from "./traits.ts";

export function limitChoices(fighter: Fighter): void {
  const { turn, seat: side } = fighter;
  if (
    fighter.hasTrait(TRAIT["sits-out"]) &&
    fighter.ally?.isDown === false &&
    !fighter.ally.hasTrait(TRAIT["sits-out"])
  ) {
    turn.emit({
      type: "ChoicesLimited",
      data: fighter.at({ side, moves: [], canSwitch: false, sitsOut: true }),
    });
    return;
  }
  const locked = moveForcedBy(fighter, TRAIT["locks-move"]);
  if (locked !== undefined) {
    turn.emit({ type: "ChoicesLimited", data: fighter.at({ side, moves: [locked], canSwitch: false }) });
    return;
  }
  const canSwitch = !isTrapped(fighter);
  const known = fighter.moves;
  if (canSwitch && !fighter.isHeardAt(AT.choosing) && !turn.rules.hasMoveThatLimitsItself(known)) return;
  const moves: string[] = [];
  let isLimited = !canSwitch;
  let slot = 0;
  for (const id of known) {
    if (fighter.creature.pp[slot++] === 0) continue;
    if (canChoose(fighter, id)) moves.push(id);
    else isLimited = true;
  }
  if (!isLimited) return;
  const canFlee = !canSwitch && fighter.foe.side.isWild && fighter.hasTrait(TRAIT["slips-traps"]);
  const data = canFlee ? { side, moves, canSwitch, canFlee } : { side, moves, canSwitch };
  turn.emit({ type: "ChoicesLimited", data: fighter.at(data) });
}

function isTrapped(fighter: Fighter): boolean {
  if (!fighter.isHeardAt(AT.switching)) return false;
  const isInescapable = ({ id }: ConditionState): boolean =>
    fighter.turn.rules.condition(id).data.inescapable === true;
  if (fighter.hasTrait(TRAIT.untrappable) && !fighter.active.conditions.some(isInescapable)) return false;
  const couldLeave = hasReplacement(fighter.side) || fighter.foe.side.isWild;
  return couldLeave && isBlocked(fighter, blockerAt(AT.switching, fighter));
}

function canChoose(fighter: Fighter, move: string): boolean {
  const { turn } = fighter;
  turn.setUse(new MoveUse(turn.rules.move(move), fighter));
  const blocker = blockerAt(AT.choosing, fighter);
  turn.setUse(undefined);
  return !isBlocked(fighter, blocker);
}

/** The log names the foe's ability or item that bars a choice, though players are not told of it. */
function isBlocked(fighter: Fighter, blocker: Context | undefined): boolean {
  if (blocker === undefined) return false;
  const { user, holder } = blocker;
  const { source } = holder;
  const bit = source.kind === "ability" ? SHOWN_ABILITY : source.kind === "item" ? SHOWN_ITEM : 0;
  if (user !== fighter && bit !== 0 && (user.creature.shown & bit) === 0)
    fighter.turn.show(user, source, fighter);
  return true;
}
