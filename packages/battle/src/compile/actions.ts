import type { Actions, Onset } from "../content/actions.ts";
import type { Amount } from "../content/amount.ts";
import { type Handlers, handleEach } from "../content/each-key.ts";
import { STAGES, type StagedStat } from "../content/words.ts";
import { changeAbility, changeTypes, reveal, swapAbilities } from "../engine/abilities.ts";
import { hasReplacement } from "../engine/choices.ts";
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
import type { Fighter } from "../engine/fighter.ts";
import { AT } from "../engine/hook-points.ts";
import { blockerAt } from "../engine/hooks.ts";
import { gainHp, heal, hurt, loseHp } from "../engine/hp.ts";
import { consumeItem, loseItem, regainItem } from "../engine/items.ts";
import { callMove, landDelayedMove, pickMove, prevent } from "../engine/move.ts";
import type { CompiledAction } from "../engine/rules.ts";
import { changeStage, setStage } from "../engine/stages.ts";
import type { BattleStat } from "../engine/stats.ts";
import { TRAIT } from "../engine/traits.ts";
import type { ConditionState } from "../state/state.ts";
import { compileAmount } from "./amounts.ts";
import { allOf } from "./tests.ts";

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
const RANKED: readonly BattleStat[] = ["attack", "defense", "special_attack", "special_defense", "speed"];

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

function inflict(onset: Onset): CompiledAction {
  return unlessImmune((subject, context) =>
    startCondition(subject, subject.turn.rules.condition(onset.condition), context, onset),
  );
}

/** Changes the count and the last turn of a condition: by default, the hook's own. */
function adjust(
  change: (state: ConditionState, subject: Fighter) => readonly [number, number | null],
  named?: string,
): CompiledAction {
  return (subject, { holder }) => {
    const id = named ?? (holder.source.kind === "condition" ? holder.id : undefined);
    const state = id === undefined ? undefined : subject.conditionAround(id);
    if (state === undefined) return false;
    const rule = subject.turn.rules.condition(state.id);
    const [wanted, until] = change(state, subject);
    const count = Math.max(0, Math.min(wanted, rule.maxCount ?? wanted));
    if (count !== state.count || until !== state.until) changeCondition(subject, rule, count, until);
    return true;
  };
}

function forEach<Item>(items: readonly Item[], act: (item: Item) => boolean): boolean {
  let done = false;
  for (const item of items) if (act(item)) done = true;
  return done;
}

function isHeld(fighter: Fighter): boolean {
  const isFree = fighter.hasTrait(TRAIT.untrappable) || fighter.hasTrait(TRAIT["slips-traps"]);
  return !isFree && blockerAt(AT.switching, fighter) !== undefined;
}

