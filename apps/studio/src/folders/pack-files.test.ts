import { expect, test } from "vitest";
import { checkLimits, topFolderOf } from "./pack-files.ts";

test("the top folder is the deepest that holds every file", () => {
  expect(topFolderOf(["a/marsh/pack.yaml", "a/marsh/sprites/cat.png"])).toBe("a/marsh/");
  expect(topFolderOf(["sprites/cat.png", "pack.yaml"])).toBe("");
});

test("files past a limit are refused by their sizes, and the refusal names the limit", () => {
  const MEBIBYTE = 1024 ** 2;
  expect(() => checkLimits([{ path: "a.yaml", size: 32 * MEBIBYTE }])).not.toThrow();
  expect(() => checkLimits([{ path: "a.yaml", size: 32 * MEBIBYTE + 1 }])).toThrow("at most 32 MiB");
  expect(() => checkLimits([{ path: "a.png", size: 65 * MEBIBYTE }])).toThrow("at most 64 MiB");
  expect(() => checkLimits(Array(2001).fill({ path: "a.png", size: 1 }))).toThrow("at most 2,000 files");
});
