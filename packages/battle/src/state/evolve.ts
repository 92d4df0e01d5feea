/** The fold. It only records: no dice, no formulas and no content. */
import type { Side } from "@turnlog/core";
import type { BattleEvent, DataOf, Source } from "./events.ts";
import { changeCondition, cureBench, startCondition, updated } from "./evolve-conditions.ts";
import {
  activeDraftOf,
  type Battle,
  type BattleDraft,
  type CreatureDraft,
  copyCreature,
  draftOf,
  type Intent,
  NO_STAGES,
  newStint,
  REVEALED,
  SHOWN,
  SHOWN_UNHURT,
  type SideDraft,
  sideOf,
  wasJustHit,
  withStage,
} from "./state.ts";

export function evolveBattle(battle: Battle, event: BattleEvent): Battle {
  if (battle.result !== null) return battle;
  const draft = draftOf(battle);
  record(draft, event);
  return draft;
}

export function record(battle: BattleDraft, event: BattleEvent): void {
  switch (event.type) {
    case "MoveChosen":
      choose(sideOf(battle, event.data.side), event.data.move);
      break;
    case "MoveUsed":
      battle.lastMove = event.data.move;
      useMove(sideOf(battle, event.data.side), event.data);
      break;
    case "DamageDealt":
      dealDamage(sideOf(battle, event.data.target), event.data, battle.turn);
      break;
    case "TurnStarted":
      startTurn(battle, event.data.turn);
      break;
    case "SwitchChosen":
      choose(sideOf(battle, event.data.side), event.data.index);
      break;
    case "SwitchedIn":
      switchIn(battle, event.data);
      break;
    case "StageChanged": {
      const { stint } = sideOf(battle, event.data.side);
      stint.stages = withStage(stint.stages, event.data.stat, event.data.stage);
      break;
    }
    case "ConditionStarted":
      startCondition(battle, event.data);
      break;
    case "ConditionChanged": {
      const { side, condition, count, until } = event.data;
      changeCondition(battle, side, condition, (state) => updated(state, count, until, battle.turn));
      break;
    }
    case "ConditionEnded":
      changeCondition(battle, event.data.side, event.data.condition, () => null);
      break;
    case "EffectShown": {
      const { side, source } = event.data;
      show(activeIn(battle, side), source, wasJustHit(battle, side) ? SHOWN : SHOWN_UNHURT);
      break;
    }
    case "Revealed":
      show(activeIn(battle, event.data.side), event.data.source, REVEALED);
      break;
    case "Healed":
      heal(activeIn(battle, event.data.side), event.data);
      break;
    case "MovePrevented": {
      const side = sideOf(battle, event.data.side);
      side.chosen = null;
      side.stint.tries++;
      if (!event.data.excused) side.stint.failedOn = battle.turn;
      break;
    }
    case "MoveMissed":
    case "MoveFailed":
      if (event.type === "MoveFailed" && event.data.reason === "guarded") return;
      sideOf(battle, event.data.side).stint.failedOn = battle.turn;
      break;
    case "Fainted":
      faint(sideOf(battle, event.data.side), battle.turn);
      break;
    case "SwitchRequested": {
      const side = sideOf(battle, event.data.side);
      side.request = "replacement";
      side.chosen = null;
      side.stint.isLeaving = true;
      side.stint.passing = event.data.passing;
      battle.turnIsOver = event.data.turnIsOver;
      break;
    }
    case "ChoicesLimited":
      sideOf(battle, event.data.side).limits = limitsIn(event.data);
      break;
    case "DecoyHit": {
      const { target, condition, hpLeft } = event.data;
      changeCondition(battle, target, condition, (state) => updated(state, hpLeft, state.until, battle.turn));
      break;
    }
    case "BenchCured":
      cureBench(sideOf(battle, event.data.side));
      break;
    case "ItemLost":
      loseItem(sideOf(battle, event.data.side), event.data, battle.turn);
      break;
    case "ItemGained": {
      const creature = activeIn(battle, event.data.side);
      creature.item = event.data.item;
      creature.shown |= SHOWN.item | REVEALED.item;
      if (event.data.regainedFrom) activeIn(battle, event.data.regainedFrom).usedItem = null;
      break;
    }
    case "BerryEaten":
      activeIn(battle, event.data.side).ateBerry = true;
      break;
    case "AbilityChanged":
      sideOf(battle, event.data.side).stint.ability = event.data.ability;
      break;
    case "TypesChanged":
      sideOf(battle, event.data.side).stint.types = event.data.types;
      break;
    case "PpLost":
      setPp(activeIn(battle, event.data.side), event.data.move, event.data.pp);
      break;
    case "MedicineChosen":
      choose(sideOf(battle, event.data.side), {
        kind: "medicine",
        item: event.data.item,
        index: event.data.index,
      });
      break;
    case "BallChosen":
      choose(sideOf(battle, event.data.side), { kind: "ball", item: event.data.item });
      break;
    case "FleeChosen":
      choose(sideOf(battle, event.data.side), { kind: "flee" });
      break;
    case "MedicineUsed":
      useMedicine(sideOf(battle, event.data.side), event.data);
      break;
    case "BallThrown":
      takeFromBag(sideOf(battle, event.data.side), event.data.item);
      break;
    case "FleeTried": {
      const side = sideOf(battle, event.data.side);
      side.chosen = null;
      side.fleeTries++;
      break;
    }
    case "BattleEnded":
      battle.result = event.data.winner ?? "draw";
      battle.player.request = null;
      battle.opponent.request = null;
      break;
    case "BattleStarted":
      break;
  }
}

