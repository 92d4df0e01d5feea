import { type Adoption, checkStillDefined, refuse } from "@turnlog/core";
import type { Content } from "./content/content.ts";
import type { Adventure } from "./world/adventure.ts";
import { companionsOf } from "./world/campaign.ts";
import { startersOf } from "./world/region.ts";

/** What is only remembered, such as a beaten trainer or a species seen, may go. What the player has may not. */
export function canAdopt(state: Adventure, content: Content): Adoption {
  if (!("campaign" in state)) return "now";
  const isBusy = state.phase === "battling" || state.phase === "challenged" || state.campaign.scene !== null;
  if (state.phase === "choosing-starter" && startersOf(content).length === 0)
    return refuse("The save has yet to choose a starter, and the packs have none.");
  const { place, offers, bag } = state.campaign;
  const creatures = companionsOf(state.campaign);
  const builds = creatures.map(({ build }) => build);
  const inBag = Object.entries(bag).flatMap(([item, count]) => (count > 0 ? item : []));
  const refusal = checkStillDefined(
    ["place", content.places, [place]],
    ["species", content.species, builds.map(({ species }) => species)],
    ["move", content.moves, [...builds.flatMap(({ moves }) => moves), ...offers.map(({ move }) => move)]],
    ["ability", content.abilities, builds.map(({ ability }) => ability)],
    ["item", content.items, [...builds.map(({ item }) => item), ...inBag]],
    ["status", content.conditions, creatures.map(({ health }) => health?.status?.condition)],
  );
  return refusal ?? (isBusy ? "later" : "now");
}
