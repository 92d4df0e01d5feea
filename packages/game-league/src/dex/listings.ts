/** Each kind of entry as lists and links show it. */

import { type Content, fillStory, levelOf, membersOf } from "@turnlog/campaign";
import { capitalised, countOf, type DexListing, type Entry, entry, nameOf } from "@turnlog/core";
import { speciesListing } from "@turnlog/formulas";
import { descriptionOf } from "../view/parts/descriptions.ts";
import { moveFacts } from "../view/parts/move-details.ts";
import { typeBadges } from "../view/parts/sight.ts";

export type Table =
  "species" | "moves" | "abilities" | "items" | "places" | "trainers" | "people" | "quests" | "scenes";

type Particulars = Omit<DexListing, "table" | "id" | "name">;

// Describing effects is slow, and one entry's page reads only a few of the summaries. So those wait to be read.
const PARTICULARS: Readonly<Record<Table, (id: string, content: Content) => Particulars>> = {
  species: (id, { species, types }) => speciesListing(entry(species, id), types),
  moves: (id, content) => ({
    badges: typeBadges([entry(content.moves, id).type], content),
    get summary() {
      return moveFacts(id, content);
    },
  }),
  abilities: (id, content) => ({
    badges: [],
    get summary() {
      return descriptionOf("abilities", id, content);
    },
  }),
  items: (id, content) => ({
    badges: [],
    get summary() {
      return descriptionOf("items", id, content);
    },
  }),
  places(id, { places }) {
    const { kind, gym, shop, stock } = entry(places, id);
    const features = [capitalised(kind), gym && "gym", (shop?.length || stock?.length) && "shop"];
    return { badges: [], summary: features.filter(Boolean).join(", ") };
  },
  trainers(id, { trainers }) {
    const trainer = entry(trainers, id);
    const { title, badge, partner, wild } = trainer;
    const team = membersOf(trainer);
    const manner = wild ? "Wild boss" : partner ? `With ${partner.name}` : trainer.doubles && "Two a side";
    const level = `Up to level ${levelOf(trainer)}`;
    const size = team.some(({ if_starter }) => if_starter) ? undefined : countOf(team.length, "creature");
    return { badges: [], summary: [title, manner, badge, size, level].filter(Boolean).join(" · ") };
  },
  people(id, { people = [], places }) {
    const { at, description, sprite } = entry(people, id);
    return {
      badges: [],
      portrait: sprite === undefined ? undefined : { sprite },
      summary: [nameOf(places, at), description && fillStory(description)].filter(Boolean).join(" · "),
    };
  },
  quests: (id, { quests = [] }) => ({ badges: [], summary: fillStory(entry(quests, id).hint) }),
  scenes: (id, { scenes = [] }) => ({ badges: [], summary: countOf(entry(scenes, id).steps.length, "step") }),
};

export function listingOf(table: Table, id: string, content: Content): DexListing {
  const { name } = entry<Entry>(content[table] ?? [], id);
  return Object.assign(PARTICULARS[table](id, content), { table, id, name });
}

export function listingsOf(
  table: Table,
  entries: readonly (string | { readonly id: string })[] | undefined,
  content: Content,
): DexListing[] {
  return (entries ?? []).map((each) => listingOf(table, typeof each === "string" ? each : each.id, content));
}
