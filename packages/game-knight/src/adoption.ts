import { type Adoption, checkStillDefined, refuse } from "@turnlog/core";
import type { Content } from "./model/content.ts";
import type { State } from "./model/state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  if (!("hero" in state)) return "now";
  if (state.phase === "over") return refuse("A finished game keeps the content that it ended with.");
  const { hero } = state;
  const refusal = checkStillDefined(
    ["class", content.classes, [hero.class]],
    ["weapon", content.weapons, [hero.weapon]],
    ["armour", content.armours, [hero.armour]],
    ["potion", content.potions, hero.potions.map(({ id }) => id)],
    ["enemy", content.enemies, "encounter" in state ? [state.encounter.enemy] : []],
  );
  return refusal ?? (state.phase === "battling" ? "later" : "now");
}
