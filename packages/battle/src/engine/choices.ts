/**
 * What a side may choose. A choice is text: `move ID`, or `switch N` with N counted from 1. A trainer with a bag
 * also has `item ID N`, and one who faces a wild creature `ball ID` and `flee`.
 */
import { otherSide, type Side } from "@turnlog/core";
import { healthOf, treat } from "../state/medicine.ts";
import {
  activeOf,
  type Battle,
  type Intent,
  type SideState,
  sideOf,
  type TrainerAction,
} from "../state/state.ts";
import type { MoveRule, Rulebook } from "./rules.ts";
import { TRAIT } from "./traits.ts";

const SWITCHES = ["switch 1", "switch 2", "switch 3", "switch 4", "switch 5", "switch 6"];

export function moveChoice(move: string): string {
  return `move ${move}`;
}

export function switchChoice(index: number): string {
  return SWITCHES[index] ?? `switch ${index + 1}`;
}

export function actionChoice(action: TrainerAction): string {
  if (action.kind === "flee") return "flee";
  return action.kind === "ball" ? `ball ${action.item}` : `item ${action.item} ${action.index + 1}`;
}

/** The choice must be legal. */
export function parseChoice(choice: string, rules: Rulebook): Intent {
  const offered = rules.moveOfferedAs(choice);
  if (offered !== undefined) return offered.id;
  const index = SWITCHES.indexOf(choice);
  if (index >= 0) return index;
  const [verb, id = "", place] = choice.split(" ");
  if (verb === "move") return id;
  if (verb === "item") return { kind: "medicine", item: id, index: Number(place) - 1 };
  return verb === "ball" ? { kind: "ball", item: id } : { kind: "flee" };
}

export function canComeIn({ team, active }: SideState, index: number): boolean {
  return index !== active && (team[index]?.hp ?? 0) > 0;
}

export function hasReplacement(side: SideState): boolean {
  for (let index = 0; index < side.team.length; index++) if (canComeIn(side, index)) return true;
  return false;
}

/** Never empty: a creature with no other move has the fallback. */
export function usableMoves(side: SideState, rules: Rulebook): MoveRule[] {
  const { limits } = side;
  const { member, pp } = activeOf(side);
  const moves = limits?.moves ?? member.build.moves;
  const usable: MoveRule[] = [];
  for (let slot = 0; slot < moves.length; slot++) {
    const move = moves[slot];
    if (move !== undefined && (limits !== null || pp[slot] !== 0)) usable.push(rules.move(move));
  }
  if (usable.length === 0) usable.push(rules.fallback);
  return usable;
}

/** Empty when the side has nothing to decide. */
export function choicesOf(battle: Battle, seat: Side, rules: Rulebook): string[] {
  const side = sideOf(battle, seat);
  const { request, limits, team } = side;
  const choices: string[] = [];
  if (request === null) return choices;
  if (request === "action") for (const { choice } of usableMoves(side, rules)) choices.push(choice);
  if (request === "replacement" || limits?.canSwitch !== false) {
    for (let index = 0; index < team.length; index++)
      if (canComeIn(side, index)) choices.push(switchChoice(index));
  }
  if (request === "action" && (side.bag.length > 0 || sideOf(battle, otherSide(seat)).isWild))
    choices.push(...trainerActionsOf(battle, seat, rules).map(actionChoice));
  return choices;
}

function trainerActionsOf(battle: Battle, seat: Side, rules: Rulebook): TrainerAction[] {
  const { bag, team, stint, limits } = sideOf(battle, seat);
  if (stint.conditions.some(({ id }) => rules.condition(id).traits & TRAIT["locks-move"])) return [];
  const { isWild } = sideOf(battle, otherSide(seat));
  const fromBag = bag.flatMap(({ item, count }): TrainerAction[] => {
    const { data } = rules.item(item);
    if (count === 0) return [];
    if (data.use?.kind === "ball") return isWild ? [{ kind: "ball", item }] : [];
    return team.flatMap((creature, index) =>
      treat(data, creature.member, healthOf(creature, battle.turn)) ? { kind: "medicine", item, index } : [],
    );
  });
  return isWild && (limits?.canSwitch !== false || limits.canFlee) ? [...fromBag, { kind: "flee" }] : fromBag;
}