function bestStatOf({ stats }: Fighter): StagedStat {
  return RANKED.reduce((best, stat) => (stats[stat] > stats[best] ? stat : best));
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
      withAmount((subject, damage, { holder }) => {
        const { foe } = subject;
        const sapped = foe.hp > 0 ? hurt(subject, damage, holder.source, foe) : 0;
        if (sapped > 0) heal(foe, sapped, { kind: "drain", id: holder.id }, foe);
        return sapped > 0;
      })(amount),
    ),
  hit_self:
    (power) =>
    (subject, { holder }) =>
      hurt(subject, selfHitDamage(subject, power), { kind: "self-hit", id: holder.id }, subject) > 0,
  heal: withAmount((subject, amount, context) => heal(subject, amount, context.holder.source, context.by)),
  share_hp: flagged((subject, { holder: { source } }) => {
    const average = Math.max(1, Math.floor((subject.hp + subject.foe.hp) / 2));
    for (const each of [subject, subject.foe]) {
      if (each.hp > average) loseHp(each, each.hp - average, { kind: "cost", id: source.id }, each);
      else gainHp(each, average - each.hp, source);
    }
    return true;
  }),
  stages: (stages) => {
    const changes = [...STAGES, "best" as const].flatMap((stat) =>
      stages[stat] ? { stat, by: stages[stat] } : [],
    );
    return unlessImmune((subject, context) =>
      forEach(changes, ({ stat, by }) =>
        changeStage(
          subject,
          stat === "best" ? bestStatOf(subject) : stat,
          by,
          context.holder.source,
          context.by,
        ),
      ),
    );
  },
  reset_stages:
    (which) =>
    (subject, { holder }) =>
      forEach(
        STAGES,
        (stat) =>
          (which === "all" || subject.stint.stages[stat] < 0) && setStage(subject, stat, 0, holder.source),
      ) || which === "all",
  copy_stages: flagged((subject, { holder }) => {
    for (const stat of STAGES) setStage(subject, stat, subject.foe.stint.stages[stat], holder.source);
    return true;
  }),
  swap_stages:
    (stats) =>
    (subject, { holder }) => {
      const [own, other] = [subject.stint.stages, subject.foe.stint.stages];
      for (const stat of stats) {
        setStage(subject, stat, other[stat], holder.source);
        setStage(subject.foe, stat, own[stat], holder.source);
      }
      return true;
    },
  cure: (whom) => (subject) => {
    const { side, seat, turn } = subject;
    const curesBench =
      whom === "team" && side.team.some(({ status }, index) => status !== null && index !== side.active);
    if (curesBench) turn.emit({ type: "BenchCured", data: { side: seat } });
    return (subject.hp > 0 && subject.creature.status !== null && clearKind(subject, "status")) || curesBench;
  },
  end: (ids) => (subject) => forEach(ids, (id) => endCondition(subject, id)),
  end_kind: (kinds) => (subject) => forEach(kinds, (kind) => clearKind(subject, kind)),
  add_count: ({ by, condition }) => adjust(({ count, until }) => [count + by, until], condition),
  set_count: (count) => adjust(({ until }) => [count, until]),
  add_turns: (more) =>
    adjust(({ count, until }) => [count, until === null ? null : Math.max(0, until + more)]),
  set_turns: (turns) => adjust(({ count }, { turn }) => [count, lastTurnOf(turns, turn)]),
  lose_pp:
    (lost) =>
    ({ creature, stint: { lastMove: move }, seat: side, turn }, { holder: { source } }) => {
      const pp = creature.pp[creature.member.build.moves.indexOf(move ?? "")];
      if (move === null || !pp) return false;
      turn.emitQuietly({ type: "PpLost", data: { side, source, move, pp: Math.max(0, pp - lost) } });
      return true;
    },
  lose_item:
    (how) =>
    (subject, { by }) =>
      loseItem(subject, how, by),
  regain_item: (whose) => (subject) => regainItem(subject, whose === "own" ? subject : subject.foe),
  set_types: (types) => (subject) => changeTypes(subject, types),
  set_ability: (ability) => (subject) => changeAbility(subject, ability),
  copy_ability: flagged(
    (subject) => !subject.foe.isDown && changeAbility(subject, subject.foe.abilityId, subject.foe),
  ),
  swap_abilities: flagged(swapAbilities),
  reveal: (what) => (subject) => reveal(subject, what),
  use_move: (id) => (subject) => callMove(subject, subject.turn.rules.move(id)),
  pick_move: (picking) => (subject) => pickMove(subject, picking),
  land_move: flagged((subject, { holder }) => {
    const state = subject.conditionAround(holder.id);
    if (!state?.move || state.by === subject.seat) return false;
    return landDelayedMove(subject, subject.turn.rules.move(state.move), state.from);
  }),
  cancel_move: flagged((subject, { holder }) => {
    const { chosen } = subject.side;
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
  switch_out: (exit) => (subject) => {
    if (subject.exit === "fleeing" || subject.hp === 0 || !hasReplacement(subject.side)) return false;
    if (exit === "random" && (subject.foe.hp === 0 || blockerAt(AT.dragged, subject))) return false;
    subject.exit = exit;
    return true;
  },
  faint: flagged((subject, { holder }) => loseHp(subject, subject.hp, holder.source, subject) > 0),
};
