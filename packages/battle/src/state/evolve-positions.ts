/** The part of the fold that records who stands where. */

import { copyCreature, newActive } from "./drafts.ts";
import type { DataOf } from "./events.ts";
import { comeToRest } from "./evolve-forms.ts";
import { dropGuise, putOnGuise } from "./evolve-guises.ts";
import { withLast } from "./lists.ts";
import {
  activeAt,
  type BattleDraft,
  creatureDraftAt,
  NO_STAGES,
  NONE,
  type SideDraft,
  sideOf,
} from "./state.ts";

export function pick(battle: BattleDraft, { side: seat, index }: DataOf<"CreaturePicked">): void {
  const side = sideOf(battle, seat);
  if (side.picksLeft === 0 || side.team[index] === undefined || side.order.includes(index)) return;
  side.order = withLast(side.order, index);
  side.picksLeft--;
  if (side.picksLeft > 0) return;
  const bringsAll = (battle.format?.picks ?? 0) >= side.team.filter(({ hp }) => hp > 0).length;
  if (bringsAll) side.order = [...new Set([...side.order, ...side.team.keys()])];
}

export function requestSwitch(battle: BattleDraft, requested: DataOf<"SwitchRequested">): void {
  const { side, position, passing, reviving, turnIsOver } = requested;
  const active = activeAt(sideOf(battle, side), position);
  active.request = reviving ? "revival" : "replacement";
  active.pause = reviving ? "reviving" : passing ? "passing" : "leaving";
  active.chosen = null;
  battle.turnIsOver = turnIsOver;
}

export function switchIn(battle: BattleDraft, switched: DataOf<"SwitchedIn">): void {
  const { index, kept, disguise } = switched;
  const side = sideOf(battle, switched.side);
  const position = Math.min(switched.position ?? 0, side.actives.length - 1);
  const leaving = activeAt(side, position);
  if (side.team[index] === undefined) return;
  leave(side, position);
  const active = newActive(index, battle.turn);
  if (kept !== null) {
    active.stages = leaving.stages;
    active.conditions = leaving.conditions.filter(({ id }) => kept.includes(id));
  }
  side.actives[position] = active;
  const incoming = copyCreature(creatureDraftAt(side, position));
  incoming.lastHealed = 0;
  side.team[index] = incoming;
  side.order = withAt(side.order, position, index);
  if (disguise !== undefined || side.impressions[index]) putOnGuise(side, position, disguise ?? index);
  else if (!side.seen.includes(index)) side.seen = withLast(side.seen, index);
  battle.entries++;
}

/** It trades places with whoever is there. */
function withAt(order: readonly number[], position: number, index: number): readonly number[] {
  const from = order.indexOf(index);
  const other = order[position];
  if (from < 0 || from === position || other === undefined) return order;
  const traded = order.slice();
  traded[from] = other;
  traded[position] = index;
  return traded;
}

function leave(side: SideDraft, position: number | undefined): void {
  const creature = creatureDraftAt(side, position);
  if (creature.resting !== null) comeToRest(creature);
  if (activeAt(side, position).guise !== null) dropGuise(side, position);
}

export function faint(side: SideDraft, position: number | undefined, turn: number): void {
  const creature = creatureDraftAt(side, position);
  creature.hp = 0;
  creature.status = null;
  creature.tera = null;
  leave(side, position);
  const active = activeAt(side, position);
  active.stages = NO_STAGES;
  active.conditions = NONE;
  active.chosen = null;
  side.faints++;
  if (side.faintedOn !== turn) side.faintedEarlierOn = side.faintedOn;
  side.faintedOn = turn;
}
