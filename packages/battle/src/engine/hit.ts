/** A move landing on its targets: its hits, and its effects. */

import type { Range } from "@turnlog/battle-content";
import { withRanked } from "../state/lists.ts";
import { NONE } from "../state/state.ts";
import { endCondition, roll } from "./conditions.ts";
import { Context, Occurrence } from "./context.ts";
import {
  CERTAIN,
  chanceToHit,
  criticalOdds,
  damageOf,
  damageRoll,
  fixedDamageOf,
  spendBoost,
} from "./damage.ts";
import { runEffect } from "./effects.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { hooksAt, modified, notify, orderOf, runHook, runHooks } from "./hooks.ts";
import { declareFaints, heal, hurt } from "./hp.ts";
import type { MoveUse } from "./move-use.ts";
import type { EffectRule } from "./rules.ts";
import { slownessOf } from "./stats.ts";
import { IGNORE, TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

/** Two to five hits, as twentieths. */
const TWO_TO_FIVE = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5];
const MANY_HITS = 4;

export function rollToHit(use: MoveUse): boolean {
  const chance = chanceToHit(use);
  return chance >= CERTAIN || use.user.turn.random.chance(chance, CERTAIN);
}

/** Lets every fighter's `any-time` hooks run. */
export function checkAnyTime({ fighters }: Turn): void {
  let heard = 0;
  for (const fighter of fighters) if (fighter.isHeardAt(AT.anyTime)) heard++;
  if (heard === 0) return;
  const inOrder = heard > 1 ? byPlainSpeed(fighters) : fighters;
  for (const fighter of inOrder) notify(AT.anyTime, fighter);
}

function byPlainSpeed(fighters: readonly Fighter[]): readonly Fighter[] {
  let sorted: readonly Fighter[] = NONE;
  for (const fighter of fighters) sorted = withRanked(sorted, fighter, plainSlownessOf);
  return sorted;
}

function plainSlownessOf({ stats }: Fighter): number {
  return -stats.speed;
}

/** Gives whether any of a status move's effects did anything. `subject` is for a move that is aimed at no creature. */
export function landStatusMove(uses: readonly MoveUse[], subject?: Fighter): boolean {
  for (const use of uses)
    use.isShielded = !subject && use.target !== use.user && use.target.hasTrait(TRAIT.decoy);
  const done = runEffects(uses, subject);
  if (uses[0]) checkAnyTime(uses[0].user.turn);
  return done;
}

/** Each of `uses` has got past all that could stop it. */
export function landAttack(uses: readonly MoveUse[]): void {
  const main = uses[0];
  if (main === undefined) return;
  const { move, user } = main;
  const { turn } = user;
  turn.setUse(main);
  const hits = hitsOf(main);
  const { status } = user.creature;
  const canMiss = move.eachHitCanMiss && !(main.ignores & (IGNORE["fewer-hits"] | IGNORE["later-misses"]));
  for (let hit = 1; hit <= hits; hit++) {
    const struck = main.reach === "split" ? [uses[(hit - 1) % uses.length] ?? main] : uses;
    for (const use of uses) use.hit = hit;
    if (hit > 1 && canMiss && !rollToHit(main)) break;
    landHit(struck);
    checkAnyTime(turn);
    if (user.hp === 0 || uses.every(({ target }) => target.hp === 0)) break;
    if (user.creature.status !== status && user.hasTrait(TRAIT.interrupts)) break;
    if (hit === hits) for (const use of uses) use.hit++;
  }
  spendBoost(main);
  declareFaints(turn);
  const dealt = uses.reduce((sum, use) => sum + use.dealtInAll, 0);
  if (move.recoil > 0 && dealt > 0) {
    hurt(user, Math.max(1, Math.round(dealt * move.recoil)), { kind: "recoil", id: move.id }, user);
    checkAnyTime(turn);
  }
  if (user.isHeardAt(AT.struck)) afterHits(uses);
  for (const use of uses) if (use !== main) main.dealt += use.dealt;
}

/** The hooks of all the targets run by their order, and then by Speed. */
function afterHits(uses: readonly MoveUse[]): void {
  const answers: (readonly [Context, MoveUse])[] = [];
  for (const use of uses.toSorted((a, b) => slownessOf(a.target) - slownessOf(b.target))) {
    const { move, user, dealt } = use;
    if (!use.hasReached || (move.hasSideEffects && use.ignores & IGNORE["side-effects"])) continue;
    user.turn.setUse(use);
    for (const context of hooksAt(AT.struck, user, new Occurrence(dealt, move.attack, user)))
      answers.push([context, use]);
  }
  for (const [context, use] of answers.sort(([a], [b]) => orderOf(a) - orderOf(b))) {
    use.user.turn.setUse(use);
    runHook(context);
  }
}

export function hitRangeOf({ move: { hits }, ignores, hits: given }: MoveUse): {
  least: number;
  most: number;
} {
  if (given > 0 || hits === undefined) return { least: given || 1, most: given || 1 };
  const { least, most } = hits;
  if (ignores & IGNORE["fewer-hits"]) return { least: most, most };
  return { least: ignores & IGNORE["few-hits"] && most > MANY_HITS ? MANY_HITS : least, most };
}

