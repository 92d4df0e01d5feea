/** The part of the fold that records conditions. */

import type { Side } from "@turnlog/core";
import { copyCreature } from "./drafts.ts";
import type { DataOf } from "./events.ts";
import { withLast, without } from "./lists.ts";
import {
  activeAt,
  type BattleDraft,
  type ConditionState,
  creatureDraftAt,
  NEVER,
  positionOf,
  type SideDraft,
  sideOf,
} from "./state.ts";

export function startCondition(battle: BattleDraft, started: DataOf<"ConditionStarted">): void {
  const { condition: id, kind, count, until, move, by, from, byPosition = 0, position = 0 } = started;
  const state = {
    id,
    count,
    changes: 0,
    changedOn: NEVER,
    since: battle.turn,
    until,
    move,
    by,
    from,
    byPosition,
    position: kind === "side" ? position : 0,
  };
  if (started.side === null) {
    battle.field = withLast(battle.field, state);
    return;
  }
  const side = sideOf(battle, started.side);
  const creature = creatureDraftAt(side, position);
  const active = activeAt(side, position);
  if (kind === "status") creature.status = state;
  else if (kind === "side") side.conditions = withLast(side.conditions, state);
  else if (kind === "lasting") creature.lasting = withLast(creature.lasting, state);
  else active.conditions = withLast(active.conditions, state);
}

type Change = (state: ConditionState) => ConditionState | null;

export function changeCondition(
  battle: BattleDraft,
  seat: Side | null,
  position: number | undefined,
  id: string,
  change: Change,
): void {
  if (seat === null) {
    battle.field = changedIn(battle.field, id, change);
    return;
  }
  const side = sideOf(battle, seat);
  const creature = creatureDraftAt(side, position);
  const active = activeAt(side, position);
  if (creature.status?.id === id) creature.status = change(creature.status);
  creature.lasting = changedIn(creature.lasting, id, change);
  active.conditions = changedIn(active.conditions, id, change);
  side.conditions = changedIn(side.conditions, id, change, position);
}

function changedIn(
  all: readonly ConditionState[],
  id: string,
  change: Change,
  position = 0,
): readonly ConditionState[] {
  for (let index = 0; index < all.length; index++) {
    const state = all[index];
    if (state === undefined || state.id !== id || state.position !== position) continue;
    const changed = change(state);
    return changed ? all.with(index, changed) : without(all, state);
  }
  return all;
}

/** A second change in one turn is not counted, since it would betray an ability such as Early Bird. */
export function updated(
  state: ConditionState,
  count: number,
  until: number | null,
  turn: number,
): ConditionState {
  const { id, since, move, by, from, byPosition, position } = state;
  const changedOn = count === state.count ? state.changedOn : turn;
  const changes = state.changes + Number(changedOn !== state.changedOn);
  return { id, count, changes, changedOn, since, until, move, by, from, byPosition, position };
}

export function cureBench(side: SideDraft): void {
  for (const [index, creature] of side.team.entries()) {
    if (creature.status === null || positionOf(side, index) >= 0) continue;
    const cured = copyCreature(creature);
    cured.status = null;
    side.team[index] = cured;
  }
}

export function swapSides({ player, opponent }: BattleDraft, ids: readonly string[]): void {
  const after = (own: SideDraft, other: SideDraft): ConditionState[] => [
    ...own.conditions.filter(({ id }) => !ids.includes(id)),
    ...other.conditions.filter(({ id }) => ids.includes(id)),
  ];
  [player.conditions, opponent.conditions] = [after(player, opponent), after(opponent, player)];
}
