/**
 * A battle as plain JSON. Deciding and folding both work on a draft: a copy of the few objects that change in
 * every turn. All below those is shared with the original, and so is replaced and never changed.
 *
 * Copies are written out key by key. In Node 20 a spread of a spread gets a new hidden class each time, which
 * makes every later access slow.
 */
import { otherSide, type Side } from "@turnlog/core";
import type { Category, StagedStat } from "../content/words.ts";
import type { Lineup, Member, Stack } from "./events.ts";

export interface ConditionState {
  readonly id: string;
  readonly count: number;
  /** In how many turns the count has changed, which an onlooker can tell even where the count is hidden. */
  readonly changes: number;
  readonly changedOn: number;
  /** The turn in which it started. */
  readonly since: number;
  /** The turn at whose end it runs out. */
  readonly until: number | null;
  readonly move: string | null;
  /** The side and the place in its team of the creature that started it. */
  readonly by: Side;
  readonly from: number;
}

export type Stages = Readonly<Record<StagedStat, number>>;

/** The bits of `Creature.shown`. The lowest four are its moves. */
export const SHOWN_ITEM = 1 << 4;
export const SHOWN_ABILITY = 1 << 5;
export const SHOWN = { item: SHOWN_ITEM, ability: SHOWN_ABILITY } as const;
/** It has taken effect at some other time than just after a hit. */
export const SHOWN_UNHURT = { item: 1 << 6, ability: 1 << 7 } as const;
/** It has been named outright, as when an item is lost. */
export const REVEALED = { item: 1 << 8, ability: 1 << 9 } as const;

export interface CreatureDraft {
  readonly member: Member;
  hp: number;
  status: ConditionState | null;
  pp: readonly number[];
  item: string | null;
  usedItem: string | null;
  ateBerry: boolean;
  /** What the log has shown of it. `isKnown` says how much of that the other side has been told. */
  shown: number;
  /** The HP that its ability or item gave it, if that was the last change to its HP since it came in. */
  lastHealed: number;
}

/** What lasts for as long as one creature is out. Each `...On` is the last turn in which that happened. */
export interface StintDraft {
  stages: Stages;
  conditions: readonly ConditionState[];
  /** In place of its own. */
  types: readonly string[] | null;
  ability: string | null;
  lastMove: string | null;
  /** A bit for each of its moves. */
  movesUsed: number;
  tries: number;
  enteredOn: number;
  hurtOn: number;
  failedOn: number;
  usedItemOn: number;
  hitOn: number;
  hitBy: Category;
  hitFor: number;
  /** A replacement has been asked for, and whether that will keep its stages and conditions. */
  isLeaving: boolean;
  passing: boolean;
}

/** What a side has yet to choose: a move or a switch, or only who comes in. */
export type Request = "action" | "replacement";

/** What a trainer does in place of a move or a switch. */
export type TrainerAction =
  | { readonly kind: "medicine"; readonly item: string; readonly index: number }
  | { readonly kind: "ball"; readonly item: string }
  | { readonly kind: "flee" };

/** A move's id, a place in the team to switch to, or a trainer's action. */
export type Intent = string | number | TrainerAction;

export interface SideDraft {
  readonly trainer: string;
  readonly isWild: boolean;
  bag: readonly Stack[];
  fleeTries: number;
  readonly team: Creature[];
  active: number;
  stint: StintDraft;
  conditions: readonly ConditionState[];
  /** The places of those that have been out, in the order in which they first came. */
  seen: readonly number[];
  faintedOn: number;
  request: Request | null;
  limits: {
    readonly moves: readonly string[];
    readonly canSwitch: boolean;
    readonly canFlee?: boolean;
  } | null;
  /** What it has chosen and not yet done. */
  chosen: Intent | null;
}

export interface BattleDraft {
  /** 0 while the first creatures come in. */
  turn: number;
  /** The end of the turn has been played, and only replacements are left. */
  turnIsOver: boolean;
  /** How many creatures have come in during this turn. */
  entries: number;
  readonly player: SideDraft;
  readonly opponent: SideDraft;
  field: readonly ConditionState[];
  /** The last move that anybody used. */
  lastMove: string | null;
  result: Side | "draw" | null;
}

export type Creature = Readonly<CreatureDraft>;
export type Stint = Readonly<StintDraft>;
export type SideState = Readonly<Omit<SideDraft, "team" | "stint">> & {
  readonly team: readonly Creature[];
  readonly stint: Stint;
};
export type Battle = Readonly<Omit<BattleDraft, Side> & Record<Side, SideState>>;

export const NEVER = -2;
export const NO_STAGES: Stages = {
  attack: 0,
  defense: 0,
  special_attack: 0,
  special_defense: 0,
  speed: 0,
  accuracy: 0,
  evasion: 0,
};
const NONE: readonly never[] = [];

export function sideOf<Each>(battle: Readonly<Record<Side, Each>>, side: Side): Each {
  return side === "player" ? battle.player : battle.opponent;
}

