import { type Actions, type Amount, type Handlers, handleEach, type Onset } from "@turnlog/battle-content";
import { changeAbility, changeTypes, reveal, swapAbilities } from "../engine/abilities.ts";
import { actNow, callMove, landDelayedMove, pickMove } from "../engine/called-moves.ts";
import { faintedOf, hasReplacement } from "../engine/choices.ts";
import {
  changeCondition,
  clearKind,
  endCondition,
  isImmuneTo,
  lastTurnOf,
  startCondition,
} from "../engine/conditions.ts";
import type { Context } from "../engine/context.ts";
import { selfHitDamage } from "../engine/damage.ts";
import { unmask } from "../engine/disguise.ts";
import type { Fighter } from "../engine/fighter.ts";
import { changeForm, ownFormOf } from "../engine/forms.ts";
import { AT } from "../engine/hook-points.ts";
import { blockerAt } from "../engine/hooks.ts";
import { gainHp, heal, hurt, loseHp } from "../engine/hp.ts";
import { consumeItem, eat, loseItem, regainItem } from "../engine/items.ts";
import { prevent } from "../engine/move.ts";
import { UTMOST_HASTE } from "../engine/order.ts";
import { gainPp, losePp } from "../engine/pp.ts";
import type { CompiledAction } from "../engine/rules.ts";
import { swapPositions } from "../engine/switching.ts";
import { TRAIT } from "../engine/traits.ts";
import { type ConditionState, positionOf } from "../state/state.ts";
import { compileAmount, compileMeasure } from "./amounts.ts";
import { COPIES, takeType } from "./copies.ts";
import { allOf } from "./logic.ts";
import {
  changeStages,
  copyStages,
  flipStats,
  forEach,
  mixStats,
  resetStages,
  swapStages,
} from "./stat-actions.ts";

type Starter = "consume" | "inflict" | "start";

/** The actions that must all work for an effect to go on. */
export function compileStart(actions: Actions): CompiledAction | undefined {
  const starters = handleEach(STARTERS, actions);
  return starters.length > 0 ? allOf(starters) : undefined;
}

/** The rest, each of which is tried. */
export function compileRest(actions: Actions): CompiledAction | undefined {
  const rest = handleEach(ACTIONS, actions);
  if (rest.length === 0) return undefined;
  return rest.reduce((first, second) => (subject, context) => {
    const done = first(subject, context);
    return second(subject, context) || done;
  });
}

export function compileActions(actions: Actions | undefined): CompiledAction | undefined {
  const [start, rest] = actions ? [compileStart(actions), compileRest(actions)] : [];
  if (start === undefined || rest === undefined) return start ?? rest;
  return (subject, context) => {
    if (!start(subject, context)) return false;
    rest(subject, context);
    return true;
  };
}

const NOTHING: CompiledAction = () => false;

/** An action that is written as true, and so can be turned off again with false. */
function flagged(action: CompiledAction): (wanted: boolean) => CompiledAction {
  return (wanted) => (wanted ? action : NOTHING);
}

/** An action that a condition cannot take against a creature that is immune to it. */
function unlessImmune(action: CompiledAction): CompiledAction {
  return (subject, context) => {
    const { source } = context.holder;
    const isImmune =
      source.kind === "condition" && isImmuneTo(subject, subject.turn.rules.condition(source.id));
    return !isImmune && action(subject, context);
  };
}

function withAmount(
  act: (subject: Fighter, amount: number, context: Context) => boolean,
): (amount: Amount) => CompiledAction {
  return (amount) => {
    const figure = compileAmount(amount);
    return (subject, context) => {
      const value = figure(subject, context);
      return value > 0 && act(subject, value, context);
    };
  };
}

function inflict({ condition, count, count_from, turns, replace }: Onset): CompiledAction {
  const counted = count_from && compileAmount(count_from);
  return unlessImmune((subject, context) => {
    const rule = subject.turn.rules.condition(condition);
    return startCondition(subject, rule, context, {
      count: counted ? counted(subject, context) : count,
      turns,
      replace,
    });
  });
}

/** Changes the count and the last turn of a condition: by default, the hook's own. */
function adjust(
  change: (state: ConditionState, subject: Fighter, context: Context) => readonly [number, number | null],
  named?: string,
): CompiledAction {
  return (subject, context) => {
    const { holder } = context;
    const id = named ?? (holder.source.kind === "condition" ? holder.id : undefined);
    const state = id === undefined ? undefined : subject.conditionAround(id);
    if (state === undefined) return false;
    const rule = subject.turn.rules.condition(state.id);
    const [wanted, until] = change(state, subject, context);
    const count = Math.max(0, Math.min(wanted, rule.maxCount ?? wanted));
    if (count !== state.count || until !== state.until) changeCondition(subject, rule, count, until);
    return true;
  };
}

