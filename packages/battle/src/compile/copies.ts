/** What a creature can take from another, or from a move. */
import { type Copied, STAGES, type TypeSource } from "@turnlog/battle-content";
import { changeTypes } from "../engine/abilities.ts";
import { endCondition, startCondition } from "../engine/conditions.ts";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import { transform } from "../engine/forms.ts";
import { setUp } from "../engine/move.ts";
import { MoveUse } from "../engine/move-use.ts";
import type { TypeRule } from "../engine/rules.ts";
import { changeStage } from "../engine/stages.ts";
import { NO_STAGES, type Stages } from "../state/state.ts";
import { forEach } from "./stat-actions.ts";

type Copy = (subject: Fighter, other: Fighter, context: Context) => boolean;

function rises(of: (other: Fighter) => Stages, isEcho: boolean): Copy {
  return (subject, other, { holder, by }) => {
    const stages = of(other);
    return forEach(
      STAGES,
      (stat) => stages[stat] > 0 && changeStage(subject, stat, stages[stat], holder.source, by, isEcho),
    );
  };
}

const echo = rises(({ freshRises }) => freshRises ?? NO_STAGES, true);

function lastMove(lasting: boolean): Copy {
  return (subject, other) => {
    const { turn, moves, seat } = subject;
    const [old, move] = [turn.use?.move.id ?? "", other.active.lastMove];
    if (move === null || subject.isTransformed || moves.includes(move) || !moves.includes(old)) return false;
    const { pp } = turn.rules.move(move).data;
    turn.emit({ type: "MoveReplaced", data: subject.at({ side: seat, old, move, pp, lasting }) });
    return true;
  };
}

const shape: Copy = (subject, other, context) => {
  if (!transform(subject, other, context.holder.source)) return false;
  const { condition } = subject.turn.rules;
  for (const { id } of subject.active.conditions) if (condition(id).data.imitated) endCondition(subject, id);
  for (const { id, count } of other.active.conditions)
    if (condition(id).data.imitated) startCondition(subject, condition(id), context, { count });
  return true;
};

export const COPIES: Readonly<Record<Copied, Copy>> = {
  types: (subject, { types }) =>
    types.length > 0 &&
    changeTypes(
      subject,
      types.map(({ id }) => id),
    ),
  status: (subject, { creature: { status } }, context) =>
    status !== null && startCondition(subject, subject.turn.rules.condition(status.id), context),
  rises: rises(({ active }) => active.stages, false),
  "fresh-rises": (subject, other, context) =>
    forEach(other.seat === subject.seat ? [other] : subject.foes, (each) => echo(subject, each, context)),
  "stage-change": (subject, _, { occurrence: { stat, amount }, holder, user }) =>
    stat !== undefined && changeStage(subject, stat, amount, holder.source, user),
  "last-move": lastMove(false),
  "last-move-for-good": lastMove(true),
  shape,
};

export function takeType(subject: Fighter, from: TypeSource, other: Fighter): boolean {
  const { rules, use, random } = subject.turn;
  if (from === "species") {
    const { member } = subject.creature.resting ?? subject.creature;
    return changeTypes(subject, rules.species(member.build.species).data.types);
  }
  if (from !== "resisting") {
    const type = from === "move" ? use?.type : rules.move(subject.moves[0] ?? rules.fallback.id).type;
    if (type === undefined || type.boostsOnce || (from === "first-move" && subject.hasType(type.id)))
      return false;
    return changeTypes(subject, [type.id]);
  }
  const against = lastTypeOf(other)?.against ?? [];
  const open = rules.content.types.filter(
    ({ id }, index) => (against[index] ?? 1) < 1 && !subject.hasType(id),
  );
  return open.length > 0 && changeTypes(subject, [random.pick(open).id]);
}

/** The type that its last move would have now, since the log does not say which it had. */
function lastTypeOf(fighter: Fighter): TypeRule | undefined {
  const { turn, active } = fighter;
  const last = active.lastCalled ?? active.lastMove;
  if (last === null) return undefined;
  const [outer, again] = [turn.use, new MoveUse(turn.rules.move(last), fighter)];
  setUp(again);
  turn.setUse(outer);
  return again.type;
}
