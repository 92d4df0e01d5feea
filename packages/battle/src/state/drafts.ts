/**
 * Making the objects of a battle, and copying them for a draft. Copies are written out key by key: in Node 20 a spread
 * of a spread gets a new hidden class each time, which makes every later access slow.
 */

import type { StagedStat } from "@turnlog/battle-content";
import { otherSide, type Side } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import type { Build, DataOf, Format, Lineup, Member } from "./events.ts";
import {
  type Active,
  type ActiveDraft,
  type Battle,
  type BattleDraft,
  type ConditionState,
  type Creature,
  type CreatureDraft,
  NEVER,
  NO_STAGES,
  NONE,
  type SideDraft,
  type SideState,
  type Stages,
} from "./state.ts";

export function newBattle({ player, opponent, format }: DataOf<"BattleStarted">): BattleDraft {
  return {
    format: format ?? null,
    turn: 0,
    turnIsOver: true,
    entries: 0,
    player: newSide(player, "player", format),
    opponent: newSide(opponent, "opponent", format),
    field: format?.conditions?.map((id) => newCondition(id, 1, "player")) ?? NONE,
    lastMove: null,
    result: null,
  };
}

function newSide({ trainer, team, bag, wild = false }: Lineup, seat: Side, format?: Format): SideDraft {
  const creatures = team.map((member) => arriving(member, seat));
  const order = creatures.map((_, index) => index);
  const able = order.filter((index) => creatures[index]?.hp !== 0);
  const leads = able.slice(0, Math.min(format?.actives ?? 1, format?.picks ?? able.length));
  // Where all are brought, only the leads are picked.
  const picks = format?.picks === undefined ? 0 : format.picks < able.length ? format.picks : leads.length;
  return {
    trainer,
    isWild: wild,
    bag: bag ?? NONE,
    fleeTries: 0,
    team: creatures,
    actives: (leads.length > 0 ? leads : [0]).map((index) => newActive(index, 0)),
    order: picks > 0 ? NONE : order,
    picksLeft: picks,
    gimmicksUsed: NONE,
    conditions: NONE,
    seen: NONE,
    impressions: NONE,
    faints: 0,
    faintedOn: NEVER,
    faintedEarlierOn: NEVER,
  };
}

function arriving(member: Member, seat: Side): CreatureDraft {
  const creature = newCreature(member);
  if (member.health === undefined) return creature;
  const { hp, status, pp } = member.health;
  creature.hp = Math.min(hp, creature.hp);
  creature.pp = pp;
  creature.status = status && newCondition(status.condition, status.count, otherSide(seat), status.turnsLeft);
  return creature;
}

/** One that was there before the first turn. */
export function newCondition(
  id: string,
  count: number,
  by: Side,
  until: number | null = null,
): ConditionState {
  return {
    id,
    count,
    changes: 0,
    changedOn: NEVER,
    since: 0,
    until,
    move: null,
    by,
    from: 0,
    byPosition: 0,
    position: 0,
  };
}

export function newCreature(member: Member): CreatureDraft {
  const { stats, pp, build } = member;
  return {
    brought: member,
    member,
    resting: null,
    hp: stats.hp,
    status: null,
    lasting: NONE,
    pp,
    item: build.item,
    usedItem: null,
    ateBerry: false,
    timesHit: 0,
    tera: null,
    shown: 0,
    lastHealed: 0,
  };
}

export function newActive(index: number, turn: number): ActiveDraft {
  return {
    index,
    stages: NO_STAGES,
    conditions: NONE,
    types: null,
    ability: null,
    guise: null,
    lastMove: null,
    lastCalled: null,
    lastTarget: 0,
    movesUsed: 0,
    tries: 0,
    enteredOn: turn,
    hurtOn: NEVER,
    failedOn: NEVER,
    usedItemOn: NEVER,
    raisedOn: NEVER,
    loweredOn: NEVER,
    hitOn: NEVER,
    hitBy: "status",
    hitFor: 0,
    hitFrom: NONE,
    otherHit: null,
    request: null,
    limits: null,
    pause: null,
    chosen: null,
    target: 0,
    gimmick: null,
    haste: 0,
  };
}

