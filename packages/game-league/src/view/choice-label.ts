import { nameOf } from "@turnlog/core";
import { parseChoice } from "../battle/choices.ts";
import type { Rulebook } from "../battle/rulebook.ts";
import type { SideState } from "../battle/state.ts";

/** `Vine Whip`, or `Switch to Onix`. A name that two of the team share gets its place. */
export function choiceLabel(choice: string, { team }: SideState, rules: Rulebook): string {
  const chosen = parseChoice(choice, rules);
  if (typeof chosen === "string") return nameOf(rules.content.moves, chosen);
  const names = team.map(({ member }) => member.build.name);
  const isShared = names.filter((name) => name === names[chosen]).length > 1;
  return `Switch to ${names[chosen]}${isShared ? ` #${chosen + 1}` : ""}`;
}
