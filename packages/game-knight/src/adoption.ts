import { type Adoption, type Entry, findEntry, listWords, refuse } from "@turnlog/core";
import type { Content } from "./content.ts";
import type { State } from "./state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  if (!("hero" in state)) return "now";
  if (state.phase === "over") return refuse("A finished game keeps the content that it ended with.");
  const { hero } = state;
  const lacking = (noun: string, table: readonly Entry[], ids: readonly (string | null)[]): string[] =>
    ids.filter((id) => id !== null && !findEntry(table, id)).map((id) => `the ${noun} "${id}"`);
  const gone = [
    ...lacking("class", content.classes, [hero.class]),
    ...lacking("weapon", content.weapons, [hero.weapon]),
    ...lacking("armour", content.armours, [hero.armour]),
    ...lacking(
      "potion",
      content.potions,
      hero.potions.map(({ id }) => id),
    ),
    ...lacking("enemy", content.enemies, "encounter" in state ? [state.encounter.enemy] : []),
  ];
  if (gone.length > 0) return refuse(`The save uses ${listWords(gone, "and")}, which the packs lack.`);
  return state.phase === "battling" ? "later" : "now";
}
