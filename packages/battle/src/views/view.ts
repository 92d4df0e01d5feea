/** The one place that decides what a player may know. Prompts, bots and remote clients get nothing else. */
import type { Side } from "@turnlog/core";
import { STAGES, type StagedStat } from "../content/words.ts";
import { choicesOf } from "../engine/choices.ts";
import type { Rulebook } from "../engine/rules.ts";
import { TRAIT } from "../engine/traits.ts";
import {
  activeOf,
  type Battle,
  type ConditionState,
  type Creature,
  type SideState,
  type Stint,
} from "../state/state.ts";
import { hpLastSeen, isKnown, turnsAddedUnseen } from "./discretion.ts";
import type { BattleView, ConditionView, CreatureView, SeatView, SideView } from "./seat-view.ts";

/** Who is looking: one seat, somebody who sees only what both have shown, or somebody who sees all. */
export type Viewer = Side | "spectator" | "everything";

const HP_SCALE = 100;

/** Rounded up, but full only when it is. */
export function hpInHundredths(hp: number, maxHp: number): number {
  return hp < maxHp ? Math.min(HP_SCALE - 1, Math.ceil((HP_SCALE * hp) / maxHp)) : HP_SCALE;
}

export function seatView(battle: Battle, seat: Side, rules: Rulebook): SeatView {
  const { turn, phase, weather, terrain, field, lastMove, sides } = viewOf(battle, seat, rules);
  const choices = choicesOf(battle, seat, rules);
  return { seat, choices, turn, phase, weather, terrain, field, lastMove, sides };
}

export function viewOf(battle: Battle, viewer: Viewer, rules: Rulebook): BattleView {
  const onField = (kind: string): string | null =>
    battle.field.find(({ id }) => rules.condition(id).data.kind === kind)?.id ?? null;
  const phase = phaseOf(battle);
  const lens = (seat: Side | null): Lens => ({
    battle,
    rules,
    viewer,
    isOwn: viewer === "everything" || viewer === seat,
    seesDice: viewer === "everything",
    isMidTurn: phase === "mid-turn",
  });
  return {
    turn: battle.turn,
    phase,
    weather: onField("weather"),
    terrain: onField("terrain"),
    field: conditionViews(battle.field, lens(null)),
    lastMove: battle.lastMove,
    sides: {
      player: sideView(battle.player, lens("player")),
      opponent: sideView(battle.opponent, lens("opponent")),
    },
  };
}

interface Lens {
  readonly battle: Battle;
  readonly rules: Rulebook;
  readonly viewer: Viewer;
  readonly isOwn: boolean;
  /** Even a creature's own trainer does not know how long it will sleep. */
  readonly seesDice: boolean;
  readonly isMidTurn: boolean;
}

function phaseOf(battle: Battle): BattleView["phase"] {
  if (battle.result !== null) return "over";
  if (battle.turnIsOver) return "replacements";
  return battle.player.stint.isLeaving || battle.opponent.stint.isLeaving ? "mid-turn" : "actions";
}

function sideView(side: SideState, lens: Lens): SideView {
  const { team, stint, chosen } = side;
  const places = lens.isOwn
    ? team.map((_, index) => index)
    : side.seen.length > 0
      ? side.seen
      : [side.active];
  const yetToMove = lens.isMidTurn && typeof chosen === "string";
  return {
    trainer: side.trainer,
    isWild: side.isWild,
    bag: lens.isOwn ? side.bag.map(({ item, count }) => ({ item, count })) : [],
    fleeTries: side.fleeTries,
    active: places.indexOf(side.active),
    team: places
      .map((index) => team[index])
      .filter((creature) => creature !== undefined)
      .map((creature) => creatureView(creature, creature === activeOf(side) ? stint : undefined, lens)),
    unseen: team.length - places.length,
    conditions: conditionViews(side.conditions, lens),
    recent: {
      lastMove: stint.lastMove,
      movesUsed: activeOf(side)
        .member.build.moves.filter((_, slot) => stint.movesUsed & (1 << slot))
        .sort(),
      tries: stint.tries,
      enteredOn: stint.enteredOn,
      failedOn: stint.failedOn,
      borrowedAbility: stint.ability,
      isLeaving: stint.isLeaving,
      passing: stint.passing,
    },
    faintedOn: side.faintedOn,
    yetToMove,
    pendingMove: yetToMove && lens.isOwn ? chosen : null,
  };
}

function creatureView(creature: Creature, stint: Stint | undefined, lens: Lens): CreatureView {
  const { member, hp, status, shown } = creature;
  const { build, stats } = member;
  const { content } = lens.rules;
  const itemKnown = lens.isOwn || isKnown(creature, "item", content);
  const abilityKnown = lens.isOwn || isKnown(creature, "ability", content);
  const moves = build.moves
    .map((id, slot) => ({ id, pp: creature.pp[slot] ?? 0, maxPp: member.pp[slot] ?? 0 }))
    .filter((_, slot) => lens.isOwn || shown & (1 << slot));
  const stages: Partial<Record<StagedStat, number>> = {};
  if (stint) for (const stat of STAGES) if (stint.stages[stat]) stages[stat] = stint.stages[stat];
  return {
    name: build.name,
    species: build.species,
    level: build.level,
    gender: build.gender,
    types: [...(stint?.types ?? lens.rules.species(build.species).data.types)],
    hp: lens.isOwn ? hp : hpInHundredths(hpLastSeen(creature, content), stats.hp),
    maxHp: lens.isOwn ? stats.hp : HP_SCALE,
    item: itemKnown ? creature.item : null,
    ability: stint?.ability ?? (abilityKnown ? build.ability : null),
    itemKnown,
    usedItem: creature.usedItem,
    ateBerry: creature.ateBerry,
    status: status?.id ?? null,
    stages,
    conditions: conditionViews([...(status ? [status] : []), ...(stint?.conditions ?? [])], lens),
    // The order of the other side's moves is its own business.
    moves: lens.isOwn ? moves : moves.sort((a, b) => (a.id < b.id ? -1 : 1)),
    stats: lens.isOwn ? { ...stats } : null,
    friendship: lens.isOwn ? build.friendship : null,
  };
}

function conditionViews(states: readonly ConditionState[], lens: Lens): ConditionView[] {
  if (states.length === 0) return [];
  const { rules, isOwn, seesDice } = lens;
  return states.flatMap((state) => {
    const { id, by, count, changes, move } = state;
    const { traits, data, count: start } = rules.condition(id);
    if (traits & TRAIT.secret && !isOwn) return [];
    const showsCount = seesDice || (data.count_from ? isOwn : start.least === start.most);
    return { id, by, count: showsCount ? count : null, changes, turnsLeft: turnsLeftOf(state, lens), move };
  });
}

function turnsLeftOf(state: ConditionState, { battle, rules, viewer, seesDice }: Lens): number | null {
  const { turns } = rules.condition(state.id);
  if (state.until === null || (!seesDice && turns?.least !== turns?.most)) return null;
  const left = state.until - battle.turn + Number(!battle.turnIsOver);
  if (seesDice || viewer === state.by || turns === undefined) return left;
  // It seems to have its usual length, until it has outlasted that.
  const seemingly = left - turnsAddedUnseen(state, turns.most, battle, rules.content);
  return seemingly > 0 ? seemingly : left;
}
