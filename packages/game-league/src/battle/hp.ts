/** Losing and regaining HP, and fainting. */
import { hasReplacement } from "./choices.ts";
import { releaseFoe } from "./conditions.ts";
import type { DataOf, Source } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { runHooks } from "./hooks.ts";
import { Happening } from "./moment.ts";
import { SLOT } from "./slots.ts";
import type { Turn } from "./turn.ts";

type Hit = DataOf<"DamageDealt">["hit"];

/** Damage that hooks may change or prevent. Gives the HP lost. */
export function hurt(target: Fighter, amount: number, source: Source, by: Fighter, hit: Hit = null): number {
  if (target.hp === 0) return 0;
  let damage = amount;
  if (target.isHeardAt(SLOT.takingDamage)) {
    const happening = new Happening(amount, source, by);
    happening.victim = target;
    if (runHooks(SLOT.takingDamage, target, happening).blocker !== undefined) return 0;
    damage = happening.amount === 0 ? 0 : Math.max(1, happening.settle());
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
  if (damage === hp) turn.knockouts.push({ fighter: target, cause: new Happening(damage, source, by) });
  return damage;
}

export function heal(target: Fighter, amount: number, source: Source, by: Fighter): boolean {
  if (!target.isHeardAt(SLOT.healing)) return gainHp(target, amount, source);
  const happening = runHooks(SLOT.healing, target, new Happening(amount, source, by));
  return happening.blocker === undefined && gainHp(target, happening.settle(), source);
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
    if (fighter.isHeardAt(SLOT.fainting)) runHooks(SLOT.fainting, fighter, cause);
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
    if (cause.by === foe && foe.isHeardAt(SLOT.knockingOut)) runHooks(SLOT.knockingOut, foe, cause);
  }
}

export function isBeaten(fighter: Fighter): boolean {
  return fighter.isDown && !hasReplacement(fighter.side);
}

export function isDecided({ player, opponent }: Turn): boolean {
  return isBeaten(player) || isBeaten(opponent);
}
