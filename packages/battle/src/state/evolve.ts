/** The fold. It only records: no dice, no formulas and no content. */

import type { Side } from "@turnlog/core";
import { draftOf, withStage } from "./drafts.ts";
import type { BattleEvent, DataOf, Source } from "./events.ts";
import { changeCondition, cureBench, startCondition, swapSides, updated } from "./evolve-conditions.ts";
import { changeForm, changeStats, replaceMove, transform } from "./evolve-forms.ts";
import { unmask } from "./evolve-guises.ts";
import { dealDamage, heal, revive, useMedicine } from "./evolve-hp.ts";
import { faint, pick, requestSwitch, switchIn } from "./evolve-positions.ts";
import { placeOf } from "./lists.ts";
import {
  type ActiveDraft,
  activeAt,
  type Battle,
  type BattleDraft,
  type CreatureDraft,
  creatureAt,
  creatureDraftAt,
  type Intent,
  REVEALED,
  SHOWN,
  SHOWN_UNHURT,
  type SideDraft,
  sideOf,
  wasJustHit,
} from "./state.ts";

export function evolveBattle(battle: Battle, event: BattleEvent): Battle {
  if (battle.result !== null) return battle;
  const draft = draftOf(battle);
  record(draft, event);
  return draft;
}

/** The commonest events come first. */
export function record(battle: BattleDraft, event: BattleEvent): void {
  switch (event.type) {
    case "MoveChosen": {
      const { side, position, move, target = 0, gimmick = null } = event.data;
      const active = activeIn(battle, side, position);
      if (active.request === null) break;
      choose(active, move);
      active.target = target;
      active.gimmick = gimmick;
      break;
    }
    case "MoveUsed":
      useMove(sideOf(battle, event.data.side), event.data, battle.lastMove);
      battle.lastMove = event.data.move;
      break;
    case "DamageDealt":
      dealDamage(sideOf(battle, event.data.target), event.data, battle.turn);
      break;
    case "TurnStarted":
      battle.turn = event.data.turn;
      battle.turnIsOver = false;
      battle.entries = 0;
      askForActions(battle.player);
      askForActions(battle.opponent);
      break;
    case "SwitchChosen":
      choose(activeIn(battle, event.data.side, event.data.position), event.data.index);
      break;
    case "SwitchedIn":
      switchIn(battle, event.data);
      break;
    case "StageChanged": {
      const { side, position, stat, stage, by } = event.data;
      const active = activeIn(battle, side, position);
      active.stages = withStage(active.stages, stat, stage);
      // What happens as the leads come in counts for the first turn.
      if (by > 0) active.raisedOn = battle.turn || 1;
      if (by < 0) active.loweredOn = battle.turn || 1;
      break;
    }
    case "ConditionStarted":
      startCondition(battle, event.data);
      break;
    case "ConditionChanged": {
      const { side, position, condition, count, until } = event.data;
      recount(battle, side, position, condition, count, until);
      break;
    }
    case "ConditionEnded":
      changeCondition(battle, event.data.side, event.data.position, event.data.condition, () => null);
      break;
    case "EffectShown": {
      const { side, position, source } = event.data;
      show(
        creatureIn(battle, side, position),
        source,
        wasJustHit(battle, side, position) ? SHOWN : SHOWN_UNHURT,
      );
      break;
    }
    case "Healed":
      heal(creatureIn(battle, event.data.side, event.data.position), event.data);
      break;
    case "MovePrevented": {
      const active = activeIn(battle, event.data.side, event.data.position);
      active.chosen = null;
      active.tries++;
      if (!event.data.excused) active.failedOn = battle.turn;
      break;
    }
    case "MoveMissed":
    case "MoveFailed":
      if (event.data.partly || (event.type === "MoveFailed" && event.data.reason === "guarded")) break;
      activeIn(battle, event.data.side, event.data.position).failedOn = battle.turn;
      break;
    case "Fainted":
      faint(sideOf(battle, event.data.side), event.data.position, battle.turn);
      break;
    case "SwitchRequested":
      requestSwitch(battle, event.data);
      break;
    case "ChoicesLimited": {
      const { side, position, moves, canSwitch, canFlee, sitsOut } = event.data;
      const active = activeIn(battle, side, position);
      active.limits = canFlee ? { moves, canSwitch, canFlee } : { moves, canSwitch };
      if (sitsOut) active.request = null;
      break;
    }
    case "ItemLost":
      loseItem(sideOf(battle, event.data.side), event.data, battle.turn);
      break;
    default:
      recordRare(battle, event);
  }
}

