import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { league } from "../src/index.ts";
import { SMALL_REGION, smallRegion } from "./small-region.ts";

function errorsWith(table, id, changes) {
  const { content } = smallRegion().pinned;
  const changed = content[table].map((each) => (each.id === id ? { ...each, ...changes } : each));
  return league
    .checkContent({ ...content, [table]: changed })
    .filter(({ severity }) => severity === "error")
    .map(({ message }) => message);
}

test.each([
  ["a place that cannot be reached", "places", "city", { ways: [] }, "Peak cannot be reached"],
  [
    "a gate whose item nobody gives",
    "trainers",
    "kid",
    { reward: [] },
    "it needs the Pass, which is nowhere to be had",
  ],
  [
    "a gate whose trainer waits behind it",
    "places",
    "city",
    { ways: [{ to: "peak", trainer: "champ" }] },
    "a win over Champ, which lies behind it",
  ],
  [
    "a misspelt badge",
    "places",
    "city",
    { ways: [{ to: "peak", badge: ["Tip Badge"] }] },
    'Did you mean "Top Badge"?',
  ],
  ["a trainer with no team", "trainers", "champ", { team: [] }, "Champ has no team"],
  ["a region with no starter", "species", "pup", { starter: false }, "The campaign has no starter"],
  ["a ware with no price", "places", "home", { shop: ["pass"] }, '"pass" cannot be sold'],
])("the check finds %s, and blames nothing else", (_, table, id, changes, message) => {
  expect(errorsWith(table, id, changes)).toEqual([expect.stringContaining(message)]);
});

test("a key that is on sale opens its gate", () => {
  expect(errorsWith("places", "field", { ways: [{ to: "city", item: "fire-stone" }] })).toEqual([]);
});

test("a gate whose key lies behind it is reported at its line", () => {
  const yaml = SMALL_REGION.replace("to: city, item: pass", "to: city, badge: Top Badge");
  const line = yaml.split("\n").findIndex((text) => text.includes("to: city")) + 1;
  expect(() => packsOf("league", yaml)).toThrow(
    new RegExp(`:${line}:.*needs the Top Badge, which lies behind it or another closed way, at City`),
  );
});
