import { join } from "node:path";
import { findEntry, sameJson } from "@turnlog/core";
import { referenceData } from "@turnlog/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Check } from "./check.ts";
import { loadImported } from "./imported.ts";
import { loadContent } from "./load.ts";
import { adoptNumbers, dex } from "./own-numbers.ts";

describe.skipIf(!referenceData)("Essentials v21 in League (needs TURNLOG_REFERENCE_DATA)", () => {
  let [content, figures, standard, adopted, check] = [null, null, null, null, null];
  // Other test files run in this process, and must get Showdown's own numbers.
  let theirs = {};
  afterAll(() => {
    Object.assign(dex.data.Moves, theirs);
    dex.moves.moveCache.clear();
  });
  beforeAll(() => {
    theirs = Object.fromEntries(Object.entries(dex.data.Moves).map(([id, move]) => [id, { ...move }]));
    ({ content, figures } = loadImported(join(referenceData, "samples/pbs/essentials-v21")));
    standard = loadContent(["league-core"]);
    adopted = adoptNumbers(content, standard);
    check = new Check(content, { seed: "quick", witnesses: 1, tries: 3, mixed: 15 });
  }, 120_000);

  it("is exact in 92% of its learnsets and 80% of its ability slots", () => {
    const { learnsetEntries, abilitySlots } = figures;
    expect(learnsetEntries.total).toBe(13_693);
    expect(learnsetEntries.exact / learnsetEntries.total).toBeGreaterThan(0.92);
    expect(abilitySlots.exact / abilitySlots.total).toBeGreaterThan(0.8);
    expect(figures.shortfalls.filter(({ how }) => how.includes("not one of Essentials' own"))).toEqual([]);
  });

  it("gives an effect to every move, and to every ability that acts in a battle", () => {
    expect([figures.moves.missing, figures.abilities.missing]).toEqual([[], ["illuminate", "honey-gather"]]);
    expect(content.moves.filter(({ effect_missing }) => effect_missing)).toEqual([]);
    expect(findEntry(content.abilities, "asonegrimneigh").hooks).toEqual(
      findEntry(standard.abilities, "as-one-spectrier").hooks,
    );
  });

  it("knows the forms that an item or an ability gives", () => {
    const form = (id) => findEntry(content.species, id);
    expect(["arceus-10", "silvally-18", "zacian-1"].map((id) => form(id).needs_item)).toEqual([
      ["flame-plate"],
      ["fairy-memory"],
      ["rusted-sword"],
    ]);
    expect(["minior", "minior-7"].map((id) => form(id).flags)).toEqual([["meteor"], ["core"]]);
  });

  // A number that the import misread would be given to Showdown too, and then agree.
  it("gives Showdown only the numbers in which Essentials differs", () => {
    expect(adopted.toSorted()).toEqual([
      "fishious-rend (flags)",
      "jaw-lock (flags)",
      "noble-roar (accuracy)",
      "powder (priority)",
      "spider-web (flags)",
      "surging-strikes (flags)",
      "swords-dance (pp)",
      "wicked-blow (flags)",
      "wonder-room (priority)",
    ]);
  });

  // The rest are checked as part of league-core.
  it("agrees with Showdown on each exact move that is not just as in league-core", () => {
    const rulesOf = ({ name, description, flags = [], ...rules } = {}) => ({
      ...rules,
      flags: flags.toSorted(),
    });
    const own = content.moves.filter(
      (move) => !sameJson(rulesOf(move), rulesOf(findEntry(standard.moves, move.id))),
    );
    const results = own.map(({ id }) => check.entry({ table: "moves", id }));
    expect(results.filter(({ skipped, scenarios }) => skipped || scenarios === 0)).toEqual([]);
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  });

  it("agrees in teams with anything exact on anybody", () => {
    const mixed = check.mixed();
    expect(mixed.steps).toBeGreaterThan(100);
    expect(mixed.failures).toEqual([]);
  });
});
