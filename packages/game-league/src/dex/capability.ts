import type { Content } from "@turnlog/campaign";
import { capitalised, type Dex, type DexDetails, type DexTable, entry } from "@turnlog/core";
import { learnersOf } from "@turnlog/formulas";
import type { Command } from "../commands.ts";
import { abilityDetails, itemDetails, moveDetails } from "./effects.ts";
import { listingsOf, type Table } from "./listings.ts";
import { placeDetails, trainerDetails } from "./region.ts";
import { speciesDetails } from "./species.ts";
import { roadTrialOf, trialOf } from "./trial.ts";

export const dex: Dex<Content, Command> = {
  tables(content) {
    const table = (id: Table, details: (id: string, content: Content) => DexDetails): DexTable<Command> => ({
      id,
      title: capitalised(id),
      listings: listingsOf(id, content[id], content),
      detailsOf: (entryId) => details(entryId, content),
    });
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
      table("items", itemDetails),
      { ...table("places", placeDetails), trialOf: (at) => roadTrialOf("Start here", { at }, content) },
      {
        ...table("trainers", trainerDetails),
        trialOf: (against) => roadTrialOf("Challenge", { against }, content),
      },
    ];
  },
};
