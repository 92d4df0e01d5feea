import { expect, test } from "vitest";
import { folderCycles } from "./folder-rules.ts";

const SRC = "packages/core/src/";

function cyclesOf(sources) {
  const files = Object.keys(sources).map((file) => SRC + file);
  return folderCycles(files, (file) => sources[file.slice(SRC.length)]).map((each) =>
    each.replaceAll(SRC, ""),
  );
}

test.each([
  'import { x } from "../a/two.ts";',
  'import type { X } from "../a/two.ts";',
  'export type { X } from "../a/two.ts";',
  'export * from "../a/two.ts";',
  'await import("../a/two.ts");',
])("`%s` closes a cycle of folders, though the files make none", (source) => {
  expect(cyclesOf({ "a/one.ts": 'import "../b/one.ts";', "b/two.ts": source })).toEqual([
    "folders import each other: a/one.ts imports b/one.ts, and b/two.ts imports a/two.ts",
  ]);
});

test("a longer cycle is told once, without the imports that only lead to it", () => {
  const sources = {
    "top/x.ts": 'import "../a/x.ts";',
    "a/x.ts": 'import "../b/x.ts";',
    "b/x.ts": 'import "../c/x.ts";',
    "c/x.ts": 'import "../a/y.ts";',
  };
  expect(cyclesOf(sources)).toEqual([
    "folders import each other: a/x.ts imports b/x.ts, and b/x.ts imports c/x.ts, and c/x.ts imports a/y.ts",
  ]);
});

test.each([
  ["two folders inside another", { "a/b/x.ts": 'import "../c/x.ts";', "a/c/y.ts": 'import "../b/y.ts";' }],
  [
    "two folders, by way of their own",
    { "a/b/x.ts": 'import "../../c/x.ts";', "c/y.ts": 'import "../a/d/y.ts";' },
  ],
  ["a folder and the files beside it", { "x.ts": 'import "./a/x.ts";', "a/y.ts": 'import "../y.ts";' }],
  [
    "a folder and the entry point",
    { "index.ts": 'export * from "./a/x.ts";', "a/y.ts": 'import "../index.ts";' },
  ],
])("a cycle between %s fails the check", (_, sources) => {
  expect(cyclesOf(sources)).toEqual([expect.stringContaining("folders import each other")]);
});

test("imports that run one way pass, and so do those within a folder", () => {
  const sources = {
    "index.ts": 'export * from "./a/x.ts"; export * from "./words.ts";',
    "a/x.ts": 'import "./y.ts"; import "../ab/x.ts"; import "../words.ts";',
    "a/y.ts": 'import "./x.ts"; import "@turnlog/elo";',
    "ab/x.ts": 'import "../words.ts";',
  };
  expect(cyclesOf(sources)).toEqual([]);
});
