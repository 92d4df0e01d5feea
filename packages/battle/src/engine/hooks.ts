/** Running effects, and the hooks at a point. */

import { Context, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import type { HookPoint } from "./hook-points.ts";
import type { EffectRule, Holder } from "./rules.ts";

const ALWAYS = 100;

/** Runs whatever listens to this fighter at a point, until something blocks. */
export function runHooks(point: HookPoint, fighter: Fighter, occurrence: Occurrence): Occurrence {
  for (const context of hooksAt(point, fighter, occurrence)) {
    runHook(context);
    if (occurrence.blocker !== undefined) break;
  }
  return occurrence;
}

export function notify(point: HookPoint, fighter: Fighter): void {
  if (fighter.isHeardAt(point)) runHooks(point, fighter, new Occurrence());
}

/** Runs the hooks, and gives the one that blocked. */
export function blockerAt(point: HookPoint, fighter: Fighter): Context | undefined {
  return fighter.isHeardAt(point) ? runHooks(point, fighter, new Occurrence()).blocker : undefined;
}

/** A figure as the hooks leave it. */
export function modified(point: HookPoint, fighter: Fighter, figure: number): number {
  return fighter.isHeardAt(point) ? runHooks(point, fighter, new Occurrence(figure)).settle() : figure;
}

/** Runs the hooks of one holder alone, whether or not the fighter still holds it. */
export function runOwnHooks(
  point: HookPoint,
  holder: Holder,
  fighter: Fighter,
  occurrence = new Occurrence(),
): void {
  const hooks = holder.hooks[point.index];
  if (hooks === undefined) return;
  for (const hook of hooks) if (hook.hearsOwn) runHeldHook(new Context(fighter, holder, occurrence, hook));
}

/** In order. */
export function hooksAt(point: HookPoint, fighter: Fighter, occurrence: Occurrence): Context[] {
  const { foe, turn } = fighter;
  const contexts: Context[] = [];
  if ((fighter.ownLow & point.low) | (fighter.ownHigh & point.high)) {
    for (const holder of fighter.holders)
      if ((holder.ownLow & point.low) | (holder.ownHigh & point.high))
        collect(contexts, point, holder, fighter, true, occurrence);
  }
  if ((foe.foeLow & point.low) | (foe.foeHigh & point.high)) {
    for (const holder of foe.holders) collect(contexts, point, holder, foe, false, occurrence);
  }
  const { use } = turn;
  if (use?.move.hasHooks)
    collect(contexts, point, use.move.holder, use.user, use.user === fighter, occurrence);
  return contexts;
}

function collect(
  contexts: Context[],
  point: HookPoint,
  holder: Holder,
  user: Fighter,
  isOwn: boolean,
  occurrence: Occurrence,
): void {
  const hooks = holder.hooks[point.index];
  if (hooks === undefined) return;
  for (const hook of hooks) {
    if (isOwn ? hook.hearsOwn : hook.hearsFoe)
      insertInOrder(contexts, new Context(user, holder, occurrence, hook));
  }
}

/** After all those of the same order. */
export function insertInOrder(contexts: Context[], context: Context): void {
  let place = contexts.length;
  while (place > 0 && orderOf(contexts[place - 1]) > orderOf(context)) place--;
  if (place === contexts.length) contexts.push(context);
  else contexts.splice(place, 0, context);
}

export function orderOf(context: Context | undefined): number {
  return context?.hook?.order ?? 0;
}

/** Runs a hook, unless an earlier one has taken its holder away. */
export function runHook(context: Context): void {
  const { user, holder } = context;
  const isHeld = holder.source.kind === "move" || (user.holders.includes(holder) && !user.isIgnored(holder));
  if (isHeld && !user.isDown) runHeldHook(context);
}

function runHeldHook(context: Context): void {
  if (context.hook !== undefined)
    runEffect(context.hook.effect, context.user, context, context.hook.effect.chance, true);
}

/**
 * Gives whether it did anything, or nothing if it did not apply. `reachesFoe` is false when a decoy or the like
 * keeps its actions from the user's foe.
 */
export function runEffect(
  effect: EffectRule,
  subject: Fighter,
  context: Context,
  chance: number | undefined,
  reachesFoe: boolean,
): boolean | undefined {
  const { applies, say, start, onSubject, onUser, onFoe } = effect;
  if (applies !== undefined && !applies(subject, context)) return undefined;
  const { user, hook } = context;
  const { turn } = user;
  if (chance !== undefined && chance < ALWAYS && !turn.random.chance(chance, ALWAYS)) return undefined;
  const hasActions =
    start !== undefined || onSubject !== undefined || onUser !== undefined || onFoe !== undefined;
  if (!hasActions && say === undefined && !hook?.shows) {
    hook?.modify?.(context);
    return false;
  }
  if (!turn.enter(context, subject, say)) return undefined;
  const reachesSubject = reachesFoe || subject === user;
  let done = start === undefined ? !hasActions : reachesSubject && start(subject, context);
  if (done || start === undefined) {
    if (reachesSubject && onSubject?.(subject, context)) done = true;
    if (onUser?.(user, context)) done = true;
    if (reachesFoe && onFoe?.(user.foe, context)) done = true;
    hook?.modify?.(context);
    if (hook?.shows || (say !== undefined && (done || hook?.modify !== undefined))) turn.announce();
  }
  turn.leave();
  return done;
}
