import { diceFor } from "@turnlog/core";
import { Playthrough } from "@turnlog/testing";
import { beforeEach, expect, test } from "vitest";
import { storyPacks } from "./small-story.ts";

const STORY = `
places:
  Field:
    weather: rain
    finds: [pass]
    wild: [{ species: mouse, level: 3, weight: 30 }, { species: owl, level: 4, if: { has: pass, not: asleep } }]
  City: { stock: [{ if: { badges: 1 }, items: [coin] }] }
people:
  Ann:
    at: city
    scene: [{ if: Asked, then: [{ play: thanks }], else: [Hello., { set: asked }, { set: asleep }] }]
scenes:
  Thanks: [{ if: { has: pass }, say: "You have {#shells} shells.", else: [No pass?, { add: shells }] }]
quests:
  Errand: { if: asked, hint: Go back to Ann. }
trainers:
  Boss: { on_beaten: [Well fought.] }
`;
const tablesOf = ({ game, pinned }) =>
  Object.fromEntries(game.dex.tables(pinned.content).map((each) => [each.id, each]));
let packs = null;
let tables = null;
beforeEach(() => {
  packs ??= storyPacks(STORY);
  tables ??= tablesOf(packs);
});
const itemsOf = (table, id, title) =>
  tables[table].detailsOf(id).sections.find((each) => each.title === title).items;

test("people and quests are listed only where there are any, and are linked with their places", () => {
  expect(Object.keys(tablesOf(storyPacks())).at(-1)).toBe("trainers");
  expect(itemsOf("places", "city", "People")).toMatchObject([{ table: "people", name: "Ann" }]);
  expect(itemsOf("places", "city", "Quests")).toMatchObject([
    { table: "quests", summary: "Go back to Ann." },
  ]);
  expect(itemsOf("people", "ann", "Place")).toMatchObject([{ id: "city" }]);
  expect(itemsOf("quests", "errand", "People")).toMatchObject([{ id: "ann" }]);
});

test("a place shows its weather, and what its encounters and stock wait for", () => {
  expect(tables.places.detailsOf("field").facts).toContainEqual({ label: "Weather", value: "Rain" });
  expect(itemsOf("places", "field", "Wild creatures").map(({ summary }) => summary)).toEqual([
    "100% of encounters",
    '25% of encounters · Only with Pass and not "asleep"',
  ]);
  expect(itemsOf("places", "city", "Sold later")).toMatchObject([
    { id: "coin", summary: "Only with 1 badge" },
  ]);
  expect(itemsOf("items", "coin", "Sold in")).toMatchObject([{ id: "city" }]);
});

test("a scene's trial offers what it and the scenes that it plays test, as the road leaves them", () => {
  expect(tables.people.trialOf("ann").options).toMatchObject([
    { label: "asked", max: 1, usual: 0 },
    { label: "Has Pass", max: 1, usual: 1 },
    { label: "shells", max: 9999, usual: 0 },
  ]);
});

test.each([
  ["people", "ann", {}, "Hello."],
  ["people", "ann", { "flags asked": 1, "flags shells": 3 }, "You have 3 shells."],
  ["people", "ann", { "flags asked": 1, "items pass": 0 }, "No pass?"],
  ["trainers", "boss", { start: 1 }, "Well fought."],
])("the trial of %s %s with %j plays from that state", (table, id, settings, said) => {
  const game = new Playthrough(packs);
  game.play(tables[table].trialOf(id).opening(5, diceFor("1").bot(0), settings));
  expect(game.dataOf("Said").map(({ text }) => text)).toEqual([said]);
});
