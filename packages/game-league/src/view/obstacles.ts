import { actionChoice, moveChoice, parseChoice, switchChoice } from "@turnlog/battle";
import { listWords, nameOf } from "@turnlog/core";
import { outOn, type Sight } from "./sight.ts";

/** Why a seat cannot make a choice that is not among the view's. */
export function obstacleTo(choice: string, { view, content }: Sight): string {
  const side = view.sides[view.seat];
  const out = outOn(side);
  const member = side.team.find((_, index) => switchChoice(index) === choice);
  if (member?.hp === 0) return `${member.name} has fainted.`;
  if (member) return member === out ? `${out.name} is already out.` : `${out.name} cannot switch out now.`;
  const action = parseChoice(choice);
  if (typeof action === "object" && view.phase === "actions" && choice === actionChoice(action)) {
    if (action.kind === "flee" && view.sides.opponent.isWild) return `${out.name} cannot get away now.`;
    const isInBag =
      action.kind !== "flee" && side.bag.some(({ item, count }) => item === action.item && count > 0);
    if (isInBag && view.choices.length === 1) return `${out.name} is in the middle of a move.`;
    const patient = action.kind === "medicine" && side.team[action.index];
    if (isInBag && patient) return `It would do nothing for ${patient.name}.`;
  }
  const move = out.moves.find(({ id }) => moveChoice(id) === choice);
  if (move === undefined || view.phase !== "actions") {
    return `That cannot be chosen now. Choose ${listWords(view.choices, "or")}.`;
  }
  const name = nameOf(content.moves, move.id);
  return move.pp === 0 ? `${name} has no PP left.` : `${out.name} cannot use ${name} now.`;
}
