/** Running effects, and the hooks at a slot. */
import type { Fighter } from "./fighter.ts";
import { Happening, Moment } from "./moment.ts";
import type { EffectRule, Holder } from "./rules.ts";
import type { Slot } from "./slots.ts";

const ALWAYS = 100;

/** Runs whatever listens to this fighter at a slot, until something blocks. */
export function runHooks(slot: Slot, fighter: Fighter, happening: Happening): Happening {
  for (const moment of hooksAt(slot, fighter, happening)) {
    runHook(moment);
    if (happening.blocker !== undefined) break;
  }
  return happening;
}

export function notify(slot: Slot, fighter: Fighter): void {
  if (fighter.isHeardAt(slot)) runHooks(slot, fighter, new Happening());
}

/** Runs the hooks, and gives the one that blocked. */
export function blockerAt(slot: Slot, fighter: Fighter): Moment | undefined {
  return fighter.isHeardAt(slot) ? runHooks(slot, fighter, new Happening()).blocker : undefined;
}

/** A figure as the hooks leave it. */
export function modified(slot: Slot, fighter: Fighter, figure: number): number {
  return fighter.isHeardAt(slot) ? runHooks(slot, fighter, new Happening(figure)).settle() : figure;
}

/** Runs the hooks of one holder alone, whether or not the fighter still holds it. */
export function runOwnHooks(slot: Slot, holder: Holder, fighter: Fighter, happening = new Happening()): void {
  const hooks = holder.hooks[slot.index];
  if (hooks === undefined) return;
  for (const hook of hooks) if (hook.hearsOwn) runHeldHook(new Moment(fighter, holder, happening, hook));
}

/** In order. */
export function hooksAt(slot: Slot, fighter: Fighter, happening: Happening): Moment[] {
  const { foe, turn } = fighter;
  const moments: Moment[] = [];
  if ((fighter.ownLow & slot.low) | (fighter.ownHigh & slot.high)) {
    for (const holder of fighter.holders)
      if ((holder.ownLow & slot.low) | (holder.ownHigh & slot.high))
        collect(moments, slot, holder, fighter, true, happening);
  }
  if ((foe.foeLow & slot.low) | (foe.foeHigh & slot.high)) {
    for (const holder of foe.holders) collect(moments, slot, holder, foe, false, happening);
  }
  const { use } = turn;
  if (use?.move.hasHooks) collect(moments, slot, use.move.holder, use.user, use.user === fighter, happening);
  return moments;
}

function collect(
  moments: Moment[],
  slot: Slot,
  holder: Holder,
  user: Fighter,
  isOwn: boolean,
  happening: Happening,
): void {
  const hooks = holder.hooks[slot.index];
  if (hooks === undefined) return;
  for (const hook of hooks) {
    if (isOwn ? hook.hearsOwn : hook.hearsFoe)
      insertInOrder(moments, new Moment(user, holder, happening, hook));
  }
}

/** After all those of the same order. */
export function insertInOrder(moments: Moment[], moment: Moment): void {
  let place = moments.length;
  while (place > 0 && orderOf(moments[place - 1]) > orderOf(moment)) place--;
  if (place === moments.length) moments.push(moment);
  else moments.splice(place, 0, moment);
}

export function orderOf(moment: Moment | undefined): number {
  return moment?.hook?.order ?? 0;
}

/** Runs a hook, unless an earlier one has taken its holder away. */
export function runHook(moment: Moment): void {
  const { user, holder } = moment;
  const isHeld = holder.source.kind === "move" || (user.holders.includes(holder) && !user.isIgnored(holder));
  if (isHeld && !user.isDown) runHeldHook(moment);
}

function runHeldHook(moment: Moment): void {
  if (moment.hook !== undefined)
    runEffect(moment.hook.effect, moment.user, moment, moment.hook.effect.chance, true);
}

/**
 * Gives whether it did anything, or nothing if it did not apply. `reachesFoe` is false when a decoy or the like
 * keeps its actions from the user's foe.
 */
export function runEffect(
  effect: EffectRule,
  subject: Fighter,
  moment: Moment,
  chance: number | undefined,
  reachesFoe: boolean,
): boolean | undefined {
  const { applies, say, start, onSubject, onUser, onFoe } = effect;
  if (applies !== undefined && !applies(subject, moment)) return undefined;
  const { user, hook } = moment;
  const { turn } = user;
  if (chance !== undefined && chance < ALWAYS && !turn.random.chance(chance, ALWAYS)) return undefined;
  const hasActions =
    start !== undefined || onSubject !== undefined || onUser !== undefined || onFoe !== undefined;
  if (!hasActions && say === undefined && !hook?.shows) {
    hook?.modify?.(moment);
    return false;
  }
  if (!turn.enter(moment, subject, say)) return undefined;
  const reachesSubject = reachesFoe || subject === user;
  let done = start === undefined ? !hasActions : reachesSubject && start(subject, moment);
  if (done || start === undefined) {
    if (reachesSubject && onSubject?.(subject, moment)) done = true;
    if (onUser?.(user, moment)) done = true;
    if (reachesFoe && onFoe?.(user.foe, moment)) done = true;
    hook?.modify?.(moment);
    if (hook?.shows || (say !== undefined && (done || hook?.modify !== undefined))) turn.announce();
  }
  turn.leave();
  return done;
}
