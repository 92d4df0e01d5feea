/** Losing and regaining HP, and fainting. */

import type { DataOf, Source } from "../state/events.ts";
import { startAbilitiesFreed } from "./abilities.ts";
import { hasReplacement } from "./choices.ts";
import { releaseOthers } from "./conditions.ts";
import { Occurrence } from "./context.ts";
import { unmask } from "./disguise.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { notify, runHooks } from "./hooks.ts";
import type { Turn } from "./turn.ts";

type Hit = DataOf<"DamageDealt">["hit"];

/** Damage that hooks may change or prevent. Gives the HP lost. */
export function hurt(target: Fighter, amount: number, source: Source, by: Fighter, hit: Hit = null): number {
  if (target.hp === 0) return 0;
  let damage = amount;
  if (target.isHeardAt(AT.takingDamage)) {
    const occurrence = new Occurrence(amount, source, by);
    occurrence.victim = target;
    if (runHooks(AT.takingDamage, target, occurrence).blocker !== undefined) return 0;
    damage = occurrence.amount === 0 ? 0 : Math.max(1, occurrence.settle());
  }
  return loseHp(target, damage, source, by, hit);
}

export function loseHp(
  target: Fighter,
  amount: number,
  source: Source,
  by: Fighter,
  hit: Hit = null,
): number {
  const { hp, turn } = target;
  if (hp === 0) return 0;
  const damage = Math.min(amount, hp);
  const data: DataOf<"DamageDealt"> = target.at({
    target: target.seat,
    source,
    damage,
    hpLeft: hp - damage,
    hit,
  });
  if (hit !== null && turn.isDoubles) data.by = target.aimAt(by);
  turn.emit({ type: "DamageDealt", data });
  if (damage === hp) turn.knockouts.push({ fighter: target, cause: new Occurrence(damage, source, by) });
  else if (hit === null && target.isHeardAt(AT.hurt))
    runHooks(AT.hurt, target, new Occurrence(damage, source, by));
  return damage;
}

export function heal(target: Fighter, amount: number, source: Source, by: Fighter, from?: Fighter): boolean {
  if (!target.isHeardAt(AT.healing)) return gainHp(target, amount, source);
  const occurrence = new Occurrence(amount, source, by);
  occurrence.partner = from;
  runHooks(AT.healing, target, occurrence);
  return occurrence.blocker === undefined && gainHp(target, occurrence.settle(), source);
}

export function gainHp(target: Fighter, most: number, source: Source): boolean {
  const { hp } = target;
  const amount = Math.min(most, target.stats.hp - hp);
  if (hp === 0 || amount <= 0) return false;
  target.turn.emit({
    type: "Healed",
    data: target.at({ side: target.seat, source, amount, hpLeft: hp + amount }),
  });
  return true;
}

/** Declares fainted those who have lost their last HP, in the order in which they did. */
export function declareFaints(turn: Turn): void {
  if (turn.knockouts.length > 0) declareKnockouts(turn);
}

function declareKnockouts(turn: Turn): void {
  const declared = [];
  for (let knockout = turn.knockouts.shift(); knockout; knockout = turn.knockouts.shift()) {
    const { fighter, cause } = knockout;
    if (fighter.isHeardAt(AT.fainting)) runHooks(AT.fainting, fighter, cause);
    notify(AT.departing, fighter);
    unmask(fighter);
    const wereStilled = turn.areAbilitiesStilled;
    turn.emit({ type: "Fainted", data: fighter.at({ side: fighter.seat }) });
    fighter.isDown = true;
    turn.lastToFaint = fighter;
    turn.gather();
    releaseOthers(fighter);
    if (wereStilled && !isDecided(turn)) startAbilitiesFreed(turn);
    declared.push(knockout);
  }
  if (isDecided(turn)) return;
  for (const { fighter, cause } of declared) {
    const { by } = cause;
    cause.partner = fighter;
    if (by && fighter.others.includes(by) && by.isHeardAt(AT.knockingOut))
      runHooks(AT.knockingOut, by, cause);
  }
}

/** Whether its side has nobody left. */
export function isBeaten({ isDown, ally, side }: Fighter): boolean {
  return isDown && (ally === undefined || ally.isDown) && !hasReplacement(side);
}

export function isDecided({ fighters }: Turn): boolean {
  return fighters.some(isBeaten);
}
