/** What a side may choose. A choice is text: `move ID`, or `switch N` with N counted from 1. */
import type { Side } from "@turnlog/core";
import type { Rulebook } from "./rulebook.ts";
import { activeOf, type Battle, type SideState, sideOf } from "./state.ts";

const MOVE = "move ";
const SWITCHES = ["switch 1", "switch 2", "switch 3", "switch 4", "switch 5", "switch 6"];

export function moveChoice(move: string): string {
  return MOVE + move;
}

export function switchChoice(index: number): string {
  return SWITCHES[index] ?? `switch ${index + 1}`;
}

/** A legal choice as a side's state holds it: a move's id, or a place in the team. */
export function parseChoice(choice: string, rules: Rulebook): string | number {
  const offered = rules.moveOfferedAs(choice);
  if (offered !== undefined) return offered.id;
  return choice.startsWith(MOVE) ? choice.slice(MOVE.length) : SWITCHES.indexOf(choice);
}

export function canComeIn({ team, active }: SideState, index: number): boolean {
  return index !== active && (team[index]?.hp ?? 0) > 0;
}

export function hasReplacement(side: SideState): boolean {
  for (let index = 0; index < side.team.length; index++) if (canComeIn(side, index)) return true;
  return false;
}

/** Empty when the side has nothing to decide. */
export function choicesOf(battle: Battle, seat: Side, rules: Rulebook): string[] {
  const side = sideOf(battle, seat);
  const { request, limits, team } = side;
  const choices: string[] = [];
  if (request === null) return choices;
  if (request === "action") {
    const { member, pp } = activeOf(side);
    const moves = limits?.moves ?? member.build.moves;
    for (let slot = 0; slot < moves.length; slot++) {
      const move = moves[slot];
      if (move !== undefined && (limits !== null || pp[slot] !== 0)) choices.push(rules.move(move).choice);
    }
    if (choices.length === 0) choices.push(rules.fallback.choice);
    if (limits?.canSwitch === false) return choices;
  }
  for (let index = 0; index < team.length; index++)
    if (canComeIn(side, index)) choices.push(switchChoice(index));
  return choices;
}