function recordRare(battle: BattleDraft, event: BattleEvent): void {
  const { type, data } = event;
  switch (type) {
    case "Revealed":
      show(creatureIn(battle, data.side, data.position), data.source, REVEALED);
      break;
    case "DecoyHit":
      changeCondition(battle, data.target, data.position, data.condition, (state) =>
        updated(state, data.hpLeft, state.until, battle.turn),
      );
      break;
    case "BenchCured":
      cureBench(sideOf(battle, data.side));
      break;
    case "SidesSwapped":
      swapSides(battle, data.conditions);
      break;
    case "ItemGained": {
      const creature = creatureIn(battle, data.side, data.position);
      creature.item = data.item;
      creature.shown |= SHOWN.item | REVEALED.item;
      if (data.regainedFrom) creatureIn(battle, data.regainedFrom, data.fromPosition).usedItem = null;
      break;
    }
    case "BerryEaten":
      creatureIn(battle, data.side, data.position).ateBerry = true;
      break;
    case "AbilityChanged":
      activeIn(battle, data.side, data.position).ability = data.ability;
      break;
    case "TypesChanged":
      activeIn(battle, data.side, data.position).types = data.types;
      break;
    case "PpLost": {
      const creature = creatureIn(battle, data.side, data.position);
      const slot = creature.member.build.moves.indexOf(data.move);
      if (slot >= 0) creature.pp = withPp(creature.pp, slot, data.pp);
      break;
    }
    case "PpRestored":
      creatureIn(battle, data.side, data.position).pp = data.pp;
      break;
    case "HasteChanged":
      activeIn(battle, data.side, data.position).haste = data.haste;
      break;
    case "CreaturePicked":
      pick(battle, data);
      break;
    case "PositionsSwapped": {
      const side = sideOf(battle, data.side);
      side.order = [
        ...side.order.slice(0, side.actives.length).reverse(),
        ...side.order.slice(side.actives.length),
      ];
      side.actives.reverse();
      break;
    }
    case "Unmasked":
      unmask(sideOf(battle, data.side), data.position);
      break;
    case "Terastallized": {
      const side = sideOf(battle, data.side);
      creatureDraftAt(side, data.position).tera = { type: data.type, spent: [] };
      activeAt(side, data.position).gimmick = null;
      side.gimmicksUsed = [...side.gimmicksUsed, "terastallize"];
      break;
    }
    case "TypeBoostSpent": {
      const creature = creatureIn(battle, data.side, data.position);
      creature.tera &&= { type: creature.tera.type, spent: [...creature.tera.spent, data.type] };
      break;
    }
    case "FormChanged":
      changeForm(sideOf(battle, data.side), data);
      break;
    case "Transformed":
      transform(sideOf(battle, data.side), data);
      break;
    case "StatsChanged":
      changeStats(creatureIn(battle, data.side, data.position), data.stats);
      break;
    case "MoveReplaced":
      replaceMove(creatureIn(battle, data.side, data.position), data);
      break;
    case "Revived":
      revive(sideOf(battle, data.side), data);
      break;
    case "MedicineChosen":
      choose(activeIn(battle, data.side, data.position), {
        kind: "medicine",
        item: data.item,
        index: data.index,
      });
      break;
    case "BallChosen":
      choose(activeIn(battle, data.side, data.position), { kind: "ball", item: data.item });
      break;
    case "FleeChosen":
      choose(activeIn(battle, data.side, data.position), { kind: "flee" });
      break;
    case "MedicineUsed":
      useMedicine(sideOf(battle, data.side), data);
      takeFromBag(sideOf(battle, data.side), data);
      break;
    case "BallThrown":
      takeFromBag(sideOf(battle, data.side), data);
      break;
    case "FleeTried":
      activeIn(battle, data.side, data.position).chosen = null;
      sideOf(battle, data.side).fleeTries++;
      break;
    case "BattleEnded":
      battle.result = data.winner ?? "draw";
      for (const side of [battle.player, battle.opponent]) {
        side.picksLeft = 0;
        for (const active of side.actives) active.request = null;
      }
      break;
  }
}

