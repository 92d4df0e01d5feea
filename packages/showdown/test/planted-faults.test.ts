import { rulebookOf } from "@turnlog/battle";
import { expect, it } from "vitest";
import { Check, FULL_EFFORT } from "../src/check.ts";
import { compare } from "../src/compare.ts";
import { withShowdownSpecies } from "../src/dex.ts";
import { plant } from "./plant.ts";
import { content } from "./quick-check.ts";

// Most of the full check's time goes on parts that it never finds.
const effort = { ...FULL_EFFORT, tries: 200, doubles: false, stopsEarly: true };
const sound = rulebookOf(withShowdownSpecies(content));

// Entries whose rules are easy to get wrong. The drawn battles have to catch each fault.
it.each([
  ["conditions", "magic-room", '"turns":"5"', '"turns":"4"'],
  ["items", "flame-orb", '"burn"', '"poison"'],
  ["items", "toxic-orb", '"toxic"', '"poison"'],
  ["abilities", "heatproof", '"power":"1/2"', '"power":"1/3"'],
  ["moves", "future-sight", '"delay":"foreseen",', ""],
  ["conditions", "foreseen", '"turns":"3"', '"turns":"2"'],
  ["items", "white-herb", /"consume":true,/g, ""],
  ["abilities", "klutz", '"no-item"', ""],
  ["abilities", "prankster", '"priority":1', '"priority":-1'],
  ["moves", "copycat", '"from":"last"', '"from":"own"'],
  ["abilities", "queenly-majesty", '"priority":"1"', '"priority":"0"'],
  ["abilities", "dazzling", '"priority":"1"', '"priority":"0"'],
  ["moves", "triple-axel", '"times":"20"', '"times":"25"'],
  ["moves", "triple-kick", '"hits":"3"', '"hits":"2"'],
  ["items", "wide-lens", '"4505/4096"', '"1.5"'],
  ["abilities", "compound-eyes", '"1.3"', '"1.1"'],
  ["items", "life-orb", '"1/10"', '"1/9"'],
  ["conditions", "bound", '"1/8"', '"1/7"'],
  ["abilities", "battery", '"1.3"', '"1.4"'],
])("catches a fault in %s.%s", (table, id, right, wrong) => {
  const [difference] = new Check(plant(table, id, right, wrong), effort).entry({ table, id }).differences;
  expect(difference).toBeDefined();
  expect(compare(difference.scenario, sound).difference).toBeUndefined();
});
