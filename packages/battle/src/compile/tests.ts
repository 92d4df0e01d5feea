import {
  type CreatureTest,
  type Handlers,
  handleEach,
  MEASURES,
  type moveTests,
  type Past,
  type PlainTest,
  parseRatio,
  plainTest,
  type Relation,
  type SourceKind,
  type State,
  type Test,
  wordsOf,
} from "@turnlog/battle-content";
import { hasReplacement } from "../engine/choices.ts";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import { isBound } from "../engine/items.ts";
import type { MoveUse } from "../engine/move-use.ts";
import { natureEffect } from "../engine/natures.ts";
import type { CompiledTest, MoveRule } from "../engine/rules.ts";
import { BATTLE_STATS, chartAgainst, effectivenessOf } from "../engine/stats.ts";
import { isSpread } from "../engine/targets.ts";
import { maskOf, TRAIT } from "../engine/traits.ts";
import { MAX_STAGE } from "../state/events.ts";
import { among, overlap } from "../state/lists.ts";
import { findCondition, NEVER, NONE } from "../state/state.ts";
import { compileAmount, compileExact, compileMeasure, SLACK } from "./amounts.ts";

const ALWAYS: CompiledTest = () => true;

/** `if` and `unless` as one check, or nothing if there is nothing to check. */
export function compileTests(
  wanted: readonly Test[] = [],
  unwanted: readonly Test[] = [],
): CompiledTest | undefined {
  const holds = wanted.length > 0 ? anyOf(wanted.map(compileTest)) : undefined;
  if (unwanted.length === 0) return holds;
  const forbids = anyOf(unwanted.map(compileTest));
  if (holds === undefined) return (subject, context) => !forbids(subject, context);
  return (subject, context) => holds(subject, context) && !forbids(subject, context);
}

function compileTest(test: Test): CompiledTest {
  // The move's tests are the cheapest and fail the most often, and a roll is made only if all else holds.
  return allOf([...handleEach(MOVE, test), compileCreatureTest(test), ...handleEach(MOMENT, test)]);
}

function compileCreatureTest(test: CreatureTest): CompiledTest {
  return allOf(handleEach(CREATURE, plainTest(test)));
}

export function allOf(all: readonly CompiledTest[]): CompiledTest {
  const checks = all.filter((check) => check !== ALWAYS);
  if (checks.length === 0) return ALWAYS;
  return checks.reduce(
    (first, second) => (subject, context) => first(subject, context) && second(subject, context),
  );
}

function anyOf(checks: readonly CompiledTest[]): CompiledTest {
  return checks.reduce(
    (first, second) => (subject, context) => first(subject, context) || second(subject, context),
  );
}

/** A test that is written as true or false. */
function is(fact: CompiledTest): (wanted: boolean) => CompiledTest {
  return (wanted) => (wanted ? fact : (subject, context) => !fact(subject, context));
}

function bounded(sign: 1 | -1): (bounds: Readonly<Record<string, string>>, test: PlainTest) => CompiledTest {
  return (bounds, { count_of }) =>
    allOf(
      wordsOf(MEASURES).flatMap((name): CompiledTest[] => {
        const bound = bounds[name];
        if (bound === undefined) return [];
        const [measure, limit] = [compileMeasure(name, count_of), parseRatio(bound)];
        return [(subject, context) => sign * (measure(subject, context) - limit) >= -SLACK];
      }),
    );
}

function pendingMoveOf({ active, turn }: Fighter): MoveRule | undefined {
  return typeof active.chosen === "string" ? turn.rules.move(active.chosen) : undefined;
}

/** The last turn in which each happened. */
const LAST_TIME: Readonly<Record<Past, (subject: Fighter, context: Context, asked: number) => number>> = {
  entered: ({ active }) => active.enteredOn,
  hurt: ({ active }) => active.hurtOn,
  failed: ({ active }) => active.failedOn,
  used_item: ({ active }) => active.usedItemOn,
  hit_by_other: (subject, context) => {
    const other = context.otherThan(subject);
    const { hitOn, hitFrom, hitFor } = subject.active;
    const wasHurt = hitFor > 0 || other === subject.ally;
    return wasHurt && hitFrom.includes(subject.aimAt(other)) && other.active.enteredOn < hitOn
      ? hitOn
      : NEVER;
  },
  raised: ({ active }) => active.raisedOn,
  lowered: ({ active }) => active.loweredOn,
  teammate_fainted: ({ side, ally }, _, asked) =>
    ally !== undefined && side.faintedOn > asked ? side.faintedEarlierOn : side.faintedOn,
};

