/** A submenu is known by the index of each choice that leads to it, so that both views can find the same one. */
import {
  type Action,
  BACK_CHOICE,
  type Choice,
  type ChoicePrompt,
  type Question,
  submenuOf,
} from "@turnlog/core";

/** The question reached by entering these submenus in turn, as far as they exist. */
export function questionAt<Command>(top: Question<Command>, menu: readonly number[]): Question<Command> {
  const [index, ...deeper] = menu;
  const action = index !== undefined && top.kind === "choice" ? top.choices[index]?.action : undefined;
  return action?.kind === "submenu" ? questionAt(action.prompt, deeper) : top;
}

/** As much of `menu` as exists. A script has no confirmations, so the page may have been deeper than it can go. */
export function reachable<Command>(top: Question<Command>, menu: readonly number[]): number[] {
  return menu.filter(
    (_, depth) => questionAt(top, menu.slice(0, depth + 1)) !== questionAt(top, menu.slice(0, depth)),
  );
}

/** The submenus with these labels, each inside the last, as far as they exist. A command may have moved them. */
export function menuNamed<Command>(top: Question<Command>, [label, ...deeper]: readonly string[]): number[] {
  const index = top.kind === "choice" ? top.choices.findIndex((choice) => choice.label === label) : -1;
  const inner = index < 0 ? top : questionAt(top, [index]);
  return inner === top ? [] : [index, ...menuNamed(inner, deeper)];
}

/** Where an action leads from `question`, which lies at `menu`: one submenu in, one out, or to the top. */
export function menuAfter<Command>(
  question: Question<Command>,
  menu: readonly number[],
  action: Action<Command>,
): number[] {
  if (action.kind === "back") return menu.slice(0, -1);
  if (action.kind !== "submenu" || question.kind !== "choice") return [];
  return [...menu, question.choices.findIndex((choice) => choice.action === action)];
}

/** The choices that lead to a command, the last of which gives it. Commands are compared by identity. */
export function choicesLeadingTo<Command>(
  prompt: ChoicePrompt<Command>,
  command: Command,
): Choice<Command>[] {
  for (const choice of prompt.choices) {
    const { action } = choice;
    if (action.kind === "command" && action.command === command) return [choice];
    const deeper = action.kind === "submenu" ? choicesLeadingTo(action.prompt, command) : [];
    if (deeper.length > 0) return [choice, ...deeper];
  }
  return [];
}

/** The menu of the places on the map, which is this one or one of its submenus. */
export function placesMenuOf<Command>(top: ChoicePrompt<Command>): ChoicePrompt<Command> | undefined {
  if (top.showsPlaces) return top;
  for (const { action } of top.choices) {
    if (action.kind === "submenu" && action.prompt.showsPlaces) return action.prompt;
  }
  return undefined;
}

/** The question as a person gets it: each choice that must be confirmed opens a submenu of No and Yes. */
export function withConfirmations<Command>(question: Question<Command>): Question<Command> {
  return question.kind === "choice" ? confirmingMenu(question) : question;
}

function confirmingMenu<Command>(menu: ChoicePrompt<Command>): ChoicePrompt<Command> {
  return { ...menu, choices: menu.choices.map(confirmingChoice) };
}

function confirmingChoice<Command>(choice: Choice<Command>): Choice<Command> {
  const { action, confirm, card, label } = choice;
  if (action.kind === "submenu") return { ...choice, action: submenuOf(() => confirmingMenu(action.prompt)) };
  if (confirm === undefined) return choice;
  const choices = [
    { ...BACK_CHOICE, label: "No", key: "n", aliases: ["back"], isMinor: false },
    { label: "Yes", key: "y", action, confirm },
  ];
  const sheet = card && { ...card, title: label };
  return {
    ...choice,
    action: { kind: "submenu", prompt: { kind: "choice", status: [], question: confirm, choices, sheet } },
  };
}