function isHeld(fighter: Fighter): boolean {
  const isFree = fighter.hasTrait(TRAIT.untrappable) || fighter.hasTrait(TRAIT["slips-traps"]);
  return !isFree && blockerAt(AT.switching, fighter) !== undefined;
}

function stayIn(fighter: Fighter): boolean {
  if (!fighter.isCalledBack) return false;
  fighter.exit = undefined;
  return true;
}

const STARTERS: Handlers<Pick<Actions, Starter>, CompiledAction> = {
  consume: (wanted) => (wanted ? consumeItem : () => true),
  inflict,
  start: inflict,
};

const ACTIONS: Handlers<Omit<Actions, Starter>, CompiledAction> = {
  inflict_one_of: (options) => {
    const shares = options.map(({ chance = 100 / options.length, condition }) => ({
      chance,
      act: inflict({ condition }),
    }));
    return (subject, context) => {
      let roll = subject.turn.random.int(0, 9999) / 100;
      for (const { chance, act } of shares) {
        if (roll < chance) return act(subject, context);
        roll -= chance;
      }
      return false;
    };
  },
  pay: withAmount(
    (subject, amount, { holder }) => loseHp(subject, amount, { kind: "cost", id: holder.id }, subject) > 0,
  ),
  damage: (amount) =>
    unlessImmune(
      withAmount((subject, damage, context) => hurt(subject, damage, context.holder.source, context.by) > 0)(
        amount,
      ),
    ),
  sap: (amount) =>
    unlessImmune(
      withAmount((subject, damage, context) => {
        const { holder, by } = context;
        const foe = by === subject ? context.otherThan(subject) : by.isBenched ? subject.foe : by;
        const sapped = foe.hp > 0 ? hurt(subject, damage, holder.source, foe) : 0;
        if (sapped > 0) heal(foe, sapped, { kind: "drain", id: holder.id }, foe, subject);
        return sapped > 0;
      })(amount),
    ),
  hit_self:
    (power) =>
    (subject, { holder }) =>
      hurt(subject, selfHitDamage(subject, power), { kind: "self-hit", id: holder.id }, subject) > 0,
  heal: withAmount((subject, amount, context) => heal(subject, amount, context.holder.source, context.by)),
  share_hp: flagged((subject, context) => {
    const [{ source }, other] = [context.holder, context.otherThan(subject)];
    const average = Math.max(1, Math.floor((subject.hp + other.hp) / 2));
    for (const each of [subject, other]) {
      if (each.hp > average) loseHp(each, each.hp - average, { kind: "cost", id: source.id }, each);
      else gainHp(each, average - each.hp, source);
    }
    return true;
  }),
  stages: (stages) => unlessImmune(changeStages(stages)),
  reset_stages: resetStages,
  copy_stages: flagged(copyStages),
  swap_stages: swapStages,
  cure: (whom) => (subject) => {
    const { side, seat, turn } = subject;
    const curesBench =
      whom === "team" &&
      side.team.some(({ status }, index) => status !== null && positionOf(side, index) < 0);
    if (curesBench) turn.emit({ type: "BenchCured", data: { side: seat } });
    const patients = whom === "team" && subject.ally ? [subject, subject.ally] : [subject];
    const cure = (each: Fighter): boolean =>
      each.hp > 0 && each.creature.status !== null && clearKind(each, "status");
    return forEach(patients, cure) || curesBench;
  },
  end: (ids) => (subject) => forEach(ids, (id) => endCondition(subject, id)),
  end_kind: (kinds) => (subject) => forEach(kinds, (kind) => clearKind(subject, kind)),
  add_count: ({ by, condition, per = "one" }) => {
    const times = compileMeasure(per, condition);
    return adjust(
      ({ count, until }, subject, context) => [count + Math.floor(by * times(subject, context)), until],
      condition,
    );
  },
  set_count: (count) => adjust(({ until }) => [count, until]),
  add_turns: (more) =>
    adjust(({ count, until }) => [count, until === null ? null : Math.max(0, until + more)]),
  set_turns: (turns) => adjust(({ count }, { turn }) => [count, lastTurnOf(turns, turn)]),
  lose_pp:
    (lost) =>
    (subject, { holder }) =>
      losePp(subject, lost, holder.source),
  lose_item: (how) => (subject, context) => loseItem(subject, how, context.by, context.otherThan(subject)),
  regain_item: (whose) => (subject, context) => {
    const { usedItem } = subject.creature;
    if (whose === "berry" && !(usedItem && subject.turn.rules.item(usedItem).data.berry)) return false;
    return regainItem(subject, whose === "foe" ? context.otherThan(subject) : subject);
  },
  set_types: (types) => (subject) => changeTypes(subject, types),
  set_ability: (ability) => (subject) => changeAbility(subject, ability),
  copy_ability: flagged((subject, context) => {
    const other = context.otherThan(subject);
    return !other.isDown && changeAbility(subject, other.abilityId, other);
  }),
  swap_abilities: flagged((subject, context) => swapAbilities(subject, context.otherThan(subject))),
  reveal: (what) => (subject) => reveal(subject, what),
  use_move: (id) => (subject, context) =>
    callMove(
      subject,
      subject.turn.rules.move(id),
      context.holder,
      context.hasManyFoes ? undefined : context.otherThan(subject),
    ),
  pick_move: (picking) => (subject, context) => pickMove(subject, picking, context),
  land_move: flagged((subject, { holder }) => {
    const { turn } = subject;
    const state = subject.conditionAround(holder.id);
    if (!state?.move || (state.by === subject.seat && subject.ally === undefined)) return false;
    return landDelayedMove(
      subject,
      turn.rules.move(state.move),
      turn.fighter(state.by, state.byPosition),
      state.from,
    );
  }),
  cancel_move: flagged((subject, { holder }) => {
    const { chosen } = subject.active;
    if (typeof chosen !== "string" || subject.turn.use?.user === subject) return false;
    prevent(subject, subject.turn.rules.move(chosen), holder);
    return true;
  }),
  flee: (how) => (subject) => {
    if (subject.hp === 0 || !(subject.side.isWild || subject.foe.side.isWild)) return false;
    if (how === "forced" ? subject.foe.hp === 0 || blockerAt(AT.dragged, subject) : isHeld(subject))
      return false;
    subject.exit = "fleeing";
    return true;
  },
  switch_out: (exit) => (subject, context) => {
    if (exit === "cancelled") return stayIn(subject);
    if (subject.exit === "fleeing" || subject.hp === 0 || !hasReplacement(subject.side)) return false;
    if (exit === "random" && (context.otherThan(subject).hp === 0 || blockerAt(AT.dragged, subject)))
      return false;
    if (subject.hasTrait(TRAIT["sits-out"])) return false;
    if (exit === "alone") forEach(subject.others, stayIn);
    subject.exit = exit;
    return true;
  },
  copy: (parts) => (subject, context) =>
    forEach(parts, (part) => COPIES[part](subject, context.otherThan(subject), context)),
  take_type: (from) => (subject, context) => takeType(subject, from, context.otherThan(subject)),
  change_form:
    ({ into, flag, back, lasting = false }) =>
    (subject) => {
      const form = into ?? (flag || back ? ownFormOf(subject, flag) : undefined);
      return form !== undefined && changeForm(subject, form, lasting);
    },
  unmask: flagged(unmask),
  swap_stats: (stats) => mixStats(stats, (_, other) => other),
  share_stats: (stats) => mixStats(stats, (own, other) => Math.floor((own + other) / 2)),
  flip_stats: flipStats,
  swap_positions: flagged(swapPositions),
  swap_sides:
    (ids) =>
    ({ turn }) => {
      const { player, opponent } = turn.battle;
      if (![...player.conditions, ...opponent.conditions].some(({ id }) => ids.includes(id))) return false;
      turn.emit({ type: "SidesSwapped", data: { conditions: [...ids] } });
      turn.gather();
      return true;
    },
  gain_pp:
    ({ by, all_moves = false }) =>
    (subject, { holder }) =>
      gainPp(subject, by, all_moves, holder.source),
  eat_again: flagged((subject) => {
    const { usedItem } = subject.creature;
    const item = usedItem === null ? undefined : subject.turn.rules.item(usedItem);
    if (!item?.data.berry || subject.hp === 0) return false;
    eat(subject, item);
    return true;
  }),
  hurry: (when) => (subject, context) => {
    if (when === "now") return actNow(subject, context.otherThan(subject));
    if (typeof subject.active.chosen !== "string" || !subject.turn.isDoubles) return false;
    const haste = when === "next" ? UTMOST_HASTE : -UTMOST_HASTE;
    subject.turn.emit({ type: "HasteChanged", data: subject.at({ side: subject.seat, haste }) });
    return true;
  },
  revive: flagged((subject) => {
    if (subject.hp === 0 || faintedOf(subject.side).length === 0) return false;
    subject.exit = "reviving";
    return true;
  }),
  faint: flagged((subject, { holder }) => loseHp(subject, subject.hp, holder.source, subject) > 0),
};