function activeIn(battle: BattleDraft, side: Side): CreatureDraft {
  return activeDraftOf(sideOf(battle, side));
}

function startTurn(battle: BattleDraft, turn: number): void {
  battle.turn = turn;
  battle.turnIsOver = false;
  battle.entries = 0;
  askForAction(battle.player);
  askForAction(battle.opponent);
}

function askForAction(side: SideDraft): void {
  side.request = "action";
  side.limits = null;
  side.chosen = null;
}

function choose(side: SideDraft, chosen: Intent): void {
  if (side.request === null) return;
  side.request = null;
  side.chosen = chosen;
}

function useMove(side: SideDraft, { move, pp, called }: DataOf<"MoveUsed">): void {
  if (called) return;
  const { stint } = side;
  const creature = activeDraftOf(side);
  const slot = creature.member.build.moves.indexOf(move);
  const bit = slot < 0 ? 0 : 1 << slot;
  creature.shown |= bit;
  if (pp !== null && slot >= 0) creature.pp = withPp(creature.pp, slot, pp);
  side.chosen = null;
  stint.lastMove = move;
  stint.movesUsed |= bit;
  stint.tries++;
}

function setPp(creature: CreatureDraft, move: string, pp: number): void {
  const slot = creature.member.build.moves.indexOf(move);
  if (slot >= 0) creature.pp = withPp(creature.pp, slot, pp);
}

function withPp(all: readonly number[], slot: number, pp: number): number[] {
  const changed = all.slice();
  changed[slot] = pp;
  return changed;
}

function setHp(creature: CreatureDraft, hp: number): void {
  creature.hp = Math.min(hp, creature.member.stats.hp);
  creature.lastHealed = 0;
}

function heal(creature: CreatureDraft, { source: { kind }, amount, hpLeft }: DataOf<"Healed">): void {
  setHp(creature, hpLeft);
  if (kind === "ability" || kind === "item") creature.lastHealed = amount;
}

function dealDamage(
  side: SideDraft,
  { source, damage, hpLeft, hit }: DataOf<"DamageDealt">,
  turn: number,
): void {
  const { stint } = side;
  setHp(activeDraftOf(side), hpLeft);
  if (damage > 0 && source.kind !== "cost") stint.hurtOn = turn;
  if (hit === null) return;
  stint.hitOn = turn;
  stint.hitBy = hit.category;
  stint.hitFor = damage;
}

function switchIn(battle: BattleDraft, { side: seat, index, kept }: DataOf<"SwitchedIn">): void {
  const side = sideOf(battle, seat);
  const incoming = side.team[index];
  if (incoming === undefined) return;
  const stint = newStint(battle.turn);
  if (kept !== null) {
    stint.stages = side.stint.stages;
    stint.conditions = side.stint.conditions.filter(({ id }) => kept.includes(id));
  }
  side.team[index] = copyCreature(incoming);
  side.active = index;
  activeDraftOf(side).lastHealed = 0;
  side.stint = stint;
  side.chosen = null;
  if (!side.seen.includes(index)) side.seen = [...side.seen, index];
  battle.entries++;
}

function faint(side: SideDraft, turn: number): void {
  const creature = activeDraftOf(side);
  creature.hp = 0;
  creature.status = null;
  side.stint.stages = NO_STAGES;
  side.stint.conditions = [];
  side.faintedOn = turn;
  side.chosen = null;
}

function loseItem(side: SideDraft, { item, how }: DataOf<"ItemLost">, turn: number): void {
  const creature = activeDraftOf(side);
  creature.item = null;
  creature.shown |= SHOWN.item | REVEALED.item;
  if (how === "taken") return;
  creature.usedItem = item;
  side.stint.usedItemOn = turn;
}

function show(creature: CreatureDraft, { kind, id }: Source, how: Record<keyof typeof SHOWN, number>): void {
  const { ability, moves } = creature.member.build;
  if (kind === "item" || (kind === "ability" && id === ability)) creature.shown |= SHOWN[kind] | how[kind];
  else if (kind === "move" && moves.includes(id)) creature.shown |= 1 << moves.indexOf(id);
}

function useMedicine(side: SideDraft, { item, index, health }: DataOf<"MedicineUsed">): void {
  const patient = side.team[index];
  if (patient === undefined) return;
  const treated = index === side.active ? activeDraftOf(side) : copyCreature(patient);
  setHp(treated, health.hp);
  treated.pp = health.pp;
  if (health.status === null) treated.status = null;
  side.team[index] = treated;
  takeFromBag(side, item);
}

function takeFromBag(side: SideDraft, used: string): void {
  side.chosen = null;
  side.bag = side.bag.map(({ item, count }) => ({
    item,
    count: item === used ? Math.max(0, count - 1) : count,
  }));
}

function limitsIn({ moves, canSwitch, canFlee }: DataOf<"ChoicesLimited">): SideDraft["limits"] {
  return canFlee ? { moves, canSwitch, canFlee } : { moves, canSwitch };
}
