/** A submenu is known by the index of each choice that leads to it, so that both views can find the same one. */
import type { Action, Question } from "@turnlog/core";

/** The question reached by entering these submenus in turn, as far as they exist. */
export function questionAt<Command>(top: Question<Command>, menu: readonly number[]): Question<Command> {
  const [index, ...deeper] = menu;
  const action = index !== undefined && top.kind === "choice" ? top.choices[index]?.action : undefined;
  return action?.kind === "submenu" ? questionAt(action.prompt, deeper) : top;
}

/** Where an action leads from `question`, which lies at `menu`. All but a submenu lead back to the top. */
export function menuAfter<Command>(
  question: Question<Command>,
  menu: readonly number[],
  action: Action<Command>,
): number[] {
  if (action.kind !== "submenu" || question.kind !== "choice") return [];
  return [...menu, question.choices.findIndex((choice) => choice.action === action)];
}
