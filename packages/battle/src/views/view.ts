/** The one place that decides what a player may know. Prompts, bots and remote clients get nothing else. */
import type { Side } from "@turnlog/core";
import { actionChoice, choicesOf, moveChoice, switchChoice } from "../engine/choices.ts";
import type { Rulebook } from "../engine/rules.ts";
import { newActive } from "../state/drafts.ts";
import {
  type Active,
  activeAt,
  type Battle,
  choosingOn,
  creatureAt,
  isDoubles,
  isInPreview,
  isPaused,
  NONE,
  type SideState,
  sideOf,
} from "../state/state.ts";
import { conditionViews, creatureView, type Lens, type Viewer } from "./creature-view.ts";
import type { BattleView, FormatView, PositionView, RecentView, SeatView, SideView } from "./seat-view.ts";

const SINGLES: FormatView = Object.freeze({
  id: "singles",
  actives: 1,
  picks: null,
  gimmicks: Object.freeze([]),
});

export function seatView(battle: Battle, seat: Side, rules: Rulebook): SeatView {
  const { turn, format, phase, weather, terrain, field, lastMove, sides } = viewOf(battle, seat, rules);
  const choices = choicesOf(battle, seat, rules);
  const choosing = choosingIn(battle, seat);
  return { seat, choices, choosing, turn, format, phase, weather, terrain, field, lastMove, sides };
}

export function choosingIn(battle: Battle, seat: Side): number | null {
  const position = choosingOn(sideOf(battle, seat));
  return position < 0 || isInPreview(battle) ? null : position;
}

export function viewOf(battle: Battle, viewer: Viewer, rules: Rulebook, lookAt = creatureView): BattleView {
  const onField = (kind: string): string | null =>
    battle.field.find(({ id }) => rules.condition(id).kind === kind)?.id ?? null;
  const phase = phaseOf(battle);
  const lens = (seat: Side | null): Lens => ({
    battle,
    rules,
    viewer,
    isOwn: viewer === "everything" || viewer === seat,
    seesDice: viewer === "everything",
  });
  const { format } = battle;
  return {
    turn: battle.turn,
    format: format
      ? {
          id: format.id,
          actives: format.actives,
          picks: format.picks ?? null,
          gimmicks: [...(format.gimmicks ?? [])],
        }
      : SINGLES,
    phase,
    weather: onField("weather"),
    terrain: onField("terrain"),
    field: conditionViews(battle.field, lens(null)),
    lastMove: battle.lastMove,
    sides: {
      player: sideView(battle.player, lens("player"), phase, lookAt),
      opponent: sideView(battle.opponent, lens("opponent"), phase, lookAt),
    },
  };
}

function phaseOf(battle: Battle): BattleView["phase"] {
  if (battle.result !== null) return "over";
  if (isInPreview(battle)) return "preview";
  if (battle.turnIsOver) return "replacements";
  return isPaused(battle.player) || isPaused(battle.opponent) ? "mid-turn" : "actions";
}

/** An entry of a view's team: whose name it goes by, and where it stands, if anywhere. */
interface Entry {
  readonly index: number;
  position: number;
}

function entriesOf(side: SideState, { isOwn }: Lens, isPreview: boolean): Entry[] {
  const entries = isOwn
    ? side.team.map((_, index) => ({ index, position: -1 }))
    : side.seen.map((index) => ({ index, position: -1 }));
  for (const [position, active] of (isPreview ? NONE : side.actives).entries()) {
    const index = isOwn ? active.index : (active.guise?.as ?? active.index);
    const entry = entries.find((each) => each.index === index && each.position < 0);
    // There is none for a lead that has yet to come in, nor for a second creature under one name.
    if (entry === undefined) entries.push({ index, position });
    else entry.position = position;
  }
  return entries;
}

function sideView(
  side: SideState,
  lens: Lens,
  phase: BattleView["phase"],
  lookAt: typeof creatureView,
): SideView {
  const { battle, isOwn } = lens;
  const { format } = battle;
  const isPreview = isInPreview(battle);
  const entries = entriesOf(side, lens, isPreview);
  const positions = (isPreview ? NONE : side.actives).map((_, position) =>
    positionView(side, position, entries, isOwn, phase === "mid-turn"),
  );
  const [first] = positions;
  const { chosen } = activeAt(side);
  const isGone = (position: number): boolean =>
    side.actives.length > 1 && creatureAt(side, position).hp === 0 && phase === "actions";
  return {
    trainer: side.trainer,
    isWild: side.isWild,
    bag: isOwn ? side.bag.map(({ item, count }) => ({ item, count })) : [],
    fleeTries: side.fleeTries,
    active: first?.index ?? 0,
    actives: (isDoubles(battle) ? [0, 1] : [0]).map((position) =>
      isGone(position) ? null : (positions[position]?.index ?? null),
    ),
    positions,
    preview:
      format?.picks === undefined
        ? []
        : side.team.map(({ brought: { build } }) => ({
            species: build.species,
            level: build.level,
            gender: build.gender,
          })),
    brought: isOwn ? [...side.order] : [],
    gimmicksUsed: [...side.gimmicksUsed],
    faints: side.faints,
    team: entries.map(({ index, position }) => lookAt(side, index, position, lens)),
    unseen: isOwn
      ? 0
      : Math.max(0, Math.min(side.team.length, format?.picks ?? side.team.length) - entries.length),
    conditions: conditionViews(side.conditions, lens),
    recent: recentOf(first ?? positionView({ ...side, actives: [newActive(0, 0)] }, 0, [], false, false)),
    faintedOn: side.faintedOn,
    yetToMove: first?.yetToMove ?? false,
    pendingMove: first?.yetToMove && isOwn && typeof chosen === "string" ? chosen : null,
  };
}

function positionView(
  side: SideState,
  position: number,
  entries: readonly Entry[],
  isOwn: boolean,
  isMidTurn: boolean,
): PositionView {
  const active = activeAt(side, position);
  const { member, resting } = creatureAt(side, position);
  const { guise, pause } = active;
  return {
    lastMove: active.lastMove,
    movesUsed: member.build.moves.filter((_, slot) => active.movesUsed & (1 << slot)).sort(),
    tries: active.tries,
    enteredOn: active.enteredOn,
    failedOn: active.failedOn,
    borrowedAbility: active.ability,
    isLeaving: pause === "leaving" || pause === "passing",
    passing: pause === "passing",
    index: entries.findIndex((entry) => entry.position === position),
    lastTarget: active.lastTarget,
    isReviving: pause === "reviving",
    isTransformed: resting?.isTransformed === true,
    yetToMove: isMidTurn && typeof active.chosen === "string",
    choice: isOwn ? choiceOf(active) : null,
    disguise: isOwn && guise !== null && guise.as !== active.index ? guise.as : null,
  };
}

function recentOf(position: RecentView): RecentView {
  const { lastMove, movesUsed, tries, enteredOn, failedOn, borrowedAbility, isLeaving, passing } = position;
  return { lastMove, movesUsed, tries, enteredOn, failedOn, borrowedAbility, isLeaving, passing };
}

function choiceOf({ chosen, target, gimmick }: Active): string | null {
  if (typeof chosen === "string") return moveChoice(chosen, target, gimmick);
  return typeof chosen === "number" ? switchChoice(chosen) : chosen && actionChoice(chosen);
}