function happened(turnsAgo: number): (wanted: NonNullable<CreatureTest["this_turn"]>) => CompiledTest {
  return (wanted) =>
    allOf(
      wordsOf(LAST_TIME).flatMap((word): CompiledTest[] => {
        const [lastTime, isWanted] = [LAST_TIME[word], wanted[word]];
        if (isWanted === undefined) return [];
        return [
          (subject, context) => {
            const asked = subject.turn.number - turnsAgo;
            return (lastTime(subject, context, asked) === asked) === isWanted;
          },
        ];
      }),
    );
}

const STATE_TESTS: Readonly<Record<State, CompiledTest>> = {
  terastallized: ({ creature }) => creature.tera !== null,
  transformed: ({ isTransformed }) => isTransformed,
  hidden: (subject) => subject.hasTrait(TRAIT.hiding),
  arriving: ({ isArriving }) => isArriving,
  withdrawing: ({ active, exit }) => typeof active.chosen === "number" || exit !== undefined,
  dragged: ({ exit }) => exit === "random",
  "freshly-lowered": ({ hasFreshFall }) => hasFreshFall,
  "aimed-at": (subject) => {
    const { use } = subject.turn;
    return use?.targets?.includes(subject) ?? use?.partner === subject;
  },
  picked: (subject) => subject.turn.use?.picked === subject,
  reached: (subject) => subject.turn.use?.landed?.some(({ target }) => target === subject) ?? false,
  friendly: ({ seat }, { user }) => seat === user.seat,
  holder: (subject, { user }) => subject === user,
  starter: ({ seat, active }, { user, holder }) => {
    const state = user.conditionAround(holder.id);
    return state?.by === seat && state.from === active.index;
  },
  cause: (subject, { occurrence }) => occurrence.by === subject,
};

function hasAny(subject: Fighter, ids: readonly string[]): boolean {
  for (const id of ids)
    if (subject.conditionOn(id) !== undefined || countsAs(subject, id, false)) return true;
  return false;
}

function isDuring(subject: Fighter, id: string): boolean {
  const { battle, isWeatherStilled, rules } = subject.turn;
  const isOn = findCondition(battle.field, id)
    ? !(isWeatherStilled && rules.condition(id).kind === "weather")
    : countsAs(subject, id, true);
  if (!isOn) return false;
  for (const { overlooks } of subject.holders) if (among(overlooks, id)) return false;
  return true;
}

/** Whether something that it holds, on the field or not, stands in for this condition. */
function countsAs({ holders, turn }: Fighter, id: string, isOnField: boolean): boolean {
  for (const holder of holders) {
    if (!among(holder.countsAs, id)) continue;
    if ((findCondition(turn.battle.field, holder.id) !== undefined) === isOnField) return true;
  }
  return false;
}

