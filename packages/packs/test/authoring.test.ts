import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findGame, perContent } from "@turnlog/core";
import { currentGames, games } from "@turnlog/games";
import { packFile, packsOf, REPOSITORY, scratchFolder } from "@turnlog/testing";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { packAsJson, packAsYaml } from "../src/index.ts";
import { bundledPacks, checkPacks, createPack, loadPacks, packSchema } from "../src/node/index.ts";
import { FIELDS, load, PNG } from "./scratch-pack.ts";

const editorCheck = perContent((game) =>
  new Ajv({ strict: true }).compile(JSON.parse(JSON.stringify(packSchema(game, games)))),
);

describe.each(currentGames)("for $id", (game) => {
  test("a new pack has no problem, and fits the schema that it is wired to", () => {
    const folder = join(scratchFolder(), "new/mine");
    const text = readFileSync(createPack(folder, game, games), "utf8");
    expect(checkPacks([folder], games)).toMatchObject({ problems: [], packs: [{ game: game.id }] });
    const [, wired] = /^# yaml-language-server: \$schema=(.*)/.exec(text);
    expect(JSON.parse(readFileSync(join(folder, wired), "utf8"))).toEqual(editorCheck(game).schema);
    expect(editorCheck(game)(parse(text))).toBe(true);
  });

  test("every file of the bundled packs fits the editor's schema", () => {
    const fits = editorCheck(game);
    const files = bundledPacks([game]).flatMap(({ path }) =>
      readdirSync(path, { recursive: true })
        .filter((name) => name.endsWith(".yaml"))
        .map((name) => join(path, name)),
    );
    expect(files).not.toEqual([]);
    expect(files.filter((file) => !fits(parse(readFileSync(file, "utf8"), { merge: true })))).toEqual([]);
  });

  test("the classic pack, as shown, loads to the same content", () => {
    const classic = packsOf(game.id);
    expect(load({ "shown.json": packAsJson(classic) }).pinned).toEqual(classic.pinned);
    expect(editorCheck(game)(JSON.parse(packAsJson(classic)))).toBe(true);
  });
});

describe("the editor's schema", () => {
  const fits = editorCheck(findGame(games, "pokemon"));

  test.each([
    "species: {onix: {base_stats: {hp: 1}}}",
    "species: {onix: null, pikachu: {evolves: null}}",
    "species: {onix: {types: fire, base_exp: '5', starter: Yes, growth_rate: Medium Fast}}",
    "species: {onix: {name: 151, learnset: {5: ember}}}",
    "{extends: base.yaml, version: 1.0, x-shared: [1]}",
  ])("accepts %s", (yaml) => expect(fits(parse(yaml))).toBe(true));

  test.each([
    "specie: {}",
    "species: [onix]",
    "species: {onix: {base_stats: {hp: 0}}}",
    "species: {onix: {growth_rate: quick}}",
    "species: {onix: {starter: maybe}}",
    "species: {onix: {learnset: {101: [ember]}}}",
    "moves: {ember: {pwoer: 1}}",
  ])("refuses %s", (yaml) => expect(fits(parse(yaml))).toBe(false));
});

test("shown as JSON, numbers as ids keep their order, and sprites and odd text survive", () => {
  const yaml = `species:\n  151: {${FIELDS}}\n  7: {${FIELDS}, sprite: a.png, name: "null", description: "a: \\u0085\\n\\"#"}\n  "<<": {${FIELDS}}`;
  const loaded = load({ "a.yaml": yaml, "a.png": PNG });
  const again = load({ "shown.json": packAsJson(loaded) });
  expect(again.pinned).toEqual(loaded.pinned);
  expect(again.pinned.content.species.slice(-3).map(({ id }) => id)).toEqual(["151", "7", "<<"]);
  expect(packAsYaml(loaded)).toContain("sprite: (PNG picture)");
});

test("shown as YAML, a pack without sprites loads to the same content", () => {
  const classic = loadPacks({ references: [], games });
  expect(load({ "shown.yaml": packAsYaml(classic) }).pinned).toEqual(classic.pinned);
});

test.each(["packs.md", "pokemon.md"])("every example in docs/%s is a good pack", (page) => {
  const examples = [
    ...readFileSync(join(REPOSITORY, "docs", page), "utf8").matchAll(/^```yaml\n(.*?)^```/gms),
  ];
  expect(examples).not.toEqual([]);
  for (const [, yaml] of examples) expect(checkPacks([packFile(yaml)], games).problems).toEqual([]);
});

test.each(currentGames.map(({ id }) => id))("the %s template adds the entries that it seems to add", (id) => {
  const { packs } = checkPacks(
    [createPack(join(scratchFolder({}), "mine"), findGame(games, id), games)],
    games,
  );
  expect(packs[0].tables.flatMap(({ overridden }) => overridden)).toEqual([]);
});
