/** Compiles effects and hooks to closures, and files each hook under its points. */
import {
  type Effect,
  type HolderData,
  type Hook,
  type Multiplied,
  parseRatio,
  type Trigger,
  USUAL_ORDER,
  type Watched,
  wordsOf,
} from "@turnlog/battle-content";
import { type Context, PARTS } from "../engine/context.ts";
import { AT, HOOK_POINTS, type HookPoint } from "../engine/hook-points.ts";
import { bySpeed } from "../engine/order.ts";
import {
  type CompiledAction,
  type CompiledTest,
  type EffectRule,
  HEARS,
  type Holder,
  type HookRule,
  type Modify,
} from "../engine/rules.ts";
import { maskOf, TRAIT } from "../engine/traits.ts";
import type { Source } from "../state/events.ts";
import { compileActions, compileRest, compileStart } from "./actions.ts";
import { compileAmount } from "./amounts.ts";
import { allOf } from "./logic.ts";
import { compileSetUp } from "./set-up.ts";
import { compileTests } from "./tests.ts";

export function compileEffect(effect: Effect, also?: CompiledTest): EffectRule {
  const tests = compileTests(effect.if, effect.unless);
  return {
    applies: tests && also ? allOf([also, tests]) : (tests ?? also),
    chance: effect.chance,
    say: effect.say,
    start: compileStart(effect),
    onSubject: compileRest(effect),
    onUser: withAlly(compileActions(effect.user), compileActions(effect.ally)),
    onFoe: compileActions(effect.foe),
    against: effect.against,
    inOrder: effect.against === "by-speed" ? bySpeed : undefined,
    involvesFoe: [effect, ...(effect.if ?? []), ...(effect.unless ?? [])].some(
      ({ foe }) => foe !== undefined,
    ),
  };
}

function withAlly(
  onUser: CompiledAction | undefined,
  onAlly: CompiledAction | undefined,
): CompiledAction | undefined {
  if (onAlly === undefined) return onUser;
  return (user, context) => {
    const done = onUser?.(user, context) ?? false;
    return (user.ally?.isDown === false && onAlly(user.ally, context)) || done;
  };
}

export function compileHolder(source: Source, data: HolderData): Holder {
  const hooks = new Array<HookRule[] | undefined>(HOOK_POINTS).fill(undefined);
  let [ownLow, ownHigh, otherLow, otherHigh] = [0, 0, 0, 0];
  for (const [point, hook] of [...(data.hooks ?? []), ...immunityHooks(data)].flatMap(compileHook)) {
    hooks[point.index] = [...(hooks[point.index] ?? []), hook].sort((a, b) => a.order - b.order);
    const [hearsSelf, hearsOthers] = [(hook.hears & HEARS.self) !== 0, hook.hears > HEARS.self];
    // A mirrored hook runs at the attacker's hook point, and any creature may be that attacker.
    if (hook.isMirrored ? hearsOthers : hearsSelf)
      [ownLow, ownHigh] = [ownLow | point.low, ownHigh | point.high];
    if (hook.isMirrored ? hook.hears !== HEARS.partner : hearsOthers)
      [otherLow, otherHigh] = [otherLow | point.low, otherHigh | point.high];
  }
  const { immune_to: immuneTo = [], overlooks = [], counts_as: countsAs = [], pierces = [] } = data;
  const traits = maskOf(TRAIT, data.traits);
  return {
    id: source.id,
    source,
    hooks,
    ownLow,
    ownHigh,
    otherLow,
    otherHigh,
    traits,
    immuneTo,
    overlooks,
    countsAs,
    pierces,
  };
}

function immunityHooks({ immune_to: conditions = [] }: HolderData): Hook[] {
  return conditions.length === 0 ? [] : [{ when: "receiving", if: [{ condition: conditions }], block: true }];
}

const POINTS: Readonly<Record<Trigger, HookPoint>> = {
  entering: AT.entering,
  leaving: AT.leaving,
  "end-of-turn": AT.endOfTurn,
  "any-time": AT.anyTime,
  always: AT.anyTime,
  choosing: AT.choosing,
  switching: AT.switching,
  dragged: AT.dragged,
  "before-move": AT.beforeMove,
  stopped: AT.stopped,
  using: AT.using,
  charging: AT.charging,
  aiming: AT.aiming,
  targeted: AT.aiming,
  attacking: AT.setUp,
  defending: AT.setUp,
  landing: AT.landing,
  "side-effect": AT.sideEffect,
  hitting: AT.hitting,
  hit: AT.hitting,
  succeeded: AT.succeeded,
  failed: AT.failed,
  missing: AT.missing,
  "after-move": AT.afterMove,
  "taking-damage": AT.takingDamage,
  healing: AT.healing,
  fainting: AT.fainting,
  "knocking-out": AT.knockingOut,
  "stage-changing": AT.stageChanging,
  "stage-changed": AT.stageChanged,
  inflicting: AT.inflicting,
  receiving: AT.receiving,
  received: AT.received,
  started: AT.started,
  restarted: AT.restarted,
  ended: AT.ended,
  eating: AT.eating,
  eaten: AT.eaten,
  "losing-item": AT.losingItem,
  gained: AT.gained,
  "item-gone": AT.itemGone,
  readying: AT.readying,
  withdrawing: AT.withdrawing,
  departing: AT.departing,
  targeting: AT.targeting,
  preparing: AT.preparing,
  "side-targeted": AT.aimingAtSide,
  struck: AT.struck,
  hurt: AT.hurt,
  "after-action": AT.afterAction,
};

