import { describe, expect, it } from "vitest";
import { Check } from "../src/check.ts";
import { check, content, unexplained } from "./quick-check.ts";

describe("league-core against Showdown", () => {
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
    const thorough = new Check(broken, { seed: "broken", witnesses: 8, tries: 60, mixed: 0 });
    expect(unexplained(thorough.entry({ table, id }))).not.toEqual([]);
  });
});
