import { expect, it } from "vitest";
import { Check, FULL_EFFORT } from "../src/check.ts";
import { HOOKS, plant } from "./plant.ts";
import { content } from "./quick-check.ts";

// These are the first of the full check's battles. Most of its time goes on parts that it never finds.
const effort = { ...FULL_EFFORT, tries: 200 };
const sound = new Check(content, effort);

// Every entry that a known difference touches. The examples are not played here, so the drawn battles have to catch each.
it.each([
  ["conditions", "magic-room", '"turns":"5"', '"turns":"4"'],
  ["items", "flame-orb", '"burn"', '"poison"'],
  ["items", "toxic-orb", '"toxic"', '"poison"'],
  ["abilities", "unnerve", '"watch":"foe",', ""],
  ["moves", "lock-on", '"locked-on"', '"focused"'],
  ["moves", "mind-reader", '"locked-on"', '"focused"'],
  ["conditions", "locked-on", '"turns":"2"', '"turns":"4"'],
  ["moves", "curse", '"1/2"', '"1/3"'],
  ["conditions", "cursed", '"1/4"', '"1/5"'],
  ["abilities", "no-guard", '"watch":"both",', ""],
  ["moves", "stomping-tantrum", '"times":"2"', '"times":"5"'],
  ["moves", "moonlight", '"1/2"', '"1/3"'],
  ["abilities", "heatproof", '"power":"1/2"', '"power":"1/3"'],
  ["abilities", "trace", HOOKS, '"hooks":[]'],
  ["moves", "future-sight", '"delay":"foreseen",', ""],
  ["conditions", "foreseen", '"turns":"3"', '"turns":"2"'],
  ["items", "shell-bell", '"1/8"', '"1/7"'],
  ["items", "white-herb", /"consume":true,/g, ""],
  ["abilities", "klutz", '"no-item"', ""],
  ["abilities", "prankster", '"priority":1', '"priority":-1'],
  ["moves", "copycat", '"from":"last"', '"from":"own"'],
  ["abilities", "queenly-majesty", '"priority":"1"', '"priority":"0"'],
  ["abilities", "dazzling", '"priority":"1"', '"priority":"0"'],
  ["moves", "triple-axel", '"times":"20"', '"times":"25"'],
  ["moves", "triple-kick", '"hits":"3"', '"hits":"2"'],
  ["items", "wide-lens", '"4505/4096"', '"1.5"'],
  ["abilities", "compound-eyes", '"1.3"', '"2"'],
  ["moves", "stockpile", '"defense":1', '"defense":2'],
  ["conditions", "stockpiled", '"defense":-1', '"defense":-2'],
  ["moves", "spit-up", '"100"', '"110"'],
  ["moves", "swallow", '"1/4"', '"1/3"'],
  ["abilities", "battery", '"id"', '"hooks":[{"when":"attacking","multiply":{"power":"1.3"}}],"id"'],
  ["abilities", "anger-point", '"attack":12', '"attack":4'],
  ["moves", "quash", HOOKS, '"hooks":[],"effects":[{"foe":{"stages":{"speed":-1}}}]'],
  ["moves", "round", '"id"', '"hooks":[{"when":"attacking","multiply":{"power":"2"}}],"id"'],
  ["items", "life-orb", '"1/10"', '"1/9"'],
  ["conditions", "bound", '"1/8"', '"1/7"'],
])("catches a fault in %s.%s", (table, id, right, wrong) => {
  expect(sound.entry({ table, id }).failures).toEqual([]);
  const broken = new Check(plant(table, id, right, wrong), effort);
  expect(broken.entry({ table, id }).failures).not.toEqual([]);
});
