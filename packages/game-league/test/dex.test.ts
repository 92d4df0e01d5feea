import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { league } from "../src/index.ts";

const bundled = packsOf("league").pinned.content;
const [first] = bundled.species;
const content = {
  ...bundled,
  species: [
    ...bundled.species,
    {
      ...first,
      id: "mudlet",
      name: "Mudlet",
      types: ["water", "ground"],
      moves: ["tackle"],
      learnset: { 8: ["splash"], 60: ["surf"] },
      evolves: [{ into: first.id, item: "moon-stone", gender: "female" }],
    },
  ],
  places: [
    ...bundled.places,
    {
      id: "marsh",
      name: "Marsh",
      kind: "route",
      wild: [
        { species: "mudlet", level: "2-5", weight: 10 },
        { species: first.id, level: "3", weight: 30 },
      ],
    },
  ],
};
const tables = Object.fromEntries(league.dex.tables(content).map((table) => [table.id, table]));
const sectionOf = (table, id, title) =>
  tables[table].detailsOf(id).sections.find((each) => each.title === title);

test("a species has its matchups, evolutions and places", () => {
  const taken = sectionOf("species", "mudlet", "Damage taken").items;
  const against = (multiplier) =>
    taken.find(({ label }) => label === multiplier).badges.map(({ label }) => label);
  expect([against("4×"), against("0×")]).toEqual([["Grass"], ["Electric"]]);
  const evolution = { summary: "With Moon Stone, if female" };
  expect(sectionOf("species", "mudlet", "Evolutions").items).toMatchObject([{ ...evolution, id: first.id }]);
  expect(sectionOf("species", first.id, "Evolutions").items[0]).toMatchObject({
    ...evolution,
    label: "From",
  });
  expect(sectionOf("species", "mudlet", "Places").items).toMatchObject([
    { id: "marsh", label: "Level 2-5", summary: "25% of encounters" },
  ]);
});

test("a move's effect is told even when its author has described it", () => {
  const moves = content.moves.map((move) => (move.id === "ember" ? { ...move, description: "Warm." } : move));
  const details = league.dex.tables({ ...content, moves })[1].detailsOf("ember");
  expect(details.description).toBe("Warm.");
  expect(details.sections[0].text).toBe("10% chance to burn.");
});

test("every link leads to an entry", () => {
  const listings = Object.values(tables).flatMap((table) => table.listings);
  const known = new Set(listings.map(({ table, id }) => `${table} ${id}`));
  const links = listings
    .flatMap(({ table, id }) => tables[table].detailsOf(id).sections)
    .flatMap(({ kind, items }) => (kind === "links" || kind === "names" ? items : []));
  expect(links.length).toBeGreaterThan(1000);
  expect(links.filter(({ table, id }) => !known.has(`${table} ${id}`))).toEqual([]);
});

test.each([
  ["species", "mudlet", content, "splash"],
  ["moves", "surf", { ...content, species: content.species.slice(-1) }, "surf"],
])("a trial of the %s %s starts with it in the lead", (table, id, given, move) => {
  const { trialOf } = league.dex
    .tables({ ...given, places: [], trainers: [] })
    .find((each) => each.id === table);
  const opening = trialOf(id).opening(20, diceFor("1").bot(0));
  expect(opening.player.team[0]).toMatchObject({
    species: "mudlet",
    level: 20,
    moves: expect.arrayContaining([move]),
  });
  expect(league.decide(league.initial, opening, given, diceFor("1").rules(1))).toContainEqual(
    expect.objectContaining({ type: "BattleStarted" }),
  );
});

test.each([
  ["places", "gullhaven", { type: "PlaceEntered", data: expect.objectContaining({ place: "gullhaven" }) }],
  ["trainers", "tamsin", expect.objectContaining({ type: "BattleStarted" })],
])("a trial of the %s %s starts there, at the level that `play` would give", (table, id, event) => {
  const trial = league.dex
    .tables(bundled)
    .find((each) => each.id === table)
    .trialOf(id);
  const { level, ...unlevelled } = trial.opening(trial.usualLevel, diceFor("1").bot(0));
  const eventsOf = (opening) =>
    league.decide(league.initial, opening, bundled, diceFor("1").rules(1)).slice(1);
  expect(eventsOf({ ...unlevelled, level })).toContainEqual(event);
  expect(eventsOf({ ...unlevelled, level })).toEqual(eventsOf(unlevelled));
});