const CREATURE: Handlers<PlainTest, CompiledTest> = {
  hp_at_most: (share) => bounded(-1)({ "hp-share": share }, {}),
  hp_at_least: (share) => bounded(1)({ "hp-share": share }, {}),
  at_most: bounded(-1),
  at_least: bounded(1),
  count_of: () => ALWAYS,
  above: (amounts) => {
    const [more, less] = amounts.map(compileExact);
    return (subject, context) => (more?.(subject, context) ?? 0) > (less?.(subject, context) ?? 0) + SLACK;
  },
  fell_to: (share) => {
    const part = parseRatio(share);
    return ({ hp, stats }, { occurrence }) =>
      hp <= part * stats.hp && hp + occurrence.amount > part * stats.hp;
  },
  this_turn: happened(0),
  last_turn: happened(1),
  is: (states) => allOf(states.map((state) => STATE_TESTS[state])),
  is_not: (states) => allOf(states.map((state) => is(STATE_TESTS[state])(false))),
  species:
    (ids) =>
    ({ species }) =>
      among(ids, species.id),
  family:
    (ids) =>
    ({ creature, turn }) =>
      turn.rules.species(creature.brought.build.species).family.some((id) => among(ids, id)),
  flagged:
    (ids) =>
    ({ species, isTransformed, creature, turn }) => {
      const { flags } = (isTransformed ? turn.rules.species(creature.brought.build.species) : species).data;
      return flags?.some((flag) => ids.includes(flag)) ?? false;
    },
  shape_flagged:
    (ids) =>
    ({ species }) =>
      overlap(ids, species.data.flags ?? NONE),
  nature_lowers:
    (stats) =>
    ({ creature }) =>
      BATTLE_STATS.some(
        (stat) => stats.includes(stat) && natureEffect(creature.brought.build.nature, stat) < 100,
      ),
  team_has:
    (ids) =>
    ({ side, seat }) =>
      side.team.some(({ status }) => status !== null && status.by !== seat && ids.includes(status.id)),
  will_use_move: (ids) => (subject) => among(ids, pendingMoveOf(subject)?.id),
  type: (ids) => (subject) => subject.types.some(({ id }) => among(ids, id)),
  shares_type: is((subject, context) =>
    subject.types.some((type) => context.otherThan(subject).types.includes(type)),
  ),
  has: (ids) => (subject) => hasAny(subject, ids),
  during: (ids) => (subject) => {
    if (subject.turn.battle.field.length === 0) return false;
    for (const id of ids) if (isDuring(subject, id)) return true;
    return false;
  },
  has_status: is(({ creature }) => creature.status !== null),
  ability: (ids) => (subject) => among(ids, subject.ability?.id),
  item:
    (ids) =>
    ({ creature }) =>
      among(ids, creature.item),
  holds: (what) => (subject) => {
    const { item } = subject.creature;
    if (item === null) return what === "nothing";
    if (what === "berry") return subject.turn.rules.item(item).data.berry === true;
    return what === "anything" || (what === "takeable" && !isBound(item, subject));
  },
  trait: (traits) => {
    const mask = maskOf(TRAIT, traits);
    return (subject) => subject.hasTrait(mask);
  },
  on_ground: is(({ isOnGround }) => isOnGround),
  gender: (wanted) => (subject, context) => {
    const own = subject.creature.member.build.gender;
    const other = context.otherThan(subject).creature.member.build.gender;
    return own !== null && other !== null && (own === other) === (wanted === "same");
  },
  can_evolve: is(
    ({ creature, turn }) =>
      (turn.rules.species(creature.brought.build.species).data.evolves?.length ?? 0) > 0,
  ),
  wild: is(({ side }) => side.isWild),
  can_be_replaced: is(({ side }) => hasReplacement(side)),
  fainted: is(({ hp }) => hp === 0),
  raised:
    (stats) =>
    ({ active }) =>
      stats.some((stat) => active.stages[stat] > 0),
  maxed:
    (stats) =>
    ({ active }) =>
      stats.some((stat) => active.stages[stat] === MAX_STAGE),
  bottomed:
    (stats) =>
    ({ active }) =>
      stats.some((stat) => active.stages[stat] === -MAX_STAGE),
  first_move: is(({ active }) => active.tries <= 1),
  will_use: (categories) => (subject) => among(categories, pendingMoveOf(subject)?.category),
  will_move: is(({ active }) => typeof active.chosen === "string"),
  was_hit_by:
    (categories) =>
    ({ active, turn }) =>
      active.hitOn === turn.number && categories.includes(active.hitBy),
  last_move:
    (ids) =>
    ({ active }) =>
      among(ids, active.lastMove),
  last_move_flag:
    (ids) =>
    ({ active: { lastMove }, turn }) =>
      lastMove !== null && turn.rules.move(lastMove).flags.some((flag) => ids.includes(flag)),
  ate_berry: is(({ creature }) => creature.ateBerry),
  used_other_moves: is(({ creature, active, turn }) => {
    const { moves } = creature.member.build;
    const own = moves.indexOf(turn.use?.move.id ?? "");
    return own >= 0 && moves.length > 1 && (active.movesUsed | (1 << own)) === (1 << moves.length) - 1;
  }),
  threatens: is((subject, context) =>
    subject.moves
      .map((id) => subject.turn.rules.move(id))
      .some(
        ({ category, type }) => category !== "status" && chartAgainst(type, context.otherThan(subject)) > 1,
      ),
  ),
};

/** False when no move is at hand. */
function ofMove(fact: (use: MoveUse) => boolean): CompiledTest {
  return ({ turn: { use } }) => use !== undefined && fact(use);
}

function gradeOf(effectiveness: number): "none" | "weak" | "normal" | "super" {
  if (effectiveness === 0) return "none";
  return effectiveness < 1 ? "weak" : effectiveness > 1 ? "super" : "normal";
}

const RELATIONS: Readonly<Record<Relation, CompiledTest>> = {
  remembered: (subject, { holder }) => subject.conditionAround(holder.id)?.move === subject.turn.use?.move.id,
  "last-used": ({ active, turn }) => active.lastMove === turn.use?.move.id,
  known: ({ creature, turn }) => among(creature.member.build.moves, turn.use?.move.id),
  "own-type": ({ types, turn }) => types.some((type) => type === turn.use?.type),
  "original-type": ({ ownTypes, turn }) => ownTypes.some((type) => type === turn.use?.type),
  "tera-type": ({ creature, turn }) => creature.tera !== null && creature.tera.type === turn.use?.type?.id,
  "doubly-own-type": ({ creature, ownTypes, turn }) =>
    ownTypes.some((type) => type === turn.use?.type && type.id === creature.tera?.type),
  retyped: ({ turn }, { holder }) => turn.use?.retypedBy === holder,
  spread: ofMove(isSpread),
  "many-hits": ofMove(({ move, hits }) => move.hits !== undefined || hits > 1),
  missed: ofMove(({ hasMissed }) => hasMissed),
  landed: ofMove(({ hasWorked }) => hasWorked),
};

