import { listWords, nameOf } from "@turnlog/core";
import { moveChoice, switchChoice } from "../battle/choices.ts";
import { outOn, type Sight } from "./sight.ts";

/** Why a seat cannot make a choice that is not among the view's. */
export function obstacleTo(choice: string, { view, content }: Sight): string {
  const side = view.sides[view.seat];
  const out = outOn(side);
  const member = side.team.find((_, index) => switchChoice(index) === choice);
  if (member?.hp === 0) return `${member.name} has fainted.`;
  if (member) return member === out ? `${out.name} is already out.` : `${out.name} cannot switch out now.`;
  const move = out.moves.find(({ id }) => moveChoice(id) === choice);
  if (move === undefined || view.phase !== "actions") {
    return `That cannot be chosen now. Choose ${listWords(view.choices, "or")}.`;
  }
  const name = nameOf(content.moves, move.id);
  return move.pp === 0 ? `${name} has no PP left.` : `${out.name} cannot use ${name} now.`;
}
