/** The pieces that League's prompts are made of. */
import {
  BACK_CHOICE,
  type Choice,
  type ChoicePrompt,
  type Line,
  type Refusal,
  submenuOf,
  toId,
} from "@turnlog/core";
import type { Command } from "../../model/commands.ts";

export type Menu = ChoicePrompt<Command>;
export type Option = Choice<Command>;
export type Extras = Omit<Option, "label" | "action">;

/** What an answer would mean instead of something of that name. */
const TAKEN = ["back", "info", "field", "sell", "reorder", "exit", "view", "help"];

export const BACK: Option = { ...BACK_CHOICE, isDefault: true };

export function menu(status: readonly Line[], question: string, choices: readonly Option[]): Menu {
  return { kind: "choice", status, question, choices, detailed: true };
}

/** A submenu and not a query, so that the status is not drawn again at once and pushes it off the screen. */
export function page(lines: readonly Line[]): Menu {
  return menu(lines, "", [BACK]);
}

export function opens(label: string, make: () => Menu, extras: Extras = {}): Option {
  return { label, action: submenuOf(make), ...extras };
}

/** A choice that the rules would refuse stays listed, with the reason in place of its detail. */
export function barredBy(refusal: Refusal | undefined, extras: Extras = {}): Extras {
  if (refusal === undefined) return extras;
  const card = extras.card && { ...extras.card, text: refusal.refused };
  return { ...extras, unavailable: true, detail: refusal.refused, card, confirm: undefined };
}

/** `reopens` are the submenus to go back into afterwards. */
export function does(
  label: string,
  command: Command,
  reopens: readonly string[],
  extras: Extras = {},
): Option {
  return { label, action: { kind: "command", command, reopens }, ...extras };
}

/** A name that could mean something else gets its place in the list. */
export function labelIn(all: readonly { readonly name: string }[], index: number): string {
  const name = all[index]?.name ?? "";
  const id = toId(name);
  const isShared = all.some((each, other) => other !== index && toId(each.name) === id);
  return isShared || TAKEN.includes(id) || /^\d+$/.test(name) ? `${name} #${index + 1}` : name;
}
