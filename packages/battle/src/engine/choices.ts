/**
 * What a side may choose, for one position at a time. A choice is text: `move ID`, perhaps with a target and a gimmick
 * after it, `switch N` or `pick N`, with N counted from 1. A trainer with a bag also has `item ID N`, and one who faces a
 * wild creature `ball ID` and `flee`.
 */

import { otherSide, type Side } from "@turnlog/core";
import { GIMMICKS, type Gimmick, TEAM_SIZE } from "../state/events.ts";
import { internedText } from "../state/interned.ts";
import { placeOf, withLast } from "../state/lists.ts";
import { healthOf, treat } from "../state/medicine.ts";
import {
  type Active,
  activeAt,
  type Battle,
  choosingOn,
  creatureAt,
  type Intent,
  isDoubles,
  NONE,
  positionOf,
  type SideState,
  sideOf,
  type TrainerAction,
} from "../state/state.ts";
import { gimmicksOpenTo } from "./gimmicks.ts";
import type { MoveRule, Rulebook } from "./rules.ts";
import { TRAIT } from "./traits.ts";

const numbered = (verb: string): string[] =>
  Array.from({ length: TEAM_SIZE }, (_, index) => internedText(`${verb} ${index + 1}`));
const SWITCHES = numbered("switch");
const PICKS = numbered("pick");

export interface MoveChoice {
  readonly move: string;
  readonly target?: number;
  readonly gimmick?: Gimmick;
}

export function moveChoice(move: string, target?: number, gimmick?: Gimmick | null): string {
  return `move ${move}${target ? ` ${target}` : ""}${gimmick ? ` ${gimmick}` : ""}`;
}

const TARGETS = [-2, -1, 0, 1, 2];
const ENDINGS = [null, ...GIMMICKS];

export function everyChoiceOf(move: string): string[] {
  return ENDINGS.flatMap((gimmick) => TARGETS.map((target) => moveChoice(move, target, gimmick)));
}

function choiceOf(move: MoveRule, target: number, gimmick: Gimmick | null): string {
  if (target === 0 && gimmick === null) return move.choice;
  const row = gimmick === null ? 0 : 1 + placeOf(GIMMICKS, gimmick);
  return move.choices[row * TARGETS.length + target + 2] ?? moveChoice(move.id, target, gimmick);
}

export function switchChoice(index: number): string {
  return SWITCHES[index] ?? `switch ${index + 1}`;
}

export function pickChoice(index: number): string {
  return PICKS[index] ?? `pick ${index + 1}`;
}

export function isPick(choice: string): boolean {
  return choice.startsWith("pick");
}

export function actionChoice(action: TrainerAction): string {
  if (action.kind === "flee") return "flee";
  return action.kind === "ball" ? `ball ${action.item}` : `item ${action.item} ${action.index + 1}`;
}

/** Splitting text would be a large part of the cost of a turn. Only legal choices get here, so it stays small. */
const parsedMoves = new Map<string, MoveChoice>();
const MOST_PARSED = 50_000;

export function parseMoveChoice(choice: string): MoveChoice {
  const known = parsedMoves.get(choice);
  if (known !== undefined) return known;
  const [, move = "", ...rest] = choice.split(" ");
  const [target, gimmick] = [Number(rest[0]), GIMMICKS.find((each) => each === rest.at(-1))];
  const parsed = { move: internedText(move), ...(target && { target }), ...(gimmick && { gimmick }) };
  if (parsedMoves.size === MOST_PARSED) parsedMoves.clear();
  parsedMoves.set(choice, parsed);
  return parsed;
}

/** The choice must be legal. */
export function parseChoice(choice: string): Intent {
  return choice.startsWith("move ") ? parseMoveChoice(choice).move : parseOtherChoice(choice);
}

/** A pick gives its place in the team, as a switch does. */
export function parseOtherChoice(choice: string): number | TrainerAction {
  const index = placeOf(isPick(choice) ? PICKS : SWITCHES, choice);
  if (index >= 0) return index;
  const [verb, id = "", place] = choice.split(" ");
  if (verb === "item") return { kind: "medicine", item: id, index: Number(place) - 1 };
  return verb === "ball" ? { kind: "ball", item: id } : { kind: "flee" };
}

function canComeIn(side: SideState, index: number): boolean {
  return side.team[index]?.hp !== 0 && positionOf(side, index) < 0 && takesPart(side, index);
}

function takesPart({ order, team }: SideState, index: number): boolean {
  if (order.length === team.length) return true;
  for (const each of order) if (each === index) return true;
  return false;
}

/** The places of those who could come in. */
export function benchOf(side: SideState): number[] {
  const bench: number[] = [];
  for (let index = 0; index < side.team.length; index++) if (canComeIn(side, index)) bench.push(index);
  return bench;
}

export function hasReplacement(side: SideState): boolean {
  for (let index = 0; index < side.team.length; index++) if (canComeIn(side, index)) return true;
  return false;
}

export function faintedOf({ team, order }: SideState): number[] {
  return order.filter((index) => team[index]?.hp === 0).sort();
}

/** Never empty: a creature with no other move has the fallback. */
export function usableMoves(side: SideState, position: number, rules: Rulebook): MoveRule[] {
  const { limits } = activeAt(side, position);
  const { member, pp } = creatureAt(side, position);
  const moves = limits?.moves ?? member.build.moves;
  const usable: MoveRule[] = [];
  for (let slot = 0; slot < moves.length; slot++) {
    const move = moves[slot];
    if (move !== undefined && (limits !== null || pp[slot] !== 0)) usable.push(rules.move(move));
  }
  if (usable.length === 0) usable.push(rules.fallback);
  return usable;
}