export function draftOf(battle: Battle): BattleDraft {
  const { format, turn, turnIsOver, entries, field, lastMove, result } = battle;
  const player = copySide(battle.player);
  const opponent = copySide(battle.opponent);
  return { format, turn, turnIsOver, entries, player, opponent, field, lastMove, result };
}

function copySide(side: SideState): SideDraft {
  const team = side.team.slice();
  for (const { index } of side.actives) {
    const creature = team[index];
    if (creature !== undefined) team[index] = copyCreature(creature);
  }
  return {
    trainer: side.trainer,
    isWild: side.isWild,
    bag: side.bag,
    fleeTries: side.fleeTries,
    team,
    actives: side.actives.map(copyActive),
    order: side.order,
    picksLeft: side.picksLeft,
    gimmicksUsed: side.gimmicksUsed,
    conditions: side.conditions,
    seen: side.seen,
    impressions: side.impressions,
    faints: side.faints,
    faintedOn: side.faintedOn,
    faintedEarlierOn: side.faintedEarlierOn,
  };
}

export function copyCreature(creature: Creature): CreatureDraft {
  return {
    brought: creature.brought,
    member: creature.member,
    resting: creature.resting,
    hp: creature.hp,
    status: creature.status,
    lasting: creature.lasting,
    pp: creature.pp,
    item: creature.item,
    usedItem: creature.usedItem,
    ateBerry: creature.ateBerry,
    timesHit: creature.timesHit,
    tera: creature.tera,
    shown: creature.shown,
    lastHealed: creature.lastHealed,
  };
}

function copyActive(active: Active): ActiveDraft {
  return {
    index: active.index,
    stages: active.stages,
    conditions: active.conditions,
    types: active.types,
    ability: active.ability,
    guise: active.guise,
    lastMove: active.lastMove,
    lastCalled: active.lastCalled,
    lastTarget: active.lastTarget,
    movesUsed: active.movesUsed,
    tries: active.tries,
    enteredOn: active.enteredOn,
    hurtOn: active.hurtOn,
    failedOn: active.failedOn,
    usedItemOn: active.usedItemOn,
    raisedOn: active.raisedOn,
    loweredOn: active.loweredOn,
    hitOn: active.hitOn,
    hitBy: active.hitBy,
    hitFor: active.hitFor,
    hitFrom: active.hitFrom,
    otherHit: active.otherHit,
    request: active.request,
    limits: active.limits,
    pause: active.pause,
    chosen: active.chosen,
    target: active.target,
    gimmick: active.gimmick,
    haste: active.haste,
  };
}

export function copyBuild(build: Build): Build {
  const { name, species, level, gender, nature, friendship, ability, item, teraType } = build;
  const ivs = copyStats(build.ivs);
  const evs = copyStats(build.evs);
  const moves = build.moves.slice();
  return teraType === undefined
    ? { name, species, level, gender, nature, ivs, evs, friendship, ability, item, moves }
    : { name, species, level, gender, nature, ivs, evs, friendship, ability, item, moves, teraType };
}

export function altered(build: Build, changes: Partial<Build>): Build {
  return Object.assign(copyBuild(build), changes);
}

export function copyStats({ hp, attack, defense, special_attack, special_defense, speed }: Stats): Stats {
  return { hp, attack, defense, special_attack, special_defense, speed };
}

export function withStage(stages: Stages, stat: StagedStat, stage: number): Stages {
  const { attack, defense, special_attack, special_defense, speed, accuracy, evasion } = stages;
  const changed = { attack, defense, special_attack, special_defense, speed, accuracy, evasion };
  changed[stat] = stage;
  return changed;
}
