import { expect, test } from "vitest";
import { TEST_COMMAND, testProblems } from "./test-rules.ts";

const TEST = "packages/a/test/a.test.ts";
const TASK = { folder: "packages/a", command: TEST_COMMAND, tests: [TEST], dependencies: new Set() };
const problemsOf = (source, task = {}) =>
  testProblems({ ...TASK, ...task }, (file) =>
    file === TEST ? source : 'import { User } from "@turnlog/testing";',
  );

test("tests that would not be run are reported", () => {
  expect(problemsOf("")).toEqual([]);
  expect(problemsOf("", { command: "<NONEXISTENT>", tests: [] })).toEqual([]);
  expect(problemsOf("", { command: "<NONEXISTENT>" })).toEqual([expect.stringMatching(/would not be run/)]);
  expect(testProblems({ ...TASK, tests: ["packages/a/b.test.tsx"] }, () => "")).toEqual([
    "packages/a/b.test.tsx: only a *.test.ts is run",
  ]);
});

test.each([
  ['import { REPOSITORY as root } from "@turnlog/testing";', "//#sources"],
  ['new URL("../../../docs", import.meta.url);', "//#sources"],
  ['import "../../../scripts/data.json";', "//#sources"],
  ['import { EXECUTABLE } from "@turnlog/testing";', "@turnlog/cli#sources"],
  ['import "./runs-the-executable.ts";', "@turnlog/cli#sources"],
  ['export * from "../../b/src/index.ts";', "@turnlog/b#sources"],
  ['await import("../../../apps/c/src/index.ts");', "@turnlog/c#sources"],
])("a test with `%s` must declare %s", (source, id) => {
  expect(problemsOf(source)).toEqual([expect.stringContaining(`add "${id}"`)]);
  expect(problemsOf(source, { dependencies: new Set([id]) })).toEqual([]);
});
