import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { oneGame } from "../src/publish/contents.ts";

test("the Lantern League's cover shows three of its own creatures, and none that it inherits with no sprite", () => {
  const packs = packsOf("league");
  const { cast } = oneGame(packs, "The Lantern League").cover;
  expect(cast.map(({ sprite }) => packs.pinned.assets.has(sprite))).toEqual([true, true, true]);
  expect(new Set(cast.map(({ id }) => id)).size).toBe(3);
});

test("a game with no sprites has emblems on its cover", () => {
  const packs = packsOf("pokemon");
  expect(oneGame(packs, "Plain").cover.cast.map(({ sprite }) => sprite)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
