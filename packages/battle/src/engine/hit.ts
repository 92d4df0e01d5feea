/** A move landing: its hits, and its effects. */
import { endCondition, roll } from "./conditions.ts";
import { Context, type MoveUse, Occurrence } from "./context.ts";
import { CERTAIN, chanceToHit, criticalOdds, damageOf, damageRoll, fixedDamageOf } from "./damage.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { hooksAt, modified, notify, runEffect, runHooks } from "./hooks.ts";
import { declareFaints, heal, hurt } from "./hp.ts";
import type { EffectRule } from "./rules.ts";
import { IGNORE, TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

/** Two to five hits, as twentieths. */
const TWO_TO_FIVE = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5];

export function rollToHit(use: MoveUse): boolean {
  const chance = chanceToHit(use);
  return chance >= CERTAIN || use.user.turn.random.chance(chance, CERTAIN);
}

/** Lets both fighters' `any-time` hooks run. */
export function checkAnyTime({ player, opponent }: Turn): void {
  const both = player.isHeardAt(AT.anyTime) && opponent.isHeardAt(AT.anyTime);
  const first = both && opponent.stats.speed > player.stats.speed ? opponent : player;
  notify(AT.anyTime, first);
  notify(AT.anyTime, first.foe);
}

/** Gives whether any of a status move's effects did anything. */
export function landStatusMove(use: MoveUse, target: Fighter): boolean {
  const isShielded = use.move.target === "foe" && target.hasTrait(TRAIT.decoy);
  const done = runEffects(use, target, !isShielded);
  checkAnyTime(target.turn);
  return done;
}

export function landAttack(use: MoveUse, target: Fighter, effectiveness: number): void {
  const { move, user } = use;
  const { turn } = target;
  const hits = hitsOf(use);
  const { status } = user.creature;
  for (use.hit = 1; use.hit <= hits; use.hit++) {
    if (use.hit > 1 && move.eachHitCanMiss && !(use.ignores & IGNORE["fewer-hits"]) && !rollToHit(use)) break;
    landHit(use, target, effectiveness);
    checkAnyTime(turn);
    if (target.hp === 0 || user.hp === 0) break;
    if (user.creature.status !== status && user.hasTrait(TRAIT.interrupts)) break;
  }
  declareFaints(turn);
  if (move.recoil > 0 && use.dealtInAll > 0) {
    hurt(user, Math.max(1, Math.round(use.dealtInAll * move.recoil)), { kind: "recoil", id: move.id }, user);
    checkAnyTime(turn);
  }
}

export function meanHitsOf({ move: { hits }, ignores }: MoveUse): number {
  if (hits === undefined) return 1;
  if (ignores & IGNORE["fewer-hits"]) return hits.most;
  const spread = hits.least === 2 && hits.most === 5 ? TWO_TO_FIVE : [hits.least, hits.most];
  return spread.reduce((sum, each) => sum + each) / spread.length;
}

function hitsOf({ move: { hits }, user, ignores }: MoveUse): number {
  if (hits === undefined) return 1;
  if (ignores & IGNORE["fewer-hits"]) return hits.most;
  const { random } = user.turn;
  return hits.least === 2 && hits.most === 5 ? random.pick(TWO_TO_FIVE) : roll(hits, random);
}

function landHit(use: MoveUse, target: Fighter, effectiveness: number): void {
  const { move, user } = use;
  const { turn } = target;
  const fixed = fixedDamageOf(use);
  const odds = fixed === undefined ? criticalOdds(use) : Number.POSITIVE_INFINITY;
  use.critical = Number.isFinite(odds) && turn.random.chance(1, odds);
  const damage = fixed ?? damageOf(use, effectiveness, damageRoll(user));
  const decoy = target.holderWith(TRAIT.decoy);
  const hit = {
    category: move.category,
    critical: use.critical,
    effectiveness: fixed === undefined ? effectiveness : 1,
  };
  const dealt = decoy
    ? hitDecoy(use, target, decoy.id, damage)
    : hurt(target, damage, move.attack, user, hit);
  use.dealtInAll += dealt;
  if (!decoy) use.dealt += dealt;
  if (move.drain > 0 && dealt > 0) {
    const drained = (decoy ? Math.ceil : Math.round)(dealt * move.drain);
    heal(user, Math.max(1, drained), { kind: "drain", id: move.id }, user);
  }
  if (move.effects.length > 0) runEffects(use, target, !decoy);
  if (user.isHeardAt(AT.sideEffect)) {
    for (const context of hooksAt(AT.sideEffect, user, new Occurrence())) {
      if (context.hook) runSideEffect(use, context.hook.effect, context.user, context, !decoy);
    }
  }
  if (!decoy && user.isHeardAt(AT.hitting))
    runHooks(AT.hitting, user, new Occurrence(dealt, move.attack, user));
}

function hitDecoy({ move }: MoveUse, target: Fighter, condition: string, most: number): number {
  const hp = target.conditionAround(condition)?.count ?? 0;
  const damage = Math.min(most, hp);
  const data = { target: target.seat, source: move.attack, condition, damage, hpLeft: hp - damage };
  target.turn.emit({ type: "DecoyHit", data });
  if (damage === hp) endCondition(target, condition);
  return damage;
}

function runEffects(use: MoveUse, target: Fighter, reachesFoe: boolean): boolean {
  const { move, user } = use;
  const context = new Context(user, move.holder, new Occurrence());
  let done = false;
  for (const effect of move.effects) {
    const isSideEffect = effect.chance !== undefined && move.category !== "status";
    if (isSideEffect) runSideEffect(use, effect, target, context, reachesFoe);
    else if (runEffect(effect, target, context, effect.chance, reachesFoe)) done = true;
  }
  return done;
}

function runSideEffect(
  use: MoveUse,
  effect: EffectRule,
  subject: Fighter,
  context: Context,
  reachesFoe: boolean,
): void {
  if (use.ignores & IGNORE["side-effects"] && context.hook === undefined) return;
  const chance = modified(AT.chance, use.user, effect.chance ?? CERTAIN);
  runEffect(
    effect,
    subject,
    context,
    chance,
    reachesFoe && !(use.ignores & IGNORE["side-effects-on-target"]),
  );
}
