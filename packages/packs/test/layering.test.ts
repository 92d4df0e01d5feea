import { createHash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { bundledPack, packFile, packsOf, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import {
  bundledPackIds,
  checkPacks,
  fingerprintOf,
  loadPacks,
  resolveReferences,
} from "../src/node/index.ts";
import { contentOf, FIELDS, load, named, PNG, SVG } from "./scratch-pack.ts";

const classic = packsOf("pokemon").pinned.content;

test("a new entry comes last, with its defaults", () => {
  expect(contentOf(`species:\n  Geo Dude: {${FIELDS}}`).species).toEqual([
    ...classic.species,
    {
      id: "geo-dude",
      name: "Geo Dude",
      types: ["rock"],
      base_stats: { hp: 1, attack: 2, defense: 3, special_attack: 4, special_defense: 5, speed: 6 },
      base_exp: 60,
      growth_rate: "fast",
      effort_points: {},
      moves: ["tackle"],
      learnset: {},
      starter: false,
      wild: true,
    },
  ]);
});

test("an override merges maps, replaces lists and effort points, and keeps the name and place", () => {
  const { species } = contentOf(
    "species:\n  BULBASAUR: {base_stats: {hp: 99}, moves: [ember], effort_points: {hp: 2}}",
  );
  const [before] = classic.species;
  expect(species[0]).toEqual({
    ...before,
    base_stats: { ...before.base_stats, hp: 99 },
    moves: ["ember"],
    effort_points: { hp: 2 },
  });
});

test("defaults apply after merging", () => {
  const { moves } = contentOf(
    "moves:\n  rock-throw: {power: 60}\n  ember: {type: rock}\n  quick-attack: {priority: null}",
  );
  expect(named(moves, "rock-throw").accuracy).toBe(90);
  expect(named(moves, "ember").category).toBe("physical");
  expect(named(moves, "quick-attack").priority).toBe(0);
});

test("a new type joins the chart", () => {
  const { types } = contentOf(
    "types:\n  Sound: {category: special, against: {Rock: 2}}\n  normal: {against: {sound: 0.5, ghost: ~}}",
  );
  expect(named(types, "sound").against).toEqual({ rock: 2 });
  expect(named(types, "normal").against).toEqual({ rock: 0.5, steel: 0.5, sound: 0.5 });
});

test("null removes an entry, even one that is already gone, and a later pack may define it anew", () => {
  const files = {
    "a.yaml": "species: {Rattata: null}",
    "b.yaml": "species: {rattata: ~}",
    "c.yaml": `species:\n  RATTATA: {${FIELDS}}`,
  };
  expect(named(load(files, "a.yaml", "b.yaml").pinned.content.species, "rattata")).toBeUndefined();
  expect(load(files, "a.yaml", "c.yaml").pinned.content.species.at(-1)).toMatchObject({
    name: "RATTATA",
    effort_points: {},
  });
});

test("null for a table removes what the pack inherits, whichever file says it", () => {
  const files = {
    "p/a.yaml": "leaders: {Misty: {species: squirtle, level: 9}}",
    "p/z.yaml": "leaders: null",
  };
  expect(load(files, "p").pinned.content.leaders.map(({ id }) => id)).toEqual(["misty"]);
});

test("a section with nothing under it changes nothing", () => {
  expect(contentOf("species:\nstory:\nmoves:\n  # ember: null\n")).toEqual(classic);
});

test("packs apply after what they extend, each once", () => {
  const files = {
    "top/pack.yaml": "extends: [../left.yaml, ..\\right.yaml]",
    "left.yaml": "extends: base.yaml\nstarting_level: 7",
    "right.yaml": "extends: [base.yaml, Pokemon Classic]",
    "base.yaml": "starting_level: 3",
  };
  const { layers, pinned } = load(files, "top", "base.yaml");
  expect(layers.map(({ id }) => id)).toEqual(["pokemon-classic", "base", "left", "right", "top"]);
  expect(pinned.content.starting_level).toBe(7);
});

test("a folder needs no manifest, and may be split at any depth", () => {
  const files = {
    "Mine/a/b/c.yml": "story: {welcome: Hi}",
    "Mine/d.YAML": "story: {goodbye: Bye}",
    "Mine/empty.yaml": "",
    "Mine/.hidden/e.yaml": "not: read",
    "Mine/notes.txt": "not: read",
  };
  const { layers, pinned } = load(files, "Mine");
  expect(layers.at(-1)).toMatchObject({ id: "Mine", name: "Mine", game: "pokemon" });
  expect(pinned.content.story).toEqual({ ...classic.story, welcome: "Hi", goodbye: "Bye" });
});

test("a sprite is pinned by what it holds, not by its path", () => {
  const withSprite = (path, bytes) =>
    load({ "p/x/a.yaml": `species: {onix: {sprite: ${path}}}`, [`p/${path.replace("\\", "/")}`]: bytes }, "p")
      .pinned;
  const { content, assets } = withSprite("a.svg", SVG);
  const name = `sha256:${createHash("sha256").update(SVG).digest("hex")}`;
  expect(named(content.species, "onix").sprite).toBe(name);
  expect([...assets]).toEqual([[name, `data:image/svg+xml;base64,${btoa(SVG)}`]]);
  expect([...withSprite("a.svg", PNG).assets.values()]).toEqual([expect.stringMatching(/^data:image\/png;/)]);
  expect(withSprite("a.png", PNG).hash).toBe(withSprite("art\\b.png", PNG).hash);
});

test("the fingerprint follows every file that was read, and any that is added", () => {
  const folder = scratchFolder({
    "a.yaml": "species: {onix: {sprite: a.svg}, pikachu: {sprite: a.svg}}",
    "a.svg": SVG,
  });
  const { sources, fingerprint } = loadPacks({ references: [folder], games });
  expect(fingerprintOf(sources)).toBe(fingerprint);
  const edits = [
    () => writeFileSync(join(folder, "a.svg"), `${SVG} `),
    () => writeFileSync(join(folder, "b.yaml"), ""),
    () => rmSync(join(folder, "a.svg")),
    () => rmSync(folder, { recursive: true }),
  ];
  const seen = new Set([fingerprint]);
  for (const edit of edits) {
    edit();
    seen.add(fingerprintOf(sources));
  }
  expect(seen.size).toBe(edits.length + 1);
});

test("references are kept in a form that works from any folder", () => {
  const references = [packFile("name: Mine"), "Pokemon_Classic"];
  expect(loadPacks({ references, games }).references).toEqual([references[0], "pokemon-classic"]);
  expect(resolveReferences(references)).toEqual([references[0], "pokemon-classic"]);
});

test("a check says what a pack adds, overrides and removes", () => {
  const yaml = `starting_level: 5\nspecies:\n  Onix: {wild: no}\n  Rattata: null\n  Geodude: {${FIELDS}}`;
  expect(checkPacks([packFile(yaml)], games).packs).toMatchObject([
    {
      settings: ["starting_level"],
      tables: [{ table: "species", added: ["geodude"], overridden: ["onix"], removed: ["rattata"] }],
    },
  ]);
});

test.each(bundledPackIds())("the bundled pack %s has no problem", (id) => {
  const { warnings, layers } = bundledPack(id);
  expect([warnings, layers.at(-1).id]).toEqual([[], id]);
});
