import { join, sep } from "node:path";
import { games } from "@turnlog/games";
import { scratchFolder } from "@turnlog/testing";
import { headingOf } from "../src/index.ts";
import { checkPacks, loadPacks } from "../src/node/index.ts";

export const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
export const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

export const FIELDS = `types: [rock], base_exp: 60, growth_rate: fast, moves: [tackle],
    base_stats: {hp: 1, attack: 2, defense: 3, special_attack: 4, special_defense: 5, speed: 6}`;

/** The problems of packs in a folder, with paths from that folder. */
export function problemsIn(folder, ...paths) {
  const { problems } = checkPacks(
    paths.map((path) => join(folder, path)),
    games,
  );
  return problems.map((problem) => headingOf(problem).replaceAll(folder + sep, ""));
}

/** With no path, the first file is the pack. */
export function problemsOf(files, ...paths) {
  return problemsIn(scratchFolder(files), ...(paths.length > 0 ? paths : Object.keys(files).slice(0, 1)));
}

export function load(files, ...paths) {
  const folder = scratchFolder(files);
  const references = (paths.length > 0 ? paths : Object.keys(files).slice(0, 1)).map((path) =>
    join(folder, path),
  );
  return loadPacks({ references, games });
}

export function contentOf(yaml) {
  return load({ "mine.yaml": yaml }).pinned.content;
}

export function named(entries, id) {
  return entries.find((entry) => entry.id === id);
}
