import { TurnlogError } from "@turnlog/core";
import { Playthrough } from "@turnlog/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { damaged } from "./damaged.ts";
import { converted, imported, MOVES, OLD_MOVES, OLD_POKEMON, POKEMON, TYPES } from "./sources.ts";

function expectAPackOrAPlainRefusal(source) {
  try {
    converted(source);
  } catch (error) {
    expect(error).toBeInstanceOf(TurnlogError);
    expect(error.message).toMatch(/^There is no (species|type) in/);
    return;
  }
  const { packs, files, problems } = imported(source);
  for (const text of files.values()) expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  for (const problem of problems) expect(problem).toMatch(/^(pokemon|moves|types)\.txt:\d+: /);
  expect(new Playthrough(packs).auto(12).dataOf("StarterChosen")).toHaveLength(1);
}

const numRuns = 5 * fc.readConfigureGlobal().numRuns;

it("turns damaged files into a pack that loads and plays", () => {
  const source = fc.record({
    pokemon: damaged(POKEMON, OLD_POKEMON),
    moves: damaged(MOVES, OLD_MOVES),
    types: damaged(TYPES),
  });
  fc.assert(fc.property(source, expectAPackOrAPlainRefusal), { numRuns });
});

it("survives any bytes in any file", () => {
  const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], Buffer.from("[A]\nName="), Buffer.from("["));
  const bytes = fc.tuple(start, fc.uint8Array({ size: "medium" })).map(([a, b]) => Buffer.from([...a, ...b]));
  const source = fc.record({ pokemon: bytes, moves: bytes, types: bytes }, { requiredKeys: [] });
  fc.assert(fc.property(source, expectAPackOrAPlainRefusal));
});