const MIRRORED: readonly Trigger[] = ["targeted", "defending", "hit", "side-targeted", "struck"];

const HEARING: Readonly<Record<Watched, number>> = {
  foe: HEARS.partner,
  both: HEARS.self | HEARS.partner,
  ally: HEARS.ally,
  side: HEARS.self | HEARS.ally,
  foes: HEARS.foe,
  others: HEARS.ally | HEARS.foe,
  all: HEARS.self | HEARS.ally | HEARS.foe,
};

/** Where a figure is multiplied, unless it is at the trigger's own point. */
const MULTIPLIED_AT: Readonly<Record<Exclude<Multiplied, "stages" | "effectiveness">, HookPoint>> = {
  speed: AT.speed,
  weight: AT.weight,
  accuracy: AT.accuracy,
  power: AT.power,
  offense: AT.offense,
  defense: AT.defense,
  raw_damage: AT.rawDamage,
  same_type_bonus: AT.sameTypeBonus,
  damage: AT.damage,
  chance: AT.chance,
  healing: AT.healing,
};

const IS_FATAL: CompiledTest = (subject, { occurrence }) =>
  occurrence.amount >= (occurrence.victim ?? subject).hp;

/** A hook that changes figures at several points is tested at each, and takes its actions at the last. */
function compileHook(hook: Hook): [HookPoint, HookRule][] {
  const byPoint = new Map<HookPoint, Modify | undefined>();
  for (const [point, modify] of modifiersOf(hook)) {
    const earlier = byPoint.get(point);
    const both: Modify = (context) => {
      earlier?.(context);
      modify(context);
    };
    byPoint.set(point, earlier ? both : modify);
  }
  if (byPoint.size === 0) byPoint.set(POINTS[hook.when], undefined);
  const full = compileEffect(hook, hook.endure ? IS_FATAL : undefined);
  const bare = compileEffect({
    if: hook.if,
    unless: hook.unless,
    chance: hook.chance,
    against: hook.against,
  });
  return [...byPoint].map(([point, modify], index) => [
    point,
    {
      effect: index === byPoint.size - 1 ? full : bare,
      order: hook.order ?? USUAL_ORDER,
      hears: hook.watch ? HEARING[hook.watch] : HEARS.self,
      isMirrored: MIRRORED.includes(hook.when),
      stacks: hook.stacks ?? true,
      modify,
      shows:
        (hook.block === true && point.showsBlock) || hook.endure === true || hook.set?.turns !== undefined,
    },
  ]);
}

/** In the order in which their points come. */
function modifiersOf(hook: Hook): [HookPoint, Modify][] {
  const { when, block, endure, multiply = {}, alone, set = {}, add = {} } = hook;
  const own = POINTS[when];
  const found: [HookPoint, Modify][] = [];
  const change = (point: HookPoint, figure: (context: Context) => number): void => {
    found.push([
      point,
      (context) => {
        context.occurrence.amount = figure(context);
      },
    ]);
  };
  for (const key of ["priority", "haste", "critical"] as const) {
    const more = add[key];
    if (more !== undefined) change(AT[key], ({ occurrence }) => occurrence.amount + more);
  }
  const { weight } = add;
  if (weight !== undefined)
    change(AT.weight, ({ occurrence }) => Math.max(1, occurrence.amount + 10 * weight));
  const setUp = compileSetUp(hook);
  if (setUp) found.push([own, setUp]);
  for (const [point, amount] of [
    [AT.fixedAccuracy, set.accuracy],
    [AT.fixedDamage, set.damage],
    [AT.basePower, set.power],
  ] as const) {
    const figure = amount && compileAmount(amount);
    if (figure) change(point, (context) => figure(context.user, context));
  }
  if (set.power !== undefined) found.push([AT.basePower, rememberPower]);
  for (const key of wordsOf(MULTIPLIED_AT)) {
    const factor = multiply[key];
    const point = key === "damage" && when === "taking-damage" ? own : MULTIPLIED_AT[key];
    if (factor !== undefined) found.push([point, multiplyBy(Math.round(parseRatio(factor) * PARTS), alone)]);
  }
  const [{ stages }, { turns }] = [multiply, set];
  if (stages !== undefined)
    change(own, ({ occurrence }) => Math.max(-99, Math.min(99, occurrence.amount * stages)) + 0);
  if (turns !== undefined) change(own, () => turns);
  if (endure) change(own, ({ occurrence, user }) => Math.max(0, (occurrence.victim ?? user).hp - 1));
  if (block) found.push([own, blockIt]);
  return found;
}

function multiplyBy(parts: number, alone = false): Modify {
  return ({ occurrence }) => {
    if (alone) occurrence.settle();
    occurrence.multiply(parts);
    if (alone) occurrence.settle();
  };
}

/** So that the next hook measures the power as this one left it. */
function rememberPower({ user, occurrence }: Context): void {
  if (user.turn.use) user.turn.use.power = occurrence.amount;
}

function blockIt(context: Context): void {
  context.occurrence.blocker = context;
}
