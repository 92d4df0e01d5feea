import { actionChoice, moveChoice, parseChoice, pickChoice, switchChoice } from "@turnlog/battle";
import { listWords, nameOf } from "@turnlog/core";
import { outOn, type Sight, takingPart } from "../parts/sight.ts";

/** Why a seat cannot make a choice that is not among the view's. */
export function obstacleTo(choice: string, { view, content }: Sight): string {
  const side = view.sides[view.seat];
  const position = view.choosing ?? 0;
  const out = outOn(side, position);
  const picked = side.team.find((_, index) => pickChoice(index) === choice && side.brought.includes(index));
  if (picked && view.phase === "preview") return `${picked.name} is picked.`;
  const index = side.team.findIndex((_, each) => switchChoice(each) === choice);
  const member = view.phase === "preview" ? undefined : side.team[index];
  if (member) {
    if (!takingPart(side).includes(index)) return `${member.name} was not brought.`;
    if (side.positions[position]?.isReviving) return `${member.name} has not fainted.`;
    if (member.hp === 0) return `${member.name} has fainted.`;
    if (side.actives.includes(index)) return `${member.name} is already out.`;
    const isTaken = side.positions.some((each) => each.choice === choice);
    return isTaken ? `${member.name} is already coming in.` : `${out.name} cannot switch out now.`;
  }
  const action = parseChoice(choice);
  if (typeof action === "object" && view.phase === "actions" && choice === actionChoice(action)) {
    if (action.kind === "flee" && view.sides.opponent.isWild) return `${out.name} cannot get away now.`;
    const isInBag =
      action.kind !== "flee" && side.bag.some(({ item, count }) => item === action.item && count > 0);
    if (isInBag && view.choices.length === 1) return `${out.name} is in the middle of a move.`;
    const patient = action.kind === "medicine" && side.team[action.index];
    if (isInBag && patient) return `It would do nothing for ${patient.name}.`;
  }
  const move = out.moves.find(({ id }) => `${choice} `.startsWith(`${moveChoice(id)} `));
  const isUsable = view.choices.some((each) => parseChoice(each) === move?.id);
  if (move === undefined || isUsable || view.phase !== "actions") {
    return `That cannot be chosen now. Choose ${listWords(view.choices, "or")}.`;
  }
  const name = nameOf(content.moves, move.id);
  return move.pp === 0 ? `${name} has no PP left.` : `${out.name} cannot use ${name} now.`;
}
