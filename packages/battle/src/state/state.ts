/**
 * A battle as plain JSON. Deciding and folding both work on a draft: a copy of the few objects that change in
 * every turn. All below those is shared with the original, and so is replaced and never changed.
 */

import type { Category, StagedStat } from "@turnlog/battle-content";
import { otherSide, type Side } from "@turnlog/core";
import type { Format, Gimmick, Member, Stack } from "./events.ts";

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
  /** The side of the creature that started it, its place in its team, and where it then stood. */
  readonly by: Side;
  readonly from: number;
  readonly byPosition: number;
  /** Of one that lies on a single position of a side. For any other it is 0. */
  readonly position: number;
}

export type Stages = Readonly<Record<StagedStat, number>>;

/** The bits of `Creature.shown`. The lowest four are its moves. */
export const SHOWN_MOVES = 0b1111;
export const SHOWN_ITEM = 1 << 4;
export const SHOWN_ABILITY = 1 << 5;
export const SHOWN = { item: SHOWN_ITEM, ability: SHOWN_ABILITY } as const;
/** It has taken effect at some other time than just after a hit. */
export const SHOWN_UNHURT = { item: 1 << 6, ability: 1 << 7 } as const;
/** It has been named outright, as when an item is lost. */
export const REVEALED = { item: 1 << 8, ability: 1 << 9 } as const;

export interface CreatureDraft {
  /** As it began the battle. */
  readonly brought: Member;
  /** As it is now, in its present form and with its present moves. */
  member: Member;
  /** What it turns back into when it leaves, if that is anything else. */
  resting: Resting | null;
  hp: number;
  status: ConditionState | null;
  /** Conditions that stay with it on the bench, beside its status. */
  lasting: readonly ConditionState[];
  pp: readonly number[];
  item: string | null;
  usedItem: string | null;
  ateBerry: boolean;
  timesHit: number;
  tera: Tera | null;
  /** What the log has shown of it. `isKnown` says how much of that the other side has been told. */
  shown: number;
  /** The HP that its ability or item gave it, if that was the last change to its HP since it came in. */
  lastHealed: number;
}

export interface Resting {
  readonly member: Member;
  readonly pp: readonly number[];
  readonly shown: number;
  /** It has taken another creature's shape and moves. */
  readonly isTransformed: boolean;
}

interface Tera {
  readonly type: string;
  /** The types of move that have had their one boost. */
  readonly spent: readonly string[];
}

/** What a position has yet to choose: a move or a switch, who comes in, or who is revived. */
export type Request = "action" | "replacement" | "revival";

/** What a trainer does in place of a move or a switch. */
export type TrainerAction =
  | { readonly kind: "medicine"; readonly item: string; readonly index: number }
  | { readonly kind: "ball"; readonly item: string }
  | { readonly kind: "flee" };

/** A move's id, a place in the team, or a trainer's action. */
export type Intent = string | number | TrainerAction;

export interface Limits {
  readonly moves: readonly string[];
  readonly canSwitch: boolean;
  readonly canFlee?: boolean;
  /** Only in a battle that was imagined from a view, which does not say what a creature first was. */
  readonly gimmicks?: readonly Gimmick[];
}

/** A position: who stands there, and what lasts for as long as it does. Each `...On` is the last turn in which that happened. */
export interface ActiveDraft {
  /** Its place in the team. */
  readonly index: number;
  stages: Stages;
  conditions: readonly ConditionState[];
  /** In place of its own. */
  types: readonly string[] | null;
  ability: string | null;
  guise: Guise | null;
  lastMove: string | null;
  /** What it has since used through that move, or out of turn. */
  lastCalled: string | null;
  lastTarget: number;
  /** A bit for each of its moves. */
  movesUsed: number;
  tries: number;
  enteredOn: number;
  hurtOn: number;
  failedOn: number;
  usedItemOn: number;
  raisedOn: number;
  loweredOn: number;
  hitOn: number;
  hitBy: Category;
  hitFor: number;
  /** The attackers of that turn, the latest last. */
  hitFrom: readonly number[];
  /** With two a side: a foe's last hit of that turn in the other category than `hitBy`. */
  otherHit: { readonly from: number; readonly damage: number } | null;

  request: Request | null;
  limits: Limits | null;
  /** The battle waits for this to be chosen or played, in the middle of a turn or after it. */
  pause: "leaving" | "passing" | "reviving" | null;
  /** What it has chosen and not yet done. */
  chosen: Intent | null;
  /** Of a move, as a choice names it, or 0. */
  target: number;
  gimmick: Gimmick | null;
  haste: number;
}

