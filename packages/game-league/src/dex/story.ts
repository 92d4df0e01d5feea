/** The entries of a story: people, quests and shared scenes. What people say is left for the game to tell. */
import {
  allSteps,
  type Content,
  fillStory,
  flagsIn,
  type Person,
  type Quest,
  type Step,
} from "@turnlog/campaign";
import { type DexDetails, type DexSection, entry, factsOf, namesSection, toId } from "@turnlog/core";
import { describeTests } from "./conditions.ts";
import { listingsOf, type Table } from "./listings.ts";

export function personDetails(id: string, content: Content): DexDetails {
  const person = entry(content.people ?? [], id);
  const quests = content.quests?.filter((quest) => peopleIn(quest, content).includes(person));
  return {
    description: person.description && fillStory(person.description),
    facts: factsOf({ "There only with": person.if && describeTests(person.if, content) }),
    sections: [
      { kind: "links", title: "Place", items: listingsOf("places", [person.at], content) },
      { kind: "links", title: "Quests", items: listingsOf("quests", quests, content) },
      ...dealingsIn(stepsOf("person", id, content), content),
    ],
  };
}

export function questDetails(id: string, content: Content): DexDetails {
  const quest = entry(content.quests ?? [], id);
  return {
    description: fillStory(quest.hint),
    facts: factsOf({ "Open with": describeTests(quest.if, content) }),
    sections: [
      { kind: "links", title: "People", items: listingsOf("people", peopleIn(quest, content), content) },
      { kind: "links", title: "Places", items: listingsOf("places", placesIn(quest, content), content) },
    ],
  };
}

export function sceneDetails(id: string, content: Content): DexDetails {
  const players = content.people?.filter((each) =>
    stepsOf("person", each.id, content).some(({ play }) => play === id),
  );
  return {
    facts: [],
    sections: [
      { kind: "links", title: "People who play it", items: listingsOf("people", players, content) },
      ...dealingsIn(stepsOf("scene", id, content), content),
    ],
  };
}

/** Where its people are, and where arriving takes it on. */
export function placesIn(quest: Quest, content: Content): string[] {
  return [
    ...new Set([...peopleIn(quest, content).map(({ at }) => at), ...moversOf(quest, "arrival", content)]),
  ];
}

function peopleIn(quest: Quest, content: Content): Person[] {
  return moversOf(quest, "person", content).map((id) => entry(content.people ?? [], id));
}

/** Those whose own scene changes a flag that the quest tests. */
function moversOf(quest: Quest, kind: "person" | "arrival", content: Content): string[] {
  const flags = new Set(flagsIn(quest.if).map(toId));
  const movers = allSteps(content).filter(
    ({ script, step: { set, add, clear } }) =>
      script.kind === kind && flags.has(toId((set ?? add)?.name ?? clear ?? "")),
  );
  return [...new Set(movers.map(({ script }) => script.id))];
}

function stepsOf(kind: "person" | "scene", id: string, content: Content): Step[] {
  return allSteps(content).flatMap(({ script, step }) =>
    script.kind === kind && script.id === id ? step : [],
  );
}

function dealingsIn(steps: readonly Step[], content: Content): DexSection[] {
  const section = (
    title: string,
    table: Table,
    idsIn: (step: Step) => string | string[] | undefined,
  ): DexSection =>
    namesSection(title, listingsOf(table, [...new Set(steps.flatMap((step) => idsIn(step) ?? []))], content));
  return [
    section("May give", "items", ({ give }) => (give?.species ? undefined : give?.item)),
    section("May give or trade", "species", ({ give, trade }) => give?.species ?? trade?.get.species),
    section("Teaches", "moves", ({ teach }) => teach?.move),
    section("Sells", "items", ({ shop }) => shop),
    section("Battles", "trainers", ({ battle }) => battle?.trainer),
    section("Wild battles", "species", ({ battle }) => battle?.species),
  ];
}
