import { expect, test } from "vitest";
import { oversizedPackages } from "./size-rules.ts";

/** Ten other packages have 50 lines between them. */
function problemsWith(lines) {
  const others = [..."abcdefghij"].map((name) => [`packages/${name}/src/a.ts`, 5]);
  const all = { ...Object.fromEntries(others), ...lines };
  return oversizedPackages(Object.keys(all), (file) => "run();\n".repeat(all[file]));
}

test("a package whose files add up to a sixth of the lines fails the check", () => {
  expect(problemsWith({ "packages/big/src/a.ts": 4, "packages/big/src/deep/b.ts": 6 })).toEqual([
    expect.stringContaining("packages/big: it has 10 of the 60 lines"),
  ]);
});

test("one line fewer passes", () => {
  expect(problemsWith({ "packages/big/src/a.ts": 9 })).toEqual([]);
});

test("an app is not held to the rule, and makes no room for a package", () => {
  expect(problemsWith({ "apps/web/src/a.ts": 1000, "packages/big/src/a.ts": 10 })).toEqual([
    expect.stringContaining("packages/big:"),
  ]);
});