export function activeOf({ team, active }: SideState): Creature {
  const creature = team[active];
  if (creature === undefined) throw new RangeError("A side's active creature is not in its team.");
  return creature;
}

/** A draft holds its own copy of each side's active creature, and of no other. */
export function activeDraftOf(side: SideDraft): CreatureDraft {
  return activeOf(side);
}

/** The foe that is out has hit it in this turn, so what it turns away now is taken for a side effect. */
export function wasJustHit(battle: Battle, side: Side): boolean {
  const { turn } = battle;
  return (
    sideOf(battle, side).stint.hitOn === turn && sideOf(battle, otherSide(side)).stint.enteredOn !== turn
  );
}

export function findCondition(conditions: readonly ConditionState[], id: string): ConditionState | undefined {
  for (const condition of conditions) if (condition.id === id) return condition;
  return undefined;
}

export function newBattle(lineups: Readonly<Record<Side, Lineup>>): BattleDraft {
  const [player, opponent] = [newSide(lineups.player, "player"), newSide(lineups.opponent, "opponent")];
  return {
    turn: 0,
    turnIsOver: true,
    entries: 0,
    player,
    opponent,
    field: NONE,
    lastMove: null,
    result: null,
  };
}

function newSide({ trainer, team, bag, wild = false }: Lineup, seat: Side): SideDraft {
  const creatures = team.map((member) => arriving(member, seat));
  return {
    trainer,
    isWild: wild,
    bag: bag ?? NONE,
    fleeTries: 0,
    team: creatures,
    active: Math.max(
      0,
      creatures.findIndex(({ hp }) => hp > 0),
    ),
    stint: newStint(0),
    conditions: NONE,
    seen: NONE,
    faintedOn: NEVER,
    request: null,
    limits: null,
    chosen: null,
  };
}

function arriving(member: Member, seat: Side): CreatureDraft {
  const creature = newCreature(member);
  if (member.health === undefined) return creature;
  const { hp, status, pp } = member.health;
  creature.hp = Math.min(hp, creature.hp);
  creature.pp = pp;
  if (status === null) return creature;
  const { condition: id, count, turnsLeft: until } = status;
  const by = otherSide(seat);
  creature.status = { id, count, changes: 0, changedOn: NEVER, since: 0, until, move: null, by, from: 0 };
  return creature;
}

export function newCreature(member: Member): CreatureDraft {
  const { stats, pp, build } = member;
  return {
    member,
    hp: stats.hp,
    status: null,
    pp,
    item: build.item,
    usedItem: null,
    ateBerry: false,
    shown: 0,
    lastHealed: 0,
  };
}

export function newStint(turn: number): StintDraft {
  return {
    stages: NO_STAGES,
    conditions: NONE,
    types: null,
    ability: null,
    lastMove: null,
    movesUsed: 0,
    tries: 0,
    enteredOn: turn,
    hurtOn: NEVER,
    failedOn: NEVER,
    usedItemOn: NEVER,
    hitOn: NEVER,
    hitBy: "status",
    hitFor: 0,
    isLeaving: false,
    passing: false,
  };
}

export function draftOf(battle: Battle): BattleDraft {
  const { turn, turnIsOver, entries, field, lastMove, result } = battle;
  const [player, opponent] = [copySide(battle.player), copySide(battle.opponent)];
  return { turn, turnIsOver, entries, player, opponent, field, lastMove, result };
}

function copySide(side: SideState): SideDraft {
  const { trainer, isWild, bag, fleeTries, active, conditions, seen, faintedOn, request, limits, chosen } =
    side;
  const team = side.team.slice();
  team[active] = copyCreature(activeOf(side));
  const stint = copyStint(side.stint);
  return {
    trainer,
    isWild,
    bag,
    fleeTries,
    team,
    active,
    stint,
    conditions,
    seen,
    faintedOn,
    request,
    limits,
    chosen,
  };
}

export function copyCreature(creature: Creature): CreatureDraft {
  const { member, hp, status, pp, item, usedItem, ateBerry, shown, lastHealed } = creature;
  return { member, hp, status, pp, item, usedItem, ateBerry, shown, lastHealed };
}

function copyStint(stint: Stint): StintDraft {
  return {
    stages: stint.stages,
    conditions: stint.conditions,
    types: stint.types,
    ability: stint.ability,
    lastMove: stint.lastMove,
    movesUsed: stint.movesUsed,
    tries: stint.tries,
    enteredOn: stint.enteredOn,
    hurtOn: stint.hurtOn,
    failedOn: stint.failedOn,
    usedItemOn: stint.usedItemOn,
    hitOn: stint.hitOn,
    hitBy: stint.hitBy,
    hitFor: stint.hitFor,
    isLeaving: stint.isLeaving,
    passing: stint.passing,
  };
}

export function withStage(stages: Stages, stat: StagedStat, stage: number): Stages {
  const { attack, defense, special_attack, special_defense, speed, accuracy, evasion } = stages;
  const changed = { attack, defense, special_attack, special_defense, speed, accuracy, evasion };
  changed[stat] = stage;
  return changed;
}
