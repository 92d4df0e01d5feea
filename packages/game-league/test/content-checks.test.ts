import { packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";
import { checkContent, checkPlayable } from "../../campaign/src/check/check.ts";
import { teams } from "../src/teams.ts";

const { content } = packsOf("league").pinned;

it("finds nothing wrong in the bundled packs", () => {
  expect(checkContent(content)).toEqual([]);
});

const hooked = (hook) => ({ hooks: [hook] });
const attack = (more) => ({ type: "fire", power: 40, ...more });
const heal = { times: "1/2" };

it.each([
  [
    "abilities",
    hooked({ when: "attacking", multiply: { speed: "2" } }),
    "hooks.0.multiply.speed",
    "goes with always",
  ],
  ["items", hooked({ when: "inflicting", set: { power: heal } }), "hooks.0.set.power", "only turns"],
  ["abilities", hooked({ when: "started", heal }), "hooks.0.when", 'use "when: entering"'],
  ["abilities", hooked({ when: "hit", foe: { set_turns: 2 } }), "hooks.0.foe.set_turns", "no condition"],
  ["abilities", hooked({ when: "hit", add_count: { by: 1 } }), "hooks.0.add_count", "Name one"],
  [
    "abilities",
    hooked({ when: "hit", if: [{ at_least: { count: "2" } }], heal }),
    "hooks.0.if.0.at_least.count",
    "count_of",
  ],
  ["abilities", hooked({ when: "hit", if: [{ has: ["rain"] }], heal }), "hooks.0.if.0.has.0", 'Use "during"'],
  [
    "abilities",
    hooked({ when: "hit", unless: [{ during: ["burn"] }], heal }),
    "hooks.0.unless.0.during.0",
    'Use "has"',
  ],
  ["abilities", hooked({ when: "hit", chance: 10, user: {} }), "hooks.0", "does nothing"],
  ["abilities", hooked({ when: "hit", say: "{taget} smiles." }), "hooks.0.say", "Did you mean {target}?"],
  [
    "abilities",
    hooked({ when: "attacking", chance: 10, multiply: { power: "2", accuracy: "2" } }),
    "hooks.0.chance",
    "rolled anew",
  ],
  ["abilities", { traits: ["airborne", "decoy"] }, "traits.1", "goes on a condition"],
  ["items", hooked({ when: "eaten", heal }), "hooks.0.when", 'Add "berry: true"'],
  ["items", { berry: true, ...hooked({ when: "eaten", heal }) }, "hooks.0", "never eats"],
  ["conditions", { kind: "passing", end_order: 3 }, "end_order", 'give it "turns"'],
  ["conditions", { kind: "passing", count: "2", count_from: heal }, "count", "Remove one"],
  [
    "conditions",
    { kind: "weather", end_text: "{who} dries." },
    "end_text",
    "{target}, {user}, {foe} or {move}",
  ],
  ["moves", attack(hooked({ when: "end-of-turn", heal })), "hooks.0.when", "start a condition"],
  ["moves", attack(hooked({ when: "hit", heal })), "hooks.0.when", 'use "when: hitting"'],
  ["moves", attack(hooked({ when: "charging", heal })), "hooks.0.when", "never charges"],
  ["moves", { type: "fire", category: "special" }, "category", "no power"],
  ["moves", attack({ category: "status" }), "power", 'change its "category"'],
  ["moves", { type: "fire" }, "", "always fails"],
  ["moves", attack({ target: "user" }), "target", "always aimed at the foe"],
  ["moves", attack({ each_hit_can_miss: true }), "each_hit_can_miss", 'Give it "hits"'],
  ["moves", attack({ charge: "burn" }), "charge", "locks-move"],
  ["moves", attack({ delay: "reflect" }), "delay", "land_move"],
  [
    "moves",
    attack({ effects: [{ inflict_one_of: [{ condition: "burn", chance: 60 }, { condition: "sleep" }] }] }),
    "effects.0.inflict_one_of",
    "add up to 110",
  ],
])("in %s, blames %j at %j, and advises %j", (table, fields, place, advice) => {
  const faulty = { ...content, [table]: [{ id: "new", name: "New", ...fields }, ...content[table]] };
  const problems = checkContent(faulty).map(({ path, message }) => [path.join("."), message]);
  expect(problems).toEqual([
    [[table, 0, place].filter((step) => step !== "").join("."), expect.stringContaining(advice)],
  ]);
  expect(checkPlayable(faulty)).toEqual([]);
});

it("refuses a circle of evolutions on any branch, and allows branches that meet", () => {
  const line = (...ways) => ({
    species: ways.map((intos, id) => ({
      id: `s${id}`,
      evolves: intos.map((into) => ({ into: `s${into}` })),
    })),
  });
  expect(checkPlayable(line([1, 2], [3], [3], []))).toEqual([]);
  expect(checkPlayable(line([1, 2], [], [1, 0]))).toMatchObject([
    { path: ["species", 2, "evolves", 1, "into"], message: expect.stringContaining("s2 -> s0 -> s2") },
  ]);
});

it("takes a library with no species, and says why it cannot be battled with", () => {
  const library = packsOf("league", "game: league\nextends: [league-core]");
  expect(library.warnings).toEqual([]);
  expect(() => teams.random(library.pinned.content)).toThrow("no species");
  const { game, pinned } = library;
  const outcome = game.decide(game.initial, { type: "request-exhibition" }, pinned.content);
  expect(JSON.stringify(outcome)).toContain("no species");
});

it.each([
  ["species", { genders: "both", female_share: "25" }, "more than all of them"],
  ["species", { genders: "male", female_share: "1/8" }, '"female_share" does nothing'],
  ["abilities", { effect_missing: true, traits: ["airborne"] }, 'Remove "effect_missing"'],
])("finds a key that makes no sense in %s with %j", (table, keys, message) => {
  const edited = { ...content, [table]: content[table].with(0, { ...content[table][0], ...keys }) };
  expect(checkContent(edited)).toMatchObject([{ message: expect.stringContaining(message) }]);
});
