import { type Adoption, checkStillDefined, refuse } from "@turnlog/core";
import type { Content } from "./model/content.ts";
import { campaignOf, type State, trialOf } from "./model/state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  if (state.phase === "duelling" || state.phase === "duel-arranged") {
    return refuse("A duel keeps the content that it began with.");
  }
  const campaign = campaignOf(state);
  const refusal = checkStillDefined(
    ["species", content.species, [campaign?.creature.species, trialOf(state)?.against]],
    ["move", content.moves, campaign ? [...campaign.creature.moves, ...campaign.offered] : []],
  );
  return refusal ?? (state.phase === "challenged" || state.phase === "battling" ? "later" : "now");
}
