import { type ChoicePrompt, type GameCommand, type Prompt, type Question, sameJson } from "@turnlog/core";

/** A game may build its menus on demand, and nothing stops one from leading back to itself. */
const DEEPEST_SUBMENU = 8;

export interface AnsweredQuestion {
  readonly question: Question<GameCommand>;
  readonly answer: string;
}

/** The questions and answers that give this command. None if it was not asked for, like a trial's opening. */
export function exchangesFor(prompt: Prompt<GameCommand>, command: GameCommand): AnsweredQuestion[] {
  if (prompt.kind === "over") return [];
  if (prompt.kind === "choice") return throughMenus(prompt, command, DEEPEST_SUBMENU);
  const { type: _, ...fields } = command;
  const typed = [...Object.values(fields).map(String), ""];
  const answer = typed.find((text) => sameJson(prompt.commandFor(text), command));
  return answer === undefined ? [] : [{ question: prompt, answer }];
}

function throughMenus(
  menu: ChoicePrompt<GameCommand>,
  command: GameCommand,
  depth: number,
): AnsweredQuestion[] {
  const direct = menu.choices.find(({ action }) =>
    sameJson(action.kind === "command" ? action.command : action.kind === "submenu" && action.soFar, command),
  );
  if (direct) return [{ question: menu, answer: direct.label }];
  for (const { label, action } of depth > 0 ? menu.choices : []) {
    const rest = action.kind === "submenu" ? throughMenus(action.prompt, command, depth - 1) : [];
    if (rest.length > 0) return [{ question: menu, answer: label }, ...rest];
  }
  return [];
}
