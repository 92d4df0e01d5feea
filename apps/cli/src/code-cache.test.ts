import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { EXECUTABLE, scratchFolder } from "@turnlog/testing";
import { expect, it } from "vitest";
import { cacheOf, loadProgram } from "./code-cache.ts";

const BUNDLE = '(function (require, url) { return { run: () => require("node:path").basename(url) }; })';

it.each([
  ["no cache", {}],
  ["a cache that V8 does not accept", { [cacheOf("program.js")]: "damaged" }],
])("the program runs with %s", (_, files) => {
  const folder = scratchFolder({ "program.js": BUNDLE, ...files });
  expect(loadProgram(pathToFileURL(join(folder, "program.js"))).run()).toBe("program.js");
});

it("the build leaves a cache that V8 accepts", () => {
  const bundle = join(EXECUTABLE, "../program.js");
  const script = new Script(readFileSync(bundle, "utf8"), { cachedData: readFileSync(cacheOf(bundle)) });
  expect(script.cachedDataRejected).toBe(false);
});

it.each([
  ["version", () => "v20.19.0-other"],
  ["execPath", (folder) => join(folder, "program.js")],
])("a Node with another %s never shares a cache", (property, valueIn) => {
  const folder = scratchFolder({ "program.js": BUNDLE });
  const bundle = pathToFileURL(join(folder, "program.js"));
  loadProgram(bundle).saveCache();
  const original = Object.getOwnPropertyDescriptor(process, property);
  Object.defineProperty(process, property, { value: valueIn(folder) });
  try {
    const program = loadProgram(bundle);
    program.saveCache();
    expect(program.run()).toBe("program.js");
  } finally {
    Object.defineProperty(process, property, original);
  }
  expect(readdirSync(folder).filter((name) => name.endsWith(".cache"))).toHaveLength(2);
});
