/** Finding the hooks at a hook point, and running them. */

import { withRanked } from "../state/lists.ts";
import { NONE } from "../state/state.ts";
import { Context, Occurrence } from "./context.ts";
import { runEffect } from "./effects.ts";
import type { Fighter } from "./fighter.ts";
import type { HookPoint } from "./hook-points.ts";
import { HEARS, type Holder, type HookRule } from "./rules.ts";
import { TRAIT } from "./traits.ts";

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

/** The same, but hooks of one order run by the rank of their holders, from the lowest up. */
export function blockerByRank(
  point: HookPoint,
  fighter: Fighter,
  rankOf: (holder: Fighter) => number,
): Context | undefined {
  if (!fighter.isHeardAt(point)) return undefined;
  const occurrence = new Occurrence();
  const contexts = hooksAt(point, fighter, occurrence).toSorted(
    (a, b) => orderOf(a) - orderOf(b) || (a.user === b.user ? 0 : rankOf(a.user) - rankOf(b.user)),
  );
  for (const context of contexts) if (occurrence.blocker === undefined) runHook(context);
  return occurrence.blocker;
}

/** A figure as the hooks leave it. */
export function modified(point: HookPoint, fighter: Fighter, figure: number): number {
  return fighter.isHeardAt(point) ? runHooks(point, fighter, new Occurrence(figure)).settle() : figure;
}

/** Runs the hooks of one holder alone, whether or not the fighter still holds it. */
export function runOwnHooks(point: HookPoint, holder: Holder, fighter: Fighter, given?: Occurrence): void {
  const hooks = holder.hooks[point.index];
  if (hooks === undefined) return;
  const occurrence = given ?? new Occurrence();
  const partner = occurrence.by === fighter ? undefined : occurrence.by;
  for (const hook of hooks) {
    if (hook.hears & HEARS.self) runHeldHook(contextOf(fighter, holder, hook, occurrence, fighter, partner));
  }
}

/** In order: the fighter's own, the others', and the move's, where their `order` is the same. */
export function hooksAt(point: HookPoint, fighter: Fighter, occurrence: Occurrence): readonly Context[] {
  let contexts: readonly Context[] = NONE;
  const partner = partnerOf(fighter, occurrence);
  if ((fighter.ownLow & point.low) | (fighter.ownHigh & point.high)) {
    for (const holder of fighter.holders)
      if ((holder.ownLow & point.low) | (holder.ownHigh & point.high))
        contexts = collect(contexts, point, holder, fighter, fighter, partner, occurrence);
  }
  for (const other of fighter.others) {
    if (((other.otherLow & point.low) | (other.otherHigh & point.high)) === 0) continue;
    for (const holder of other.holders)
      if ((holder.otherLow & point.low) | (holder.otherHigh & point.high))
        contexts = collect(contexts, point, holder, other, fighter, partner, occurrence);
  }
  const { use } = fighter.turn;
  if (use?.move.hasHooks && listensAt(use.move.holder, point))
    contexts = collect(contexts, point, use.move.holder, use.user, fighter, partner, occurrence);
  return contexts;
}

export function listensAt(
  { ownLow, ownHigh, otherLow, otherHigh }: Holder,
  { low, high }: HookPoint,
): boolean {
  return (((ownLow | otherLow) & low) | ((ownHigh | otherHigh) & high)) !== 0;
}

/** The other creature in what is happening to a fighter. Against a single foe it is always that one. */
function partnerOf(fighter: Fighter, { partner, by }: Occurrence): Fighter | undefined {
  if (fighter.others.length === 1) return fighter.foe;
  const { use } = fighter.turn;
  if (partner !== undefined) return partner;
  if (by !== undefined && by !== fighter && !by.isBenched) return by;
  // One that has been dragged in has no part in the move of the one that it replaces.
  return use?.user === fighter && !fighter.isArriving ? use.partner : undefined;
}

function collect(
  earlier: readonly Context[],
  point: HookPoint,
  holder: Holder,
  user: Fighter,
  fighter: Fighter,
  partner: Fighter | undefined,
  occurrence: Occurrence,
): readonly Context[] {
  const hooks = holder.hooks[point.index];
  if (hooks === undefined) return earlier;
  let contexts = earlier;
  for (const hook of hooks) {
    const watched = hook.isMirrored ? partner : fighter;
    const other = hook.isMirrored ? fighter : partner;
    if (watched === undefined || (hook.hears & standing(user, watched, other)) === 0) continue;
    if (!hook.stacks && isAmong(contexts, hook)) continue;
    contexts = withRanked(contexts, contextOf(user, holder, hook, occurrence, watched, other), orderOf);
  }
  return contexts;
}

function isAmong(contexts: readonly Context[], hook: HookRule): boolean {
  return contexts.some((each) => each.hook === hook);
}

/** How a holder stands to the creature that it watches, as bits of `HEARS`. */
function standing(user: Fighter, watched: Fighter, other: Fighter | undefined): number {
  if (user === watched) return HEARS.self;
  const isAlly = user.seat === watched.seat;
  const isPartner = user.isBenched || (other === undefined ? !isAlly : user === other);
  return (isAlly ? HEARS.ally : HEARS.foe) | (isPartner ? HEARS.partner : 0);
}

function contextOf(
  user: Fighter,
  holder: Holder,
  hook: HookRule,
  occurrence: Occurrence,
  watched: Fighter,
  other: Fighter | undefined,
): Context {
  const context = new Context(user, holder, occurrence, hook);
  context.watched = watched;
  if (user.others.length === 1) return context;
  if (user !== watched)
    return context.involving(user.seat === watched.seat && user !== other ? other : watched);
  const isForStarter =
    holder.source.kind === "condition" && (other === undefined || holder.traits & TRAIT.tied);
  return context.involving(isForStarter && context.by !== user ? context.by : other);
}

export function orderOf(context: Context | undefined): number {
  return context?.hook?.order ?? 0;
}

/** Runs a hook, unless an earlier one has taken its holder away. */
export function runHook(context: Context): void {
  const { user, holder } = context;
  const isHeld = holder.source.kind === "move" || (user.holds(holder) && !user.isIgnored(holder));
  if (isHeld && !user.isDown) runHeldHook(context);
}

function runHeldHook(context: Context): void {
  if (context.hook !== undefined)
    runEffect(context.hook.effect, context.user, context, context.hook.effect.chance, true);
}
