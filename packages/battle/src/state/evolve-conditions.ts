/** The part of the fold that records conditions. */
import type { Side } from "@turnlog/core";
import type { DataOf } from "./events.ts";
import {
  activeDraftOf,
  type BattleDraft,
  type ConditionState,
  copyCreature,
  NEVER,
  type SideDraft,
  sideOf,
} from "./state.ts";

export function startCondition(battle: BattleDraft, started: DataOf<"ConditionStarted">): void {
  const { condition: id, kind, count, until, move, by, from } = started;
  const state = { id, count, changes: 0, changedOn: NEVER, since: battle.turn, until, move, by, from };
  if (started.side === null) {
    battle.field = [...battle.field, state];
    return;
  }
  const side = sideOf(battle, started.side);
  if (kind === "status") activeDraftOf(side).status = state;
  else if (kind === "side") side.conditions = [...side.conditions, state];
  else side.stint.conditions = [...side.stint.conditions, state];
}

type Change = (state: ConditionState) => ConditionState | null;

export function changeCondition(battle: BattleDraft, seat: Side | null, id: string, change: Change): void {
  if (seat === null) {
    battle.field = changedIn(battle.field, id, change);
    return;
  }
  const side = sideOf(battle, seat);
  const creature = activeDraftOf(side);
  if (creature.status?.id === id) creature.status = change(creature.status);
  side.stint.conditions = changedIn(side.stint.conditions, id, change);
  side.conditions = changedIn(side.conditions, id, change);
}

function changedIn(all: readonly ConditionState[], id: string, change: Change): readonly ConditionState[] {
  const index = all.findIndex((state) => state.id === id);
  const state = index < 0 ? undefined : all[index];
  if (state === undefined) return all;
  const changed = change(state);
  return changed ? all.with(index, changed) : all.toSpliced(index, 1);
}

/** A second change in one turn is not counted, since it would betray an ability such as Early Bird. */
export function updated(
  state: ConditionState,
  count: number,
  until: number | null,
  turn: number,
): ConditionState {
  const { id, since, move, by, from } = state;
  const changedOn = count === state.count ? state.changedOn : turn;
  const changes = state.changes + Number(changedOn !== state.changedOn);
  return { id, count, changes, changedOn, since, until, move, by, from };
}

export function cureBench({ team, active }: SideDraft): void {
  for (const [index, creature] of team.entries()) {
    if (index === active || creature.status === null) continue;
    const cured = copyCreature(creature);
    cured.status = null;
    team[index] = cured;
  }
}
