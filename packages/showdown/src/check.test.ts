import { describe, expect, it } from "vitest";
import { Check } from "./check.ts";
import { reasonFor } from "./known.ts";
import { loadContent } from "./load.ts";

const content = loadContent(["league-core"]);
const seed = process.env.TURNLOG_TEST_SEED ?? "quick";
const unexplained = ({ differences }) =>
  differences
    .filter((each) => !reasonFor(each))
    .map((each) => [each.seed, ...each.facts, each.account].join("\n"));

describe("league-core against Showdown", () => {
  const check = new Check(content, { seed, witnesses: 1, tries: 3, mixed: 40 });

  it.each(["moves", "abilities", "items", "conditions"])("agrees on each of its %s", (table) => {
    const results = check.subjects
      .filter((subject) => subject.table === table)
      .map((subject) => check.entry(subject));
    expect(results.filter(({ skipped, scenarios }) => skipped || scenarios === 0)).toEqual([]);
    expect(results.flatMap(unexplained)).toEqual([]);
  });

  it("agrees on teams with anything on anybody", () => {
    const mixed = check.mixed();
    expect(mixed.steps).toBeGreaterThan(400);
    expect(unexplained(mixed)).toEqual([]);
  });
});

describe("the comparison", () => {
  it.each([
    ["items", "leftovers", '"1/16"', '"1/15"'],
    ["moves", "body-slam", '"chance":30', '"chance":10'],
    ["abilities", "technician", '"1.5"', '"1.4"'],
    ["conditions", "reflect", '"turns":"5"', '"turns":"4"'],
  ])("fails when a rule of the %s is broken on purpose: %s", (table, id, right, wrong) => {
    const spoil = (entry) =>
      entry.id === id ? JSON.parse(JSON.stringify(entry).replace(right, wrong)) : entry;
    const broken = { ...content, [table]: content[table].map(spoil) };
    const check = new Check(broken, { seed: "broken", witnesses: 8, tries: 60, mixed: 0 });
    expect(unexplained(check.entry({ table, id }))).not.toEqual([]);
  });
});
