import { expect, it } from "vitest";
import { Check, FULL_EFFORT } from "../src/check.ts";
import { plant } from "./plant.ts";
import { content } from "./quick-check.ts";

// Most of the full check's time goes on parts that it never finds.
const effort = { ...FULL_EFFORT, tries: 200, doubles: false };
const sound = new Check(content, effort);

// Every entry that a known difference touches. The examples are not played here, so the drawn battles have to catch each.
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
  expect(sound.entry({ table, id }).failures).toEqual([]);
  const broken = new Check(plant(table, id, right, wrong), effort);
  expect(broken.entry({ table, id }).failures).not.toEqual([]);
});