/** Those of the side's next position. Empty when it has nothing to decide. */
export function choicesOf(battle: Battle, seat: Side, rules: Rulebook): string[] {
  const side = sideOf(battle, seat);
  const position = choosingOn(side);
  if (position < 0) return [];
  if (side.picksLeft > 0) return picksOf(side);
  const { request, limits } = activeAt(side, position);
  const choices = request === "action" ? moveChoicesOf(battle, seat, position, rules) : [];
  if (request === "revival") return faintedOf(side).map(switchChoice);
  if (request !== "action" || limits?.canSwitch !== false) {
    const taken = position > 0 ? side.actives[0]?.chosen : null;
    for (let index = 0; index < side.team.length; index++)
      if (index !== taken && canComeIn(side, index)) choices.push(switchChoice(index));
  }
  if (request === "action" && (side.bag.length > 0 || sideOf(battle, otherSide(seat)).isWild))
    choices.push(...trainerActionsOf(battle, seat, position, rules).map(actionChoice));
  return choices;
}

function picksOf(side: SideState): string[] {
  const picks: string[] = [];
  for (let index = 0; index < side.team.length; index++)
    if (side.team[index]?.hp !== 0 && !takesPart(side, index)) picks.push(pickChoice(index));
  return picks;
}

function isLocked({ conditions }: Active, rules: Rulebook): boolean {
  for (const { id } of conditions) if (rules.condition(id).traits & TRAIT["locks-move"]) return true;
  return false;
}

function moveChoicesOf(battle: Battle, seat: Side, position: number, rules: Rulebook): string[] {
  const side = sideOf(battle, seat);
  const moves = usableMoves(side, position, rules);
  const active = activeAt(side, position);
  // A move that is under way has its target already.
  const isPlain = battle.format === null || isLocked(active, rules);
  const isAimed = !isPlain && isDoubles(battle);
  const gimmicks =
    isPlain || moves[0] === rules.fallback
      ? NONE
      : (active.limits?.gimmicks ?? gimmicksOpenTo(battle, seat, position, rules));
  const choices: string[] = [];
  for (let variant = 0; variant <= gimmicks.length; variant++) {
    const gimmick = variant === 0 ? null : (gimmicks[variant - 1] ?? null);
    for (const move of moves) {
      const targets =
        isAimed && aims(move, side, position, rules) ? targetsOffered(move, battle, seat, position) : NONE;
      if (targets.length === 0) choices.push(choiceOf(move, 0, gimmick));
      for (const target of targets) choices.push(choiceOf(move, target, gimmick));
    }
  }
  return choices;
}

function aims({ aimedBy }: MoveRule, side: SideState, position: number, rules: Rulebook): boolean {
  if (aimedBy === undefined) return true;
  const { tera, member } = creatureAt(side, position);
  if (tera !== null && !rules.type(tera.type).boostsOnce) return tera.type === aimedBy;
  const { types, conditions } = activeAt(side, position);
  if (conditions.some(({ id }) => rules.condition(id).data.adds_type === aimedBy)) return true;
  return (types ?? rules.species(member.build.species).data.types).includes(aimedBy);
}

/** Those that stand. A move that only an ally could take is aimed where that would stand. */
function targetsOffered(
  { reach }: MoveRule,
  battle: Battle,
  seat: Side,
  position: number,
): readonly number[] {
  const ally = position - 2;
  if (reach === "ally") return [ally];
  const side = sideOf(battle, seat);
  if (reach === "user-or-ally") return stands(side, 1 - position) ? [-1, -2] : [-1 - position];
  if (reach !== "one" && reach !== "one-foe" && reach !== "split") return NONE;
  const foes = sideOf(battle, otherSide(seat));
  const targets = stands(foes, 0)
    ? stands(foes, 1)
      ? FOES.both
      : FOES.first
    : stands(foes, 1)
      ? FOES.second
      : NONE;
  return reach !== "one-foe" && stands(side, 1 - position) ? withLast(targets, ally) : targets;
}

const FOES = { first: [1], second: [2], both: [1, 2] };

function stands(side: SideState, position: number): boolean {
  return position < side.actives.length && creatureAt(side, position).hp > 0;
}

function trainerActionsOf(battle: Battle, seat: Side, position: number, rules: Rulebook): TrainerAction[] {
  const side = sideOf(battle, seat);
  const active = activeAt(side, position);
  if (isLocked(active, rules)) return [];
  const foes = sideOf(battle, otherSide(seat));
  const taken = position > 0 ? side.actives[0]?.chosen : null;
  const takenItem = typeof taken === "object" && taken !== null && "item" in taken ? taken.item : undefined;
  const fromBag = side.bag.flatMap(({ item, count }): TrainerAction[] => {
    const { data } = rules.item(item);
    if (count <= Number(item === takenItem)) return [];
    if (data.use?.kind === "ball") return foes.isWild ? [{ kind: "ball", item }] : [];
    return side.team.flatMap((creature, index) =>
      treat(data, creature.member, healthOf(creature, battle.turn)) ? { kind: "medicine", item, index } : [],
    );
  });
  const { limits } = active;
  return foes.isWild && (limits?.canSwitch !== false || limits.canFlee)
    ? [...fromBag, { kind: "flee" }]
    : fromBag;
}
