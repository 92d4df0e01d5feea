import { rulebookOf } from "@turnlog/battle";
import { expect } from "vitest";
import { compare, describeDifference } from "../src/compare.ts";
import { withShowdownSpecies } from "../src/dex.ts";
import { scenarioOf } from "../src/example.ts";
import { content } from "./quick-check.ts";

export const times = (count, turn) => Array.from({ length: count }, () => turn);

export const DOUBLES = { id: "doubles", actives: 2, gimmicks: ["terastallize"] };
export const IDLE = ["splash", "splash"];

const rulebooks = new Map();

/** Both engines play all of its turns alike. */
export function agrees({ corner, pack = content, ...example }) {
  if (!rulebooks.has(pack)) rulebooks.set(pack, rulebookOf(withShowdownSpecies(pack)));
  const { steps, difference } = compare(scenarioOf(corner, example), rulebooks.get(pack));
  expect([steps, difference && describeDifference(difference)]).toEqual([
    example.turns.length + 1,
    undefined,
  ]);
}
