import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { applyEdits } from "../draft/text-edit.ts";
import { PackText } from "../yaml/pack-text.ts";
import { placesIn, Region } from "./region.ts";
import { join, move, part } from "./region-edits.ts";
import { regionShapeOf } from "./region-shape.ts";

const OWN = `game: league
extends: [league-core]
species:
  Newt: {types: fire, starter: true, base_exp: 1, growth_rate: fast, moves: tackle,
    base_stats: {hp: 1, attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}
campaign: {start: far-end}
places:
  Home:
    kind: town
    ways: [Long Road, {to: Far End, item: potion}] # both
  Long Road:
    kind: route
    ways: Far End
  Far End:
    kind: town
    finds: potion
`;

function regionOf(yaml) {
  const { game, pinned } = packsOf("league", yaml);
  const shape = regionShapeOf(game.schemas.content);
  const start = shape.start.reduce((value, key) => value[key], pinned.content);
  return { game, region: new Region(shape, placesIn(pinned.content[shape.table], shape), start) };
}

/** The text after an edit, which must load to the region that the edit foresaw. */
function edited(yaml, edit) {
  const { game, region } = regionOf(yaml);
  const pack = new PackText({ paths: () => ["pack.yaml"], text: () => yaml }, game.schemas.content);
  const foreseen = edit(region, pack);
  const text = pack.changes.reduce((now, { edits }) => applyEdits(now, edits).text, yaml);
  expect(regionOf(text).region).toEqual(foreseen);
  return { text, before: region, after: foreseen };
}

test("only a game whose places have positions and ways has a map", () => {
  const tables = ["league", "pokemon", "knight", "swingy"].map(
    (id) => regionShapeOf(packsOf(id).game.schemas.content)?.table,
  );
  expect(tables).toEqual(["places", undefined, undefined, undefined]);
});

test("moving one place of a region that was laid out for it moves no other", () => {
  const { before, after } = edited(OWN, (region, pack) => move(region, pack, "home", { x: 5, y: 5 }));
  expect(before.cells.get("far-end")).toEqual({ x: 0, y: 0 });
  expect(after.cells).toEqual(new Map([...before.cells, ["home", { x: 5, y: 5 }]]));
});

test("moving an inherited place writes only its position", () => {
  const { text } = edited("game: league\n", (region, pack) =>
    move(region, pack, "wickstead", { x: 0, y: 6 }),
  );
  expect(text.replace(/\s+/g, " ").trim()).toMatch(
    /^game: league places: wickstead: position: \{ ?x: 0, y: 6 ?\}$/,
  );
});

test("a way is removed wherever it is written, and the others keep their spelling", () => {
  const parting = (...ends) => edited(OWN, (region, pack) => part(region, pack, ends, () => false)).text;
  expect(parting("far-end", "home")).toBe(OWN.replace(", {to: Far End, item: potion}", ""));
  expect(parting("far-end", "long-road")).toBe(OWN.replace("    ways: Far End\n", ""));
});

test("joining keeps the ways that are there, whether written or inherited", () => {
  const apart = OWN.replace(", {to: Far End, item: potion}", "");
  const joining = (yaml, ...ends) => edited(yaml, (region, pack) => join(region, pack, ...ends));
  expect(joining(apart, "home", "far-end").text).toBe(apart.replace("[Long Road]", "[Long Road, far-end]"));
  expect(joining(OWN, "far-end", "home").text).toBe(OWN);
  const { before, after } = joining("game: league\n", "tide-path", "gullhaven");
  expect(after.neighboursOf("tide-path")).toEqual([...before.neighboursOf("tide-path"), "gullhaven"]);
});
