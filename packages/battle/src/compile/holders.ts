/** Compiles effects and hooks to closures, and files each hook under its points. */
import { type Effect, type HolderData, type Hook, USUAL_ORDER } from "../content/effects.ts";
import { parseRatio } from "../content/figures.ts";
import type { Multiplied } from "../content/modifiers.ts";
import type { Trigger } from "../content/triggers.ts";
import { wordsOf } from "../content/words.ts";
import { type Context, PARTS } from "../engine/context.ts";
import { AT, HOOK_POINTS, type HookPoint } from "../engine/hook-points.ts";
import type { CompiledTest, EffectRule, Holder, HookRule } from "../engine/rules.ts";
import { IGNORE, maskOf, TRAIT } from "../engine/traits.ts";
import type { Source } from "../state/events.ts";
import { compileActions, compileRest, compileStart } from "./actions.ts";
import { compileAmount } from "./amounts.ts";
import { allOf, compileTests } from "./tests.ts";

export function compileEffect(effect: Effect, also?: CompiledTest): EffectRule {
  const tests = compileTests(effect.if, effect.unless);
  return {
    applies: tests && also ? allOf([also, tests]) : (tests ?? also),
    chance: effect.chance,
    say: effect.say,
    start: compileStart(effect),
    onSubject: compileRest(effect),
    onUser: compileActions(effect.user),
    onFoe: compileActions(effect.foe),
  };
}

export function compileHolder(source: Source, data: HolderData): Holder {
  const hooks = new Array<HookRule[] | undefined>(HOOK_POINTS).fill(undefined);
  let [ownLow, ownHigh, foeLow, foeHigh] = [0, 0, 0, 0];
  for (const [point, hook] of [...(data.hooks ?? []), ...immunityHooks(data)].flatMap(compileHook)) {
    hooks[point.index] = [...(hooks[point.index] ?? []), hook].sort((a, b) => a.order - b.order);
    if (hook.hearsOwn) [ownLow, ownHigh] = [ownLow | point.low, ownHigh | point.high];
    if (hook.hearsFoe) [foeLow, foeHigh] = [foeLow | point.low, foeHigh | point.high];
  }
  const [traits, immuneTo] = [maskOf(TRAIT, data.traits), data.immune_to ?? []];
  return { id: source.id, source, hooks, ownLow, ownHigh, foeLow, foeHigh, traits, immuneTo };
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
  "item-gone": AT.itemGone,
};

const OTHER_SIDE: readonly Trigger[] = ["targeted", "defending", "hit"];

/** Where a figure is multiplied, unless it is at the trigger's own point. */
const MULTIPLIED_AT: Readonly<Record<Exclude<Multiplied, "stages">, HookPoint>> = {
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

type Modify = (context: Context) => void;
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
  const isOtherSide = OTHER_SIDE.includes(hook.when);
  const [hearsOwn, hearsFoe] = [hook.watch !== "foe", hook.watch !== undefined];
  const full = compileEffect(hook, hook.endure ? IS_FATAL : undefined);
  const bare = compileEffect({ if: hook.if, unless: hook.unless, chance: hook.chance });
  return [...byPoint].map(([point, modify], index) => [
    point,
    {
      effect: index === byPoint.size - 1 ? full : bare,
      order: hook.order ?? USUAL_ORDER,
      hearsOwn: isOtherSide ? hearsFoe : hearsOwn,
      hearsFoe: isOtherSide ? hearsOwn : hearsFoe,
      modify,
      shows:
        (hook.block === true && point.showsBlock) || hook.endure === true || hook.set?.turns !== undefined,
    },
  ]);
}

/** In the order in which their points come. */
function modifiersOf({
  when,
  block,
  endure,
  multiply = {},
  alone,
  set = {},
  add = {},
  ignore,
}: Hook): [HookPoint, Modify][] {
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
  if (ignore !== undefined || set.type !== undefined)
    found.push([own, setUpWith(maskOf(IGNORE, ignore), set.type)]);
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

function setUpWith(ignores: number, type: string | undefined): Modify {
  return ({ user: { turn } }) => {
    const { use } = turn;
    if (use === undefined) return;
    use.ignores |= ignores;
    if (type !== undefined) use.type = turn.rules.type(type);
    if (use.ignores & IGNORE.types) use.type = undefined;
  };
}

/** So that the next hook measures the power as this one left it. */
function rememberPower({ user, occurrence }: Context): void {
  if (user.turn.use) user.turn.use.power = occurrence.amount;
}

function blockIt(context: Context): void {
  context.occurrence.blocker = context;
}
