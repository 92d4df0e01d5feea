import { type Adoption, findEntry, listWords, type Refusal, refuse } from "@turnlog/core";
import type { Content } from "./content.ts";
import { campaignOf, type State, trialOf } from "./state.ts";

export function canAdopt(state: State, content: Content): Adoption {
  if (state.phase === "duelling" || state.phase === "duel-arranged") {
    return refuse("A duel keeps the content that it began with.");
  }
  const campaign = campaignOf(state);
  const species = [campaign?.creature.species, trialOf(state)?.against].filter((id) => id !== undefined);
  const moves = campaign ? [...campaign.creature.moves, ...campaign.offered] : [];
  const fighting = state.phase === "challenged" || state.phase === "battling";
  return goneFrom(content, species, moves) ?? (fighting ? "later" : "now");
}

export function goneFrom(
  content: Content,
  species: readonly string[],
  moves: readonly string[],
): Refusal | undefined {
  const gone = [
    ...species.filter((id) => !findEntry(content.species, id)).map((id) => `the species "${id}"`),
    ...moves.filter((id) => !findEntry(content.moves, id)).map((id) => `the move "${id}"`),
  ];
  return gone.length > 0
    ? refuse(`The save uses ${listWords(gone, "and")}, which the packs lack.`)
    : undefined;
}
