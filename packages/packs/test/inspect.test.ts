import { join, relative } from "node:path";
import { games } from "@turnlog/games";
import { filesIn, REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import { headingOf, inMemory, inspectPackIn } from "../src/index.ts";
import { FIELDS, load } from "./scratch-pack.ts";
import { wrongPacks } from "./wrong-packs.ts";

const BUNDLED = filesIn(join(REPOSITORY, "datapacks"));

function inspect(files, path, from = ".") {
  const own = new Map(Object.entries(files).map(([name, text]) => [relative(from, name), Buffer.from(text)]));
  return inspectPackIn(inMemory(own, BUNDLED, { currentFolder: join("home", from) }), path, games);
}

test.each(wrongPacks)("it has the problems of a check: %s", (_, yaml, expected) => {
  const { problems, packs } = inspect({ "mine.yaml": yaml }, "mine.yaml");
  expect(problems.map(headingOf)).toEqual(expected);
  expect(packs === undefined).toBe(problems.some(({ severity }) => severity === "error"));
});

const FILES = {
  "base.yaml":
    "species:\n  Onix: # slower\n    base_stats: {\n      speed: 1\n    }\n\n  # Next\n  Bulbasaur: {base_exp: 1}",
  "marsh/pack.yaml": "extends: ../base.yaml\nspecies:\n  ONIX: {base_exp: 2}",
  "marsh/more/mud.yaml": `\nspecies:\n  Mud Pup: {${FIELDS}}`,
};

test("it says where the pack writes each entry, and which are inherited", () => {
  const { tables, name, packs, playable } = inspect(FILES, ".", "marsh");
  const { entries } = tables.find(({ id }) => id === "species");
  expect(entries.filter(({ written }) => written)).toEqual([
    { id: "onix", name: "Onix", inherited: true, written: { file: "pack.yaml", key: "ONIX", line: 3 } },
    {
      id: "mud-pup",
      name: "Mud Pup",
      inherited: false,
      written: { file: "more/mud.yaml", key: "Mud Pup", line: 3 },
    },
  ]);
  expect(entries).toContainEqual({ id: "bulbasaur", name: "Bulbasaur", inherited: true });
  expect(name).toBe("marsh");
  expect(packs().pinned).toEqual(load(FILES, "marsh").pinned);
  expect(JSON.stringify(playable())).toBe(JSON.stringify(packs().pinned.content));
});

test("it gives an entry's text as each pack under this one writes it", () => {
  const [classic, base, ...more] = inspect(FILES, "marsh").sourcesOf("species", "onix");
  expect(classic).toMatch(/^Onix:\n {2}\w/i);
  expect(base).toBe("Onix: # slower\n  base_stats: {\n    speed: 1\n  }\n");
  expect(more).toEqual([]);
});

test("a folder with no files is reported as on the disk", () => {
  expect(inspect({}, ".", "marsh").problems.map(headingOf)).toEqual([
    '.:1:1: error: This folder has no file whose name ends in ".yaml" or ".yml", so it is not a pack.',
  ]);
});
