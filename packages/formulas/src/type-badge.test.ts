import { TINTS } from "@turnlog/core";
import { expect, test } from "vitest";
import { typeBadge } from "./type-badge.ts";

const looksOf = (id, name, more) => typeBadge({ id, name, ...more }).looks;

test("a familiar type keeps its looks under another name", () => {
  expect(looksOf("fire", "Feuer")).toEqual(looksOf("fire", "Fire"));
  expect(looksOf("fire", "Fire").feature).toBe("flame");
});

test("invented types get colours of their own", () => {
  expect(looksOf("sound", "Sound").hue).not.toBe(looksOf("light", "Light").hue);
});

test("a pack can choose a type's colour and its feature, each without the other", () => {
  expect(looksOf("fire", "Fire", { colour: "blue" })).toEqual({ ...TINTS.blue, feature: "flame" });
  expect(looksOf("fire", "Fire", { feature: "gem" })).toEqual({ ...looksOf("fire", "Fire"), feature: "gem" });
});
