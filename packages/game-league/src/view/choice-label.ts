import type { Rulebook, SideState } from "@turnlog/battle";
import { parseChoice } from "@turnlog/battle";
import { nameOf } from "@turnlog/core";

/** `Vine Whip`, or `Switch to Onix`. A name that two of the team share gets its place. */
export function choiceLabel(choice: string, side: SideState, rules: Rulebook): string {
  const chosen = parseChoice(choice);
  if (typeof chosen === "string") return nameOf(rules.content.moves, chosen);
  if (typeof chosen === "number") return `Switch to ${nameAt(chosen, side)}`;
  if (chosen.kind === "flee") return "Flee";
  const item = nameOf(rules.content.items, chosen.item);
  return chosen.kind === "ball" ? item : `${item} on ${nameAt(chosen.index, side)}`;
}

function nameAt(index: number, { team }: SideState): string {
  const names = team.map(({ member }) => member.build.name);
  const isShared = names.filter((name) => name === names[index]).length > 1;
  return `${names[index]}${isShared ? ` #${index + 1}` : ""}`;
}
