import type { Content } from "@turnlog/campaign";
import { capitalised, type Dex, type DexDetails, type DexTable, entry } from "@turnlog/core";
import { learnersOf } from "@turnlog/formulas";
import type { Command } from "../model/commands.ts";
import { abilityDetails, itemDetails, moveDetails } from "./effects.ts";
import { listingsOf, type Table } from "./listings.ts";
import { placeDetails, trainerDetails } from "./region.ts";
import { placeTrialOf, sceneTrialOf, trainerTrialOf } from "./road-trial.ts";
import { speciesDetails } from "./species.ts";
import { personDetails, questDetails, sceneDetails } from "./story.ts";
import { trialOf } from "./trial.ts";

export const dex: Dex<Content, Command> = {
  tables(content) {
    const table = (id: Table, details: (id: string, content: Content) => DexDetails): DexTable<Command> => ({
      id,
      title: capitalised(id),
      listings: listingsOf(id, content[id], content),
      detailsOf: (entryId) => details(entryId, content),
    });
    const story: DexTable<Command>[] = [
      { ...table("people", personDetails), trialOf: (id) => sceneTrialOf({ kind: "person", id }, content) },
      table("quests", questDetails),
      {
        ...table("scenes", sceneDetails),
        isForAuthors: true,
        trialOf: (id) => sceneTrialOf({ kind: "scene", id }, content),
      },
    ];
    return [
      { ...table("species", speciesDetails), trialOf: (id) => trialOf(entry(content.species, id), content) },
      {
        ...table("moves", moveDetails),
        trialOf(id) {
          const [learner] = learnersOf(id, content.species);
          const user = learner ?? content.species.find(({ teachable }) => teachable?.includes(id));
          return user && trialOf(user, content, id);
        },
      },
      table("abilities", abilityDetails),
      { ...table("items", itemDetails), trialOf: (id) => sceneTrialOf({ kind: "item", id }, content) },
      { ...table("places", placeDetails), trialOf: (at) => placeTrialOf(at, content) },
      { ...table("trainers", trainerDetails), trialOf: (id) => trainerTrialOf(id, content) },
      ...story.filter(({ listings }) => listings.length > 0),
    ];
  },
};
