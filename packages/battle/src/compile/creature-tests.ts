/** The tests that ask about one creature. */
import {
  type CreatureTest,
  type Handlers,
  handleEach,
  MEASURES,
  type Past,
  type PlainTest,
  parseRatio,
  plainTest,
  type State,
  wordsOf,
} from "@turnlog/battle-content";
import { hasReplacement } from "../engine/choices.ts";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import { isBound } from "../engine/items.ts";
import { natureEffect } from "../engine/natures.ts";
import type { CompiledTest, MoveRule } from "../engine/rules.ts";
import { BATTLE_STATS, chartAgainst } from "../engine/stats.ts";
import { maskOf, TRAIT } from "../engine/traits.ts";
import { MAX_STAGE } from "../state/events.ts";
import { among, overlap } from "../state/lists.ts";
import { findCondition, NEVER, NONE } from "../state/state.ts";
import { compileExact, compileMeasure, SLACK } from "./amounts.ts";
import { ALWAYS, allOf, is } from "./logic.ts";

export function compileCreatureTest(test: CreatureTest): CompiledTest {
  return allOf(handleEach(CREATURE, plainTest(test)));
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
      active.hitOn === turn.number &&
      categories.some((each) => each === active.hitBy || (active.otherHit !== null && each !== "status")),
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
