/** Compiles effects and hooks to closures, and files each hook under its slots. */
import { type Effect, type HolderData, type Hook, USUAL_ORDER } from "../../content/effects.ts";
import { parseRatio } from "../../content/figures.ts";
import type { Multiplied } from "../../content/modifiers.ts";
import type { Trigger } from "../../content/triggers.ts";
import { wordsOf } from "../../content/words.ts";
import type { Source } from "../events.ts";
import { type Moment, PARTS } from "../moment.ts";
import type { CompiledTest, EffectRule, Holder, HookRule } from "../rules.ts";
import { SLOT, SLOT_COUNT, type Slot } from "../slots.ts";
import { IGNORE, maskOf, TRAIT } from "../traits.ts";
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
  const hooks = new Array<HookRule[] | undefined>(SLOT_COUNT).fill(undefined);
  let [ownLow, ownHigh, foeLow, foeHigh] = [0, 0, 0, 0];
  for (const [slot, hook] of [...(data.hooks ?? []), ...immunityHooks(data)].flatMap(compileHook)) {
    hooks[slot.index] = [...(hooks[slot.index] ?? []), hook].sort((a, b) => a.order - b.order);
    if (hook.hearsOwn) [ownLow, ownHigh] = [ownLow | slot.low, ownHigh | slot.high];
    if (hook.hearsFoe) [foeLow, foeHigh] = [foeLow | slot.low, foeHigh | slot.high];
  }
  const [traits, immuneTo] = [maskOf(TRAIT, data.traits), data.immune_to ?? []];
  return { id: source.id, source, hooks, ownLow, ownHigh, foeLow, foeHigh, traits, immuneTo };
}

function immunityHooks({ immune_to: conditions = [] }: HolderData): Hook[] {
  return conditions.length === 0 ? [] : [{ when: "receiving", if: [{ condition: conditions }], block: true }];
}

const SLOTS: Readonly<Record<Trigger, Slot>> = {
  entering: SLOT.entering,
  leaving: SLOT.leaving,
  "end-of-turn": SLOT.endOfTurn,
  "any-time": SLOT.anyTime,
  always: SLOT.anyTime,
  choosing: SLOT.choosing,
  switching: SLOT.switching,
  dragged: SLOT.dragged,
  "before-move": SLOT.beforeMove,
  stopped: SLOT.stopped,
  using: SLOT.using,
  charging: SLOT.charging,
  aiming: SLOT.aiming,
  targeted: SLOT.aiming,
  attacking: SLOT.setUp,
  defending: SLOT.setUp,
  landing: SLOT.landing,
  "side-effect": SLOT.sideEffect,
  hitting: SLOT.hitting,
  hit: SLOT.hitting,
  succeeded: SLOT.succeeded,
  failed: SLOT.failed,
  "after-move": SLOT.afterMove,
  "taking-damage": SLOT.takingDamage,
  healing: SLOT.healing,
  fainting: SLOT.fainting,
  "knocking-out": SLOT.knockingOut,
  "stage-changing": SLOT.stageChanging,
  "stage-changed": SLOT.stageChanged,
  inflicting: SLOT.inflicting,
  receiving: SLOT.receiving,
  received: SLOT.received,
  started: SLOT.started,
  restarted: SLOT.restarted,
  ended: SLOT.ended,
  eating: SLOT.eating,
  eaten: SLOT.eaten,
  "losing-item": SLOT.losingItem,
  "item-gone": SLOT.itemGone,
};

const OTHER_SIDE: readonly Trigger[] = ["targeted", "defending", "hit"];

/** Where a figure is multiplied, unless it is at the trigger's own slot. */
const MULTIPLIED_AT: Readonly<Record<Exclude<Multiplied, "stages">, Slot>> = {
  speed: SLOT.speed,
  weight: SLOT.weight,
  accuracy: SLOT.accuracy,
  power: SLOT.power,
  offense: SLOT.offense,
  defense: SLOT.defense,
  raw_damage: SLOT.rawDamage,
  same_type_bonus: SLOT.sameTypeBonus,
  damage: SLOT.damage,
  chance: SLOT.chance,
  healing: SLOT.healing,
};

