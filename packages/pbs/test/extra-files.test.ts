import { expect, it } from "vitest";
import { convert } from "../src/pokemon/convert.ts";
import { problemLines, summaryLines } from "../src/pokemon/report.ts";
import { MOVES, OLD_MOVES, OLD_POKEMON, POKEMON, species, TYPES } from "./sources.ts";

function withExtra(name, text, { pokemon = POKEMON, moves = MOVES } = {}) {
  const file = (name, text) => ({ name, bytes: Buffer.from(text) });
  const conversion = convert({
    pokemon: [file("pokemon.txt", pokemon), file(name, text)],
    moves: [file("moves.txt", moves)],
    types: [file("types.txt", TYPES)],
  });
  const ids = conversion.pack.species.map(({ id }) => id);
  return { ids, problems: problemLines(conversion), summary: summaryLines(conversion) };
}

it.each([
  ["v19", { pokemon: OLD_POKEMON, moves: OLD_MOVES }],
  ["v20", { moves: MOVES.replaceAll("Power", "BaseDamage") }],
  ["v20.1 with its moves in rows", { moves: OLD_MOVES }],
])("a game of %s has no extra files", (_, game) => {
  expect(withExtra("pokemon_backup.txt", `${species("CUT")}damaged`, game)).toEqual({
    ids: ["newt", "eft"],
    problems: [],
    summary: expect.arrayContaining([
      "Skipped, since Essentials reads no extra files before v21: pokemon_backup.txt",
    ]),
  });
});

it("a backup is skipped in a game that may be v20.1 or v21", () => {
  const { ids, problems, summary } = withExtra("pokemon_backup2.txt", POKEMON + species("CUT"));
  expect({ ids, problems }).toEqual({ ids: ["newt", "eft"], problems: [] });
  expect(summary).toContainEqual(expect.stringMatching(/^Skipped, .* a backup: pokemon_backup2.txt$/));
});

it.each([
  ["pokemon_old_region.txt", species("MORE")],
  ["pokemon_gold.txt", species("NEWT") + species("MORE")],
])("%s is read in a v21 game, and named", (name, text) => {
  const { ids, summary } = withExtra(name, text);
  expect(ids).toEqual(["newt", "eft", "more"]);
  expect(summary).toContain(`Also read: ${name}`);
});