type MoveTest = Pick<Test, keyof typeof moveTests>;

const MOVE: Handlers<MoveTest, CompiledTest> = {
  move:
    (ids) =>
    ({ turn }) =>
      among(ids, turn.use?.move.id),
  move_type:
    (ids) =>
    ({ turn }) =>
      among(ids, turn.use?.type?.id),
  category:
    (categories) =>
    ({ turn }) =>
      among(categories, turn.use?.category),
  flag:
    (ids) =>
    ({ turn: { use } }) =>
      use !== undefined && overlap(ids, use.flags),
  target:
    (targets) =>
    ({ turn }) =>
      among(targets, turn.use?.move.target),
  hits_stat: (stat) => ofMove(({ defense }) => defense === stat),
  reach:
    (reaches) =>
    ({ turn }) =>
      among(reaches, turn.use?.reach),
  called_by:
    (kinds) =>
    ({ turn }) =>
      among(kinds, turn.use?.caller?.source.kind),
  move_is: (relations) =>
    allOf([
      ofMove(() => true),
      ...(relations.length > 0 ? [anyOf(relations.map((each) => RELATIONS[each]))] : []),
    ]),
  move_inflicts: (ids) => ofMove(({ move }) => overlap(ids, move.inflicts)),
  has_side_effects: is(ofMove(({ move }) => move.hasSideEffects)),
  has_recoil: is(ofMove(({ move }) => move.recoil > 0)),
  critical: is(ofMove(({ critical }) => critical)),
  effective: (grades) => ofMove((use) => grades.includes(gradeOf(effectivenessOf(use, use.target)))),
};

function byEntry(...kinds: readonly SourceKind[]): (ids: readonly string[]) => CompiledTest {
  return (ids) =>
    (_, { occurrence: { source } }) =>
      source !== undefined && among(kinds, source.kind) && among(ids, source.id);
}

function about(whom: (context: Context) => Fighter): (test: CreatureTest) => CompiledTest {
  return (test) => {
    const check = compileCreatureTest(test);
    return (_, context) => check(whom(context), context);
  };
}

function aboutAny(whom: (user: Fighter) => readonly Fighter[]): (test: CreatureTest) => CompiledTest {
  return (test) => {
    const check = compileCreatureTest(test);
    return (_, context) => whom(context.user).some((each) => !each.isDown && check(each, context));
  };
}

const MOMENT: Handlers<Omit<Test, keyof CreatureTest | keyof MoveTest>, CompiledTest> = {
  user: about((context) => context.user),
  foe: about((context) => context.foe),
  watched: about((context) => context.watched),
  ally: aboutAny(({ ally }) => (ally ? [ally] : [])),
  any_foe: aboutAny(({ foes }) => foes),
  any_other: aboutAny(({ others }) => others),
  doubles: is(({ turn }) => turn.isDoubles),
  by_berry: is(
    ({ turn }, { occurrence: { source } }) =>
      source?.kind === "item" && turn.rules.item(source.id).data.berry === true,
  ),
  by:
    (kinds) =>
    (_, { occurrence }) =>
      among(kinds, occurrence.source?.kind),
  by_foe: is(
    (_, { occurrence: { by }, user, watched }) =>
      by !== undefined && by !== (watched === user.ally ? watched : user),
  ),
  by_move: byEntry("attack", "move", "recoil", "drain"),
  by_condition: byEntry("condition", "drain", "self-hit"),
  by_ability: byEntry("ability"),
  condition:
    (ids) =>
    (_, { occurrence }) =>
      among(ids, occurrence.condition?.id),
  condition_kind:
    (kinds) =>
    (_, { occurrence }) =>
      among(kinds, occurrence.condition?.kind),
  stat:
    (stats) =>
    (_, { occurrence }) =>
      among(stats, occurrence.stat),
  lowered: is((_, { occurrence }) => occurrence.amount < 0),
  one_in: (amount) => {
    const odds = compileAmount(amount);
    return (subject, context) => subject.turn.random.chance(1, Math.max(1, odds(subject, context)));
  },
};