type Modify = (moment: Moment) => void;
const IS_FATAL: CompiledTest = (subject, { happening }) =>
  happening.amount >= (happening.victim ?? subject).hp;

/** A hook that changes figures at several slots is tested at each, and takes its actions at the last. */
function compileHook(hook: Hook): [Slot, HookRule][] {
  const bySlot = new Map<Slot, Modify | undefined>();
  for (const [slot, modify] of modifiersOf(hook)) {
    const earlier = bySlot.get(slot);
    const both: Modify = (moment) => {
      earlier?.(moment);
      modify(moment);
    };
    bySlot.set(slot, earlier ? both : modify);
  }
  if (bySlot.size === 0) bySlot.set(SLOTS[hook.when], undefined);
  const isOtherSide = OTHER_SIDE.includes(hook.when);
  const [hearsOwn, hearsFoe] = [hook.watch !== "foe", hook.watch !== undefined];
  const full = compileEffect(hook, hook.endure ? IS_FATAL : undefined);
  const bare = compileEffect({ if: hook.if, unless: hook.unless, chance: hook.chance });
  return [...bySlot].map(([slot, modify], index) => [
    slot,
    {
      effect: index === bySlot.size - 1 ? full : bare,
      order: hook.order ?? USUAL_ORDER,
      hearsOwn: isOtherSide ? hearsFoe : hearsOwn,
      hearsFoe: isOtherSide ? hearsOwn : hearsFoe,
      modify,
      shows:
        (hook.block === true && slot.showsBlock) || hook.endure === true || hook.set?.turns !== undefined,
    },
  ]);
}

/** In the order in which their slots come. */
function modifiersOf({
  when,
  block,
  endure,
  multiply = {},
  alone,
  set = {},
  add = {},
  ignore,
}: Hook): [Slot, Modify][] {
  const own = SLOTS[when];
  const found: [Slot, Modify][] = [];
  const change = (slot: Slot, figure: (moment: Moment) => number): void => {
    found.push([
      slot,
      (moment) => {
        moment.happening.amount = figure(moment);
      },
    ]);
  };
  for (const key of ["priority", "haste", "critical"] as const) {
    const more = add[key];
    if (more !== undefined) change(SLOT[key], ({ happening }) => happening.amount + more);
  }
  if (ignore !== undefined || set.type !== undefined)
    found.push([own, setUpWith(maskOf(IGNORE, ignore), set.type)]);
  for (const [slot, amount] of [
    [SLOT.fixedAccuracy, set.accuracy],
    [SLOT.fixedDamage, set.damage],
    [SLOT.basePower, set.power],
  ] as const) {
    const figure = amount && compileAmount(amount);
    if (figure) change(slot, (moment) => figure(moment.user, moment));
  }
  if (set.power !== undefined) found.push([SLOT.basePower, rememberPower]);
  for (const key of wordsOf(MULTIPLIED_AT)) {
    const factor = multiply[key];
    const slot = key === "damage" && when === "taking-damage" ? own : MULTIPLIED_AT[key];
    if (factor !== undefined) found.push([slot, multiplyBy(Math.round(parseRatio(factor) * PARTS), alone)]);
  }
  const [{ stages }, { turns }] = [multiply, set];
  if (stages !== undefined)
    change(own, ({ happening }) => Math.max(-99, Math.min(99, happening.amount * stages)) + 0);
  if (turns !== undefined) change(own, () => turns);
  if (endure) change(own, ({ happening, user }) => Math.max(0, (happening.victim ?? user).hp - 1));
  if (block) found.push([own, blockIt]);
  return found;
}

function multiplyBy(parts: number, alone = false): Modify {
  return ({ happening }) => {
    if (alone) happening.settle();
    happening.multiply(parts);
    if (alone) happening.settle();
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
function rememberPower({ user, happening }: Moment): void {
  if (user.turn.use) user.turn.use.power = happening.amount;
}

function blockIt(moment: Moment): void {
  moment.happening.blocker = moment;
}
