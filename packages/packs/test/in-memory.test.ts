import { join } from "node:path";
import { games } from "@turnlog/games";
import { filesIn, REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import { checkPacksIn, headingOf, inMemory, loadPacksIn } from "../src/index.ts";
import { FIELDS, load, PNG, problemsOf } from "./scratch-pack.ts";

const BUNDLED = filesIn(join(REPOSITORY, "datapacks"));

const holding = (files) =>
  inMemory(new Map(Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)])), BUNDLED);
const problemsInMemory = (files, reference) =>
  checkPacksIn(holding(files), [reference], games).problems.map(headingOf);
const onix = (sprite) => ({ "p/pack.yaml": `species: {Onix: {sprite: "${sprite}"}}` });

test("files in memory give the content that they give on the disk", () => {
  const files = {
    "base.yaml": "species: {Onix: {base_stats: {speed: 1}}}",
    "marsh/pack.yaml": "extends: ../base.yaml",
    "marsh/species/mud.yaml": `species:\n  Mudlet: {sprite: art/mud.png, ${FIELDS}}`,
    "marsh/art/mud.png": PNG,
    "marsh/.drafts/old.yaml": "not: read",
  };
  const { pinned, layers } = loadPacksIn(holding(files), { references: ["marsh"], games });
  expect(pinned).toEqual(load(files, "marsh").pinned);
  expect(layers.map(({ id }) => id)).toEqual(["pokemon-classic", "base", "marsh"]);
});

test.each([
  ["a wrong value", { "p/a.yaml": "species: {Onix: {types: rok}}" }],
  ["a misspelt parent", { "p/pack.yaml": "extends: ../bsae.yaml", "base.yaml": "" }],
  ["a misspelt sprite", { ...onix("art/onx.png"), "p/art/onix.png": PNG }],
  ["a sprite outside the pack", { ...onix("../a.png"), "a.png": PNG }],
  ["a large sprite", { ...onix("a.png"), "p/a.png": Buffer.concat([PNG], 300_000) }],
  ["too many files", Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`p/${n}.txt`, ""]))],
])("%s is reported as on the disk", (_, files) => {
  const expected = problemsOf(files, "p");
  expect(expected).toHaveLength(1);
  expect(problemsInMemory(files, "p")).toEqual(expected);
});

test("folders are nested at most 32 deep", () => {
  const nested = (depth) => problemsInMemory({ [`p/${"d/".repeat(depth)}a.yaml`]: "" }, "p");
  expect(nested(32)).toEqual([]);
  expect(nested(33)).toEqual(["p:1:1: error: A pack's folders can be nested at most 32 deep."]);
});

test("an inline sprite may be in any dialect of base64", () => {
  const picture = Buffer.concat([PNG, Buffer.from("fffffefbefbe", "hex")]);
  const hashOf = (sprite) => load({ ...onix(sprite), "p/a.png": picture }, "p").pinned.hash;
  for (const digits of [picture.toString("base64url"), picture.toString("base64").replace(/.{8}/g, "$& ")])
    expect(hashOf(`data:image/png;base64,${digits}`)).toBe(hashOf("a.png"));
});
