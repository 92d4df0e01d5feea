import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { EXECUTABLE, scratchFolder } from "@turnlog/testing";
import { expect, it } from "vitest";
import { loadProgram } from "./code-cache.ts";

const BUNDLE = '(function (require, url) { return { run: () => require("node:path").basename(url) }; })';

it.each([
  ["no cache", {}],
  ["a cache that V8 does not accept", { "program.js.cache": "made by another version of Node" }],
])("the program runs with %s", (_, files) => {
  const folder = scratchFolder({ "program.js": BUNDLE, ...files });
  expect(loadProgram(pathToFileURL(join(folder, "program.js"))).run()).toBe("program.js");
});

it("the build leaves a cache that V8 accepts", () => {
  const bundle = join(EXECUTABLE, "../program.js");
  const script = new Script(readFileSync(bundle, "utf8"), { cachedData: readFileSync(`${bundle}.cache`) });
  expect(script.cachedDataRejected).toBe(false);
});
