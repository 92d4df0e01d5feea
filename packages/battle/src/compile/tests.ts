import { type Handlers, handleEach } from "../content/each-key.ts";
import { parseRatio } from "../content/figures.ts";
import type { CreatureTest, moveTests, Test } from "../content/tests.ts";
import { MEASURES, type SourceKind, wordsOf } from "../content/words.ts";
import { hasReplacement } from "../engine/choices.ts";
import type { MoveUse } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { CompiledTest, MoveRule } from "../engine/rules.ts";
import { chartAgainst, effectivenessOf } from "../engine/stats.ts";
import { maskOf, TRAIT } from "../engine/traits.ts";
import { MAX_STAGE } from "../state/events.ts";
import { findCondition } from "../state/state.ts";
import { compileAmount, compileMeasure, SLACK } from "./amounts.ts";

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
  return allOf([...handleEach(MOVE, test), ...handleEach(CREATURE, test), ...handleEach(MOMENT, test)]);
}

export function allOf(checks: readonly CompiledTest[]): CompiledTest {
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

function among<Value>(values: readonly Value[], value: Value | null | undefined): boolean {
  return value !== undefined && value !== null && values.includes(value);
}

function bounded(
  sign: 1 | -1,
): (bounds: Readonly<Record<string, string>>, test: CreatureTest) => CompiledTest {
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

function pendingMoveOf({ side, turn }: Fighter): MoveRule | undefined {
  return typeof side.chosen === "string" ? turn.rules.move(side.chosen) : undefined;
}

const CREATURE: Handlers<CreatureTest, CompiledTest> = {
  hp_at_most: (share) => bounded(-1)({ "hp-share": share }, {}),
  hp_at_least: (share) => bounded(1)({ "hp-share": share }, {}),
  at_most: bounded(-1),
  at_least: bounded(1),
  count_of: () => ALWAYS,
  type: (ids) => (subject) => subject.types.some(({ id }) => ids.includes(id)),
  shares_type: is(({ types, foe }) => types.some((type) => foe.types.includes(type))),
  has: (ids) => (subject) => ids.some((id) => subject.conditionOn(id) !== undefined),
  has_status: is(({ creature }) => creature.status !== null),
  ability: (ids) => (subject) => among(ids, subject.ability?.id),
  item:
    (ids) =>
    ({ creature }) =>
      among(ids, creature.item),
  holds:
    (what) =>
    ({ creature: { item }, turn }) =>
      what === "berry"
        ? item !== null && turn.rules.item(item).data.berry === true
        : (item === null) === (what === "nothing"),
  trait: (traits) => {
    const mask = maskOf(TRAIT, traits);
    return (subject) => subject.hasTrait(mask);
  },
  on_ground: is(({ isOnGround }) => isOnGround),
  gender:
    (wanted) =>
    ({ creature, foe }) => {
      const [own, other] = [creature.member.build.gender, foe.creature.member.build.gender];
      return own !== null && other !== null && (own === other) === (wanted === "same");
    },
  can_evolve: is(({ species }) => (species.data.evolves?.length ?? 0) > 0),
  wild: is(({ side }) => side.isWild),
  can_be_replaced: is(({ side }) => hasReplacement(side)),
  fainted: is(({ hp }) => hp === 0),
  raised:
    (stats) =>
    ({ stint }) =>
      stats.some((stat) => stint.stages[stat] > 0),
  maxed:
    (stats) =>
    ({ stint }) =>
      stats.some((stat) => stint.stages[stat] === MAX_STAGE),
  bottomed:
    (stats) =>
    ({ stint }) =>
      stats.some((stat) => stint.stages[stat] === -MAX_STAGE),
  just_entered: is(({ stint, turn }) => stint.enteredOn === turn.number),
  first_move: is(({ stint }) => stint.tries <= 1),
  will_use: (categories) => (subject) => among(categories, pendingMoveOf(subject)?.category),
  will_move: is(({ side }) => typeof side.chosen === "string"),
  was_hurt: is(({ stint, turn }) => stint.hurtOn === turn.number),
  was_hit_by:
    (categories) =>
    ({ stint, turn }) =>
      stint.hitOn === turn.number && categories.includes(stint.hitBy),
  last_move:
    (ids) =>
    ({ stint }) =>
      among(ids, stint.lastMove),
  last_move_flag:
    (ids) =>
    ({ stint: { lastMove }, turn }) =>
      lastMove !== null && turn.rules.move(lastMove).flags.some((flag) => ids.includes(flag)),
  failed_last_turn: is(({ stint, turn }) => stint.failedOn === turn.number - 1),
  ally_fainted: is(({ side, turn }) => side.faintedOn === turn.number - 1),
  ate_berry: is(({ creature }) => creature.ateBerry),
  used_item: is(({ stint, turn }) => stint.usedItemOn === turn.number),
  used_other_moves: is(({ creature, stint, turn }) => {
    const { moves } = creature.member.build;
    const own = moves.indexOf(turn.use?.move.id ?? "");
    return own >= 0 && moves.length > 1 && (stint.movesUsed | (1 << own)) === (1 << moves.length) - 1;
  }),
  threatens: is(({ creature, foe, turn }) =>
    creature.member.build.moves
      .map((id) => turn.rules.move(id))
      .some(({ category, type }) => category !== "status" && chartAgainst(type, foe) > 1),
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

const RELATIONS: Readonly<Record<"remembered" | "last-used" | "known", CompiledTest>> = {
  remembered: (subject, { holder }) => subject.conditionAround(holder.id)?.move === subject.turn.use?.move.id,
  "last-used": ({ stint, turn }) => stint.lastMove === turn.use?.move.id,
  known: ({ creature, turn }) => among(creature.member.build.moves, turn.use?.move.id),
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
      among(categories, turn.use?.move.category),
  flag: (ids) => ofMove(({ move }) => move.flags.some((flag) => ids.includes(flag))),
  target:
    (targets) =>
    ({ turn }) =>
      among(targets, turn.use?.move.target),
  hits_stat: (stat) => ofMove(({ move }) => move.defense === stat),
  move_is: (relations) =>
    allOf([
      ofMove(() => true),
      ...(relations.length > 0 ? [anyOf(relations.map((each) => RELATIONS[each]))] : []),
    ]),
  move_inflicts: (ids) => ofMove(({ move }) => move.inflicts.some((id) => ids.includes(id))),
  has_side_effects: is(ofMove(({ move }) => move.hasSideEffects)),
  has_recoil: is(ofMove(({ move }) => move.recoil > 0)),
  critical: is(ofMove(({ critical }) => critical)),
  effective: (grades) => ofMove((use) => grades.includes(gradeOf(effectivenessOf(use, use.user.foe)))),
};

function byEntry(...kinds: readonly SourceKind[]): (ids: readonly string[]) => CompiledTest {
  return (ids) =>
    (_, { occurrence: { source } }) =>
      source !== undefined && kinds.includes(source.kind) && ids.includes(source.id);
}

const MOMENT: Handlers<Omit<Test, keyof CreatureTest | keyof MoveTest>, CompiledTest> = {
  user: (test) => {
    const check = allOf(handleEach(CREATURE, test));
    return (_, context) => check(context.user, context);
  },
  foe: (test) => {
    const check = allOf(handleEach(CREATURE, test));
    return (_, context) => check(context.user.foe, context);
  },
  during:
    (ids) =>
    ({ turn }) =>
      turn.battle.field.length > 0 &&
      ids.some(
        (id) =>
          findCondition(turn.battle.field, id) &&
          !(turn.isWeatherStilled && turn.rules.condition(id).kind === "weather"),
      ),
  by:
    (kinds) =>
    (_, { occurrence }) =>
      among(kinds, occurrence.source?.kind),
  by_foe: is((_, { occurrence, user }) => occurrence.by !== undefined && occurrence.by !== user),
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
