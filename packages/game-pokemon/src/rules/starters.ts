import type { Random } from "@turnlog/core";
import type { Content, Species } from "../model/content.ts";
import type { Event } from "../model/events.ts";
import type { Trial } from "../model/state.ts";
import { makeCreature } from "./creature.ts";

export function startersFor(content: Content): Species[] {
  return content.species.filter((species) => species.starter);
}

export function starterChosen(
  species: Species,
  trial: Trial | null,
  content: Content,
  random: Random,
): Event {
  return {
    type: "StarterChosen",
    data: makeCreature(species, trial?.level ?? content.starting_level, random),
  };
}
