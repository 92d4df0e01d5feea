import {
  type CreatureTest,
  type Handlers,
  handleEach,
  type SourceKind,
  type Test,
} from "@turnlog/battle-content";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { CompiledTest } from "../engine/rules.ts";
import { among } from "../state/lists.ts";
import { compileAmount } from "./amounts.ts";
import { compileCreatureTest } from "./creature-tests.ts";
import { allOf, anyOf, is } from "./logic.ts";
import { MOVE, type MoveTest } from "./move-tests.ts";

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