export function meanHitsOf({ move: { hits }, ignores, hits: given }: MoveUse): number {
  if (given > 0 || hits === undefined) return given || 1;
  if (ignores & IGNORE["fewer-hits"]) return hits.most;
  if (ignores & IGNORE["few-hits"] && hits.most > MANY_HITS) return (MANY_HITS + hits.most) / 2;
  return meanHits(hits);
}

/** For a move with this range of hits, if no ability or item has a say. */
export function meanHits({ least, most }: Range): number {
  const spread = least === 2 && most === 5 ? TWO_TO_FIVE : [least, most];
  return spread.reduce((sum, each) => sum + each) / spread.length;
}

function hitsOf({ move: { hits }, user, ignores, hits: given }: MoveUse): number {
  if (given > 0 || hits === undefined) return given || 1;
  if (ignores & IGNORE["fewer-hits"]) return hits.most;
  const { random } = user.turn;
  const rolled = hits.least === 2 && hits.most === 5 ? random.pick(TWO_TO_FIVE) : roll(hits, random);
  const isRolledAgain = ignores & IGNORE["few-hits"] && hits.most > MANY_HITS;
  return isRolledAgain && (rolled < MANY_HITS || hits.least === hits.most)
    ? hits.most - random.int(0, hits.most - MANY_HITS)
    : rolled;
}

/** One hit on each target. All the damage is worked out before any is dealt. */
function landHit(uses: readonly MoveUse[]): void {
  for (const use of uses) rollDamage(use);
  for (const use of uses) if (!(use.ignores & IGNORE.damage)) dealDamage(use);
  const hadEffect = runEffects(uses, undefined);
  for (const use of uses) if (hadEffect && use.ignores & IGNORE.damage) use.hasReached = true;
  for (const use of uses) {
    const { user } = use;
    if (!user.isHeardAt(AT.sideEffect)) continue;
    user.turn.setUse(use);
    for (const context of hooksAt(AT.sideEffect, user, new Occurrence()))
      if (context.hook) runSideEffect(use, context.hook.effect, context.user, context);
  }
  for (const use of uses) {
    const { user, move, damage, isShielded, ignores } = use;
    if (isShielded || ignores & IGNORE.damage || !user.isHeardAt(AT.hitting)) continue;
    user.turn.setUse(use);
    runHooks(AT.hitting, user, new Occurrence(damage, move.attack, user));
  }
}

function rollDamage(use: MoveUse): void {
  const { user } = use;
  user.turn.setUse(use);
  const fixed = fixedDamageOf(use);
  const odds = fixed === undefined ? criticalOdds(use) : Number.POSITIVE_INFINITY;
  use.critical = Number.isFinite(odds) && user.turn.random.chance(1, odds);
  use.isFixed = fixed !== undefined;
  use.damage = fixed ?? damageOf(use, use.effectiveness, damageRoll(user));
}

function dealDamage(use: MoveUse): void {
  const { move, user, target, category, critical } = use;
  user.turn.setUse(use);
  const decoy = target.holderWith(TRAIT.decoy);
  const hit = { category, critical, effectiveness: use.isFixed ? 1 : use.effectiveness };
  const dealt = decoy ? hitDecoy(use, decoy.id) : hurt(target, use.damage, move.attack, user, hit);
  use.damage = dealt;
  use.isShielded = decoy !== undefined;
  use.dealtInAll += dealt;
  if (!decoy) {
    use.dealt += dealt;
    use.hasReached = true;
  }
  if (move.drain > 0 && dealt > 0) {
    const drained = (decoy ? Math.ceil : Math.round)(dealt * move.drain);
    heal(user, Math.max(1, drained), { kind: "drain", id: move.id }, user);
  }
}

function hitDecoy({ move, target, damage: most }: MoveUse, condition: string): number {
  const hp = target.conditionAround(condition)?.count ?? 0;
  const damage = Math.min(most, hp);
  const data = target.at({
    target: target.seat,
    source: move.attack,
    condition,
    damage,
    hpLeft: hp - damage,
  });
  target.turn.emit({ type: "DecoyHit", data });
  if (damage === hp) endCondition(target, condition);
  return damage;
}

/** Each effect on every target, before the next. One that is only for the user happens once. */
function runEffects(uses: readonly MoveUse[], subject: Fighter | undefined): boolean {
  let done = false;
  for (const effect of uses[0]?.move.effects ?? NONE) {
    for (const use of uses) {
      const { move, user, target, partner } = use;
      user.turn.setUse(use);
      const context = new Context(user, move.holder, new Occurrence());
      context.involving(move.target === "foe-side" ? target : partner);
      const isSideEffect = effect.chance !== undefined && use.category !== "status";
      if (isSideEffect) runSideEffect(use, effect, target, context);
      else if (runEffect(effect, subject ?? target, context, effect.chance, !use.isShielded)) done = true;
      if (effect.start === undefined && effect.onSubject === undefined && effect.onFoe === undefined) break;
    }
  }
  return done;
}

function runSideEffect(use: MoveUse, effect: EffectRule, subject: Fighter, context: Context): void {
  if (use.ignores & IGNORE["side-effects"] && context.hook === undefined) return;
  const chance = modified(AT.chance, use.user, effect.chance ?? CERTAIN);
  runEffect(
    effect,
    subject,
    context,
    chance,
    !use.isShielded && !(use.ignores & IGNORE["side-effects-on-target"]),
  );
}
