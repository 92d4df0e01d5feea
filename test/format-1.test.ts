/** What users stored with format 1 opens, whole, in every later version. These fixtures are never regenerated. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, User } from "@turnlog/testing";
import { expect, test } from "vitest";

const fixture = (name) => readFileSync(join(REPOSITORY, "test/fixtures/format-1", name));
const userWith = (name) => new User({ [name]: fixture(name) });
const succeeding = (user) => async (args) => {
  const { status, stdout, stderr } = await user.run(args);
  expect({ args, status, stderr }).toEqual({ args, status: 0, stderr: "" });
  return stdout;
};
const recordsIn = (log) =>
  String(log)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));

test.each([
  ["pokemon", 374, "Zoë with Geodome, level 11"],
  ["knight", 382, "Cedric, level 5 Wizard, 2 of 3 keys, in battle"],
  ["swingy", 232, "Isolde, level 4 Enchanter, on a map"],
])("the %s log verifies, shows, imports whole and plays on", async (game, events, summary) => {
  const file = `${game}.jsonl`;
  const turnlog = succeeding(userWith(file));
  expect(await turnlog(`replay verify ${file}`)).toContain(`${events} events`);
  expect(await turnlog(`replay show ${file}`)).toContain(summary);
  await turnlog(`replay import ${file}`);
  await turnlog(`--save ${game} --auto 20`);
  await turnlog(`replay verify ${game}`);
  const stored = recordsIn(fixture(file));
  const playedOn = recordsIn(await turnlog(`replay export ${game}`));
  expect(playedOn.slice(0, stored.length)).toEqual(stored);
  expect(playedOn.length).toBeGreaterThan(stored.length);
});

test("the pack loads to the same entries, and plays", async () => {
  const turnlog = succeeding(userWith("pack.yaml"));
  const shown = JSON.parse(await turnlog("pack show pack.yaml --json"));
  expect(shown).toMatchObject({
    starting_level: 3,
    training: { trainer: "Hiker", levels_below: 3, levels_above: 1 },
    types: { crystal: { against: { rock: 2, fire: 0.5 } }, fire: { against: { crystal: 1.5, grass: 2 } } },
    moves: {
      "prism-ray": { name: "Prism Ray", power: 55, accuracy: 95, category: "special" },
      "rock-throw": { power: 55, accuracy: 90 },
    },
    species: {
      shardling: { types: ["crystal"], learnset: { 4: ["prism-ray"] }, evolves: { level: 6 }, starter: true },
      geodome: { base_exp: 60, growth_rate: "fluctuating", starter: false, wild: false },
    },
    leaders: { brock: { level: 10 }, opal: { town: "Quarry", moves: ["prism-ray"] } },
  });
  expect(shown.species).not.toHaveProperty("spearow");
  expect(await turnlog("--pack pack.yaml --starter shardling --seed 1 --auto 30")).toContain(
    "Shardling used",
  );
});

test("the database lists, rates, resumes from its snapshot and verifies", async () => {
  const turnlog = succeeding(userWith("store.db"));
  expect(JSON.parse(await turnlog("saves --json"))).toMatchObject([
    { name: "ash", events: 553, summary: "Kit with Charmander, level 9, in battle" },
    { name: "duel", events: 12, status: "finished" },
    { name: "swingy", events: 74, game: "swingy" },
  ]);
  const [first] = JSON.parse(await turnlog("ladder --json")).players;
  expect(first).toMatchObject({ name: "Kit", rating: expect.closeTo(1102, 0), wins: 18, losses: 8 });
  for (const save of ["ash", "duel", "swingy"]) {
    await turnlog(`--save ${save} --auto 20`);
    await turnlog(`replay verify ${save}`);
  }
});
