import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@turnlog/testing";
import { expect, it } from "vitest";
import { writeFolder } from "./target-folder.ts";

const FILES = new Map([["a.yaml", "a"]]);

it("leaves nothing behind, not even parent folders, when the draft is rejected", () => {
  const home = scratchFolder();
  const reject = (draft) => {
    throw new Error(`rejected ${readdirSync(draft)}`);
  };
  expect(() => writeFolder(join(home, "packs/new"), FILES, reject)).toThrow("rejected a.yaml");
  expect(readdirSync(home)).toEqual([]);
});

it("spares a folder that appears while it works", () => {
  const home = scratchFolder();
  const folder = join(home, "new");
  const interfere = () => {
    mkdirSync(folder);
    writeFileSync(join(folder, "a.yaml"), "theirs");
  };
  expect(() => writeFolder(folder, FILES, interfere)).toThrow("already exists");
  expect(readFileSync(join(folder, "a.yaml"), "utf8")).toBe("theirs");
  expect(readdirSync(home)).toEqual(["new"]);
});

it("fills an empty folder", () => {
  const folder = scratchFolder();
  writeFolder(folder, FILES, () => undefined);
  expect(readdirSync(folder)).toEqual(["a.yaml"]);
});
