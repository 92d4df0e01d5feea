import { canComeIn } from "./choices.ts";
import { releaseFoe } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { notify, runHook } from "./hooks.ts";
import { declareFaints, isDecided } from "./hp.ts";
import { hooksOfBoth } from "./order.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

/** Effects switch nobody out once this many creatures have come in during one turn. */
export const MAX_ENTRIES = 12;

export function switchIn(fighter: Fighter, index: number, forced: boolean): void {
  const { turn, seat, stint } = fighter;
  if (!fighter.isDown) {
    notify(AT.leaving, fighter);
    declareFaints(turn);
    releaseFoe(fighter);
  }
  const isPassed = (id: string): boolean => !(turn.rules.condition(id).traits & TRAIT["not-passed"]);
  const kept = stint.passing ? stint.conditions.map(({ id }) => id).filter(isPassed) : null;
  turn.emit({ type: "SwitchedIn", data: { side: seat, index, forced, kept } });
  fighter.replace();
  turn.gather();
}

export function dragOut(fighter: Fighter): void {
  const { side, turn } = fighter;
  const bench = side.team.map((_, index) => index).filter((index) => canComeIn(side, index));
  switchIn(fighter, turn.random.pick(bench), true);
  runInOrder(turn, hooksOfBoth(AT.entering, fighter, undefined));
}

/** Runs what waits for one or both fighters to come in. */
export function enter(one: Fighter, other?: Fighter): void {
  checkAnyTime(one.turn);
  runInOrder(one.turn, hooksOfBoth(AT.entering, one, other));
}

function runInOrder(turn: Turn, contexts: readonly Context[]): void {
  for (const context of contexts) {
    runHook(context);
    declareFaints(turn);
    if (isDecided(turn)) return;
  }
}