/** Who the other side takes an active creature for, in a battle in which it may have been misled. */
export interface Guise {
  readonly as: number;
  /** The creature as it came in. While it is out, its `shown` holds only what it has shown since. */
  readonly came: Creature;
  /** Whether that teammate was among `seen` already. */
  readonly wasSeen: boolean;
}

/** All that the other side has seen under one teammate's name, whoever it really was. */
export interface Impression {
  /** The creature that was last seen, and those that last showed an item and an ability. */
  readonly body: Creature;
  readonly item: Creature;
  readonly ability: Creature;
  readonly moves: readonly { readonly id: string; readonly pp: number; readonly maxPp: number }[];
}

export interface SideDraft {
  readonly trainer: string;
  readonly isWild: boolean;
  bag: readonly Stack[];
  fleeTries: number;
  readonly team: Creature[];
  /** By position. A side that has fewer creatures than the format has positions has fewer of these. */
  actives: ActiveDraft[];
  /** The places of those that take part: the ones that are out, and then the bench. A switch trades two of them. */
  order: readonly number[];
  /** How many more it has to pick in team preview. */
  picksLeft: number;
  gimmicksUsed: readonly Gimmick[];
  conditions: readonly ConditionState[];
  /** The places of those that seem to have been out, in the order in which they first came. */
  seen: readonly number[];
  /** By place, for those whom a disguise has involved. */
  impressions: readonly (Impression | null)[];
  faints: number;
  faintedOn: number;
  /** The turn before that one in which any did. */
  faintedEarlierOn: number;
}

export interface BattleDraft {
  /** Null for a plain single battle. */
  readonly format: Format | null;
  /** 0 until the first creatures have come in. */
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
export type Active = Readonly<ActiveDraft>;
export type SideState = Readonly<Omit<SideDraft, "team" | "actives">> & {
  readonly team: readonly Creature[];
  readonly actives: readonly Active[];
};
export type Battle = Readonly<Omit<BattleDraft, Side> & Record<Side, SideState>>;

export const NEVER = -2;
export const NONE: readonly never[] = [];
export const NO_STAGES: Stages = {
  attack: 0,
  defense: 0,
  special_attack: 0,
  special_defense: 0,
  speed: 0,
  accuracy: 0,
  evasion: 0,
};

export function sideOf<Each>(battle: Readonly<Record<Side, Each>>, side: Side): Each {
  return side === "player" ? battle.player : battle.opponent;
}

export function isDoubles({ format }: Battle): boolean {
  return format !== null && format.actives > 1;
}

/** A position that the side lacks counts as its first, so that no log can make the fold fail. */
export function activeAt<Each>({ actives }: { readonly actives: readonly Each[] }, position = 0): Each {
  const active = actives[position] ?? actives[0];
  if (active === undefined) throw new RangeError("A side has no position.");
  return active;
}

/** Whoever stands at a position, or last did. */
export function creatureAt(side: SideState, position = 0): Creature {
  const creature = side.team[activeAt(side, position).index];
  if (creature === undefined) throw new RangeError("A side's active creature is not in its team.");
  return creature;
}

/** A draft holds its own copy of each creature that is out, and of no other. */
export function creatureDraftAt(side: SideDraft, position = 0): CreatureDraft {
  return creatureAt(side, position);
}

/** Where the creature at this place in the team stands, or -1. */
export function positionOf({ actives }: SideState, index: number): number {
  for (let position = 0; position < actives.length; position++)
    if (actives[position]?.index === index) return position;
  return -1;
}

/** The position whose choice a side has to make next, or -1. In team preview it is 0. */
export function choosingOn({ actives, picksLeft }: SideState): number {
  if (picksLeft > 0) return 0;
  for (let position = 0; position < actives.length; position++)
    if (actives[position]?.request !== null) return position;
  return -1;
}

export function isChoosing(side: SideState): boolean {
  return choosingOn(side) >= 0;
}

export function isPaused({ actives }: SideState): boolean {
  for (const { pause } of actives) if (pause !== null) return true;
  return false;
}

/** Team preview lasts until both sides have picked. */
export function isInPreview({ format, entries, turn }: Battle): boolean {
  return format?.picks !== undefined && turn === 0 && entries === 0;
}

/** A foe that is out has hit it in this turn, so what it turns away now is taken for a side effect. */
export function wasJustHit(battle: Battle, side: Side, position = 0): boolean {
  const { hitOn, hitFrom } = activeAt(sideOf(battle, side), position);
  if (hitOn !== battle.turn) return false;
  const from = hitFrom.at(-1) ?? 1;
  return from < 0 || activeAt(sideOf(battle, otherSide(side)), from - 1).enteredOn !== battle.turn;
}

export function findCondition(conditions: readonly ConditionState[], id: string): ConditionState | undefined {
  for (const condition of conditions) if (condition.id === id) return condition;
  return undefined;
}
