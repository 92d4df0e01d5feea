import { expect, test } from "vitest";
import { EVERYTHING, tasksBehind } from "./test-inputs.ts";

const tasks = new Map([
  ["packages/elo", "elo#test"],
  ["packages/store", "store#test"],
]);
const TEST = "packages/elo/test/a.test.ts";
const behind = (text, others = {}) =>
  tasksBehind(TEST, { tasks, read: (path) => ({ [TEST]: text, ...others })[path] });

test("a test that keeps to its package depends on that alone", () => {
  expect(behind('import { a } from "../src/a.ts";')).toEqual(["elo#test"]);
});

test.each([
  ['import { packsOf } from "@turnlog/testing";', "@turnlog/testing#sources"],
  ["new User().run()", "@turnlog/cli#sources"],
  ['import { a } from "../../store/src/a.ts";', "store#test"],
])("`%s` adds %s", (text, task) => {
  expect(behind(text)).toEqual(["elo#test", task]);
});

test.each([
  'readFileSync(join(REPOSITORY, "docs/elo.md"))',
  'new URL("../../../docs", import.meta.url)',
  'import { a } from "../../../scripts/a.ts";',
  ["await import(`../../$", "{id}/a.ts`)"].join(""),
])("`%s` could read anything", (text) => {
  expect(behind(text)).toEqual([EVERYTHING]);
});

test("what a test's supporting files reach counts too, even if they import each other", () => {
  const files = {
    "packages/elo/test/b.ts": 'import { c } from "./c.ts";',
    "packages/elo/test/c.ts": 'import { b } from "./b.ts"; spawn(EXECUTABLE);',
  };
  expect(behind('import { b } from "./b.ts";', files)).toContain("@turnlog/cli#sources");
});

test("a test outside the packages depends on everything", () => {
  expect(tasksBehind("test/faults/kill.test.ts", { tasks, read: () => "" })).toEqual([EVERYTHING]);
});
