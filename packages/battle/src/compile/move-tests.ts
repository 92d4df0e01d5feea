/** The tests that ask about the move at hand. */
import type { Handlers, moveTests, Relation, Test } from "@turnlog/battle-content";
import type { MoveUse } from "../engine/move-use.ts";
import type { CompiledTest } from "../engine/rules.ts";
import { effectivenessOf } from "../engine/stats.ts";
import { isSpread } from "../engine/targets.ts";
import { among, overlap } from "../state/lists.ts";
import { allOf, anyOf, is } from "./logic.ts";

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

export type MoveTest = Pick<Test, keyof typeof moveTests>;

export const MOVE: Handlers<MoveTest, CompiledTest> = {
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
