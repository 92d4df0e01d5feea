import { type Adoption, checkStillDefined } from "@turnlog/core";
import type { Content } from "./model/content.ts";
import type { State } from "./model/state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  const classes = state.roster.heroes.map((hero) => hero.class);
  return checkStillDefined(["class", content.classes, classes]) ?? ("enemy" in state ? "later" : "now");
}