function recount(
  battle: BattleDraft,
  side: Side | null,
  position: number | undefined,
  id: string,
  count: number,
  until: number | null,
): void {
  changeCondition(battle, side, position, id, (state) => updated(state, count, until, battle.turn));
}

function activeIn(battle: BattleDraft, side: Side, position: number | undefined): ActiveDraft {
  return activeAt(sideOf(battle, side), position);
}

function creatureIn(battle: BattleDraft, side: Side, position: number | undefined): CreatureDraft {
  return creatureDraftAt(sideOf(battle, side), position);
}

/** A position that nobody was left to fill is asked for nothing. */
function askForActions(side: SideDraft): void {
  const { actives } = side;
  for (let position = 0; position < actives.length; position++) {
    const active = activeAt(side, position);
    active.request = actives.length > 1 && creatureAt(side, position).hp === 0 ? null : "action";
    active.limits = null;
    active.chosen = null;
    active.gimmick = null;
    active.haste = 0;
  }
}

function choose(active: ActiveDraft, chosen: Intent): void {
  if (active.request === null) return;
  active.request = null;
  active.chosen = chosen;
}

function useMove(side: SideDraft, used: DataOf<"MoveUsed">, previous: string | null): void {
  const { position, move, pp, called, target = 0 } = used;
  const active = activeAt(side, position);
  const creature = creatureDraftAt(side, position);
  const slot = placeOf(creature.member.build.moves, move);
  if (pp !== null && slot >= 0) creature.pp = withPp(creature.pp, slot, pp);
  // A move that goes on, or is repeated, is aimed where it was first, and not where it was drawn to. Nor
  // does it change the aim to send another's move back, or join in with it.
  if (called ? move !== previous : pp !== null) active.lastTarget = (!called && active.target) || target;
  active.lastCalled = called ? move : null;
  if (called) return;
  const bit = slot < 0 ? 0 : 1 << slot;
  creature.shown |= bit;
  active.chosen = null;
  active.lastMove = move;
  active.movesUsed |= bit;
  active.tries++;
}

function withPp(all: readonly number[], slot: number, pp: number): number[] {
  const changed = all.slice();
  changed[slot] = pp;
  return changed;
}

function loseItem(side: SideDraft, { position, item, how }: DataOf<"ItemLost">, turn: number): void {
  const creature = creatureDraftAt(side, position);
  creature.item = null;
  creature.shown |= SHOWN.item | REVEALED.item;
  if (how === "taken") return;
  creature.usedItem = item;
  activeAt(side, position).usedItemOn = turn;
}

function show(creature: CreatureDraft, { kind, id }: Source, how: Record<keyof typeof SHOWN, number>): void {
  const { ability, moves } = creature.member.build;
  if (kind === "item") creature.shown |= SHOWN.item | how.item;
  else if (kind === "ability" && id === ability) creature.shown |= SHOWN.ability | how.ability;
  else if (kind === "move" && moves.includes(id)) creature.shown |= 1 << moves.indexOf(id);
}

function takeFromBag(side: SideDraft, { position, item: used }: DataOf<"MedicineUsed" | "BallThrown">): void {
  activeAt(side, position).chosen = null;
  side.bag = side.bag.map(({ item, count }) => ({
    item,
    count: item === used ? Math.max(0, count - 1) : count,
  }));
}
