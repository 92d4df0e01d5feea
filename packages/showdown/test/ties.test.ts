import { rulebookOf } from "@turnlog/battle";
import { expect, it } from "vitest";
import { withShowdownSpecies } from "../src/dex.ts";
import { RiggedDice } from "../src/rigged-dice.ts";
import { compareTie, TIES } from "../src/ties.ts";
import { content } from "./quick-check.ts";

const rules = rulebookOf(withShowdownSpecies(content));

it.each(Object.keys(TIES))("a tie between %s falls as it does in Showdown", (name) => {
  const { counts, isAlike } = compareTie(TIES[name], rules, "quick", 40);
  expect(isAlike, JSON.stringify(counts)).toBe(true);
});

it("fails a tie that nearly always falls one way", () => {
  const loaded = (battle) => Object.assign(new RiggedDice(), { fraction: battle === 0 ? 0.9 : 0.1 });
  expect(compareTie(TIES["two moves"], rules, "quick", 40, loaded).isAlike).toBe(false);
});
