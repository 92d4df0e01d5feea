/** Losing and regaining HP, and fainting. */

import type { DataOf, Source } from "../state/events.ts";
import { hasReplacement } from "./choices.ts";
import { releaseFoe } from "./conditions.ts";
import { Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runHooks } from "./hooks.ts";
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
  turn.emit({ type: "DamageDealt", data: { target: target.seat, source, damage, hpLeft: hp - damage, hit } });
  if (damage === hp) turn.knockouts.push({ fighter: target, cause: new Occurrence(damage, source, by) });
  return damage;
}

export function heal(target: Fighter, amount: number, source: Source, by: Fighter): boolean {
  if (!target.isHeardAt(AT.healing)) return gainHp(target, amount, source);
  const occurrence = runHooks(AT.healing, target, new Occurrence(amount, source, by));
  return occurrence.blocker === undefined && gainHp(target, occurrence.settle(), source);
}

export function gainHp(target: Fighter, most: number, source: Source): boolean {
  const { hp } = target;
  const amount = Math.min(most, target.stats.hp - hp);
  if (hp === 0 || amount <= 0) return false;
  target.turn.emit({ type: "Healed", data: { side: target.seat, source, amount, hpLeft: hp + amount } });
  return true;
}

/** Declares fainted those who have lost their last HP, in the order in which they did. */
export function declareFaints(turn: Turn): void {
  if (turn.knockouts.length === 0) return;
  const declared = [];
  for (let knockout = turn.knockouts.shift(); knockout; knockout = turn.knockouts.shift()) {
    const { fighter, cause } = knockout;
    if (fighter.isHeardAt(AT.fainting)) runHooks(AT.fainting, fighter, cause);
    turn.emit({ type: "Fainted", data: { side: fighter.seat } });
    fighter.isDown = true;
    turn.lastToFaint = fighter;
    turn.gather();
    releaseFoe(fighter);
    declared.push(knockout);
  }
  if (isDecided(turn)) return;
  for (const { fighter, cause } of declared) {
    const { foe } = fighter;
    if (cause.by === foe && foe.isHeardAt(AT.knockingOut)) runHooks(AT.knockingOut, foe, cause);
  }
}

export function isBeaten(fighter: Fighter): boolean {
  return fighter.isDown && !hasReplacement(fighter.side);
}

export function isDecided({ player, opponent }: Turn): boolean {
  return isBeaten(player) || isBeaten(opponent);
}
