import { expect, test } from "vitest";
import { luckMarkFor, markFor } from "./analysis.ts";

test.each([
  [0, null],
  [0.049, null],
  [0.95 - 0.9, "inaccuracy"],
  [0.099, "inaccuracy"],
  [0.1, "mistake"],
  [0.15, "blunder"],
  [1, "blunder"],
])("giving up %d is marked %s", (givenUp, mark) => {
  expect(markFor(givenUp)).toBe(mark);
});

test.each([
  [0.199, null],
  [-0.199, null],
  [0.3 - 0.1, "lucky"],
  [-0.2, "unlucky"],
])("luck of %d is marked %s", (luck, mark) => {
  expect(luckMarkFor(luck)).toBe(mark);
});
