import { type Adoption, findEntry, listWords, refuse } from "@turnlog/core";
import type { Content } from "./content.ts";
import type { State } from "./state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  const used = new Set(state.roster.heroes.map((hero) => hero.class));
  const gone = [...used].filter((id) => !findEntry(content.classes, id)).map((id) => `the class "${id}"`);
  if (gone.length > 0) return refuse(`The save uses ${listWords(gone, "and")}, which the packs lack.`);
  return "enemy" in state ? "later" : "now";
}
