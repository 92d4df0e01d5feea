import { TurnlogError } from "@turnlog/core";
import { Playthrough } from "@turnlog/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { converted, imported, MOVES, OLD_MOVES, OLD_POKEMON, POKEMON, TYPES } from "./sources.ts";

const AWKWARD = [
  ...'[]=,#"\\\n\r\t\0\u001b\u0085\u2028\ufeff:&*!|>%@`{}-_ ',
  ...[
    "",
    "0",
    "-1",
    "1e9",
    "9".repeat(400),
    "null",
    "~",
    "<<",
    "---",
    "__proto__",
    "İ",
    "e\u0301",
    "🦎".repeat(70),
  ],
  ...[
    "NEWT",
    "newt",
    "EFT",
    "FIRE",
    "BONK",
    "STRUGGLE",
    "Level",
    "\n[NEWT]\n",
    "\nEvolution = NEWT,Level,1\n",
  ],
];

const edit = fc.tuple(
  fc.noBias(fc.nat(9999)),
  fc.nat(2),
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.string({ unit: "binary", maxLength: 8 }),
  ),
);

/** Edits whole words and marks, since those are what the reader tells apart. */
const damaged = (...texts) =>
  fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 12 })).map(([text, edits]) => {
    const tokens = text.match(/\w+|\W/g);
    for (const [at, removed, inserted] of edits) tokens.splice(at % tokens.length, removed, inserted);
    return tokens.join("");
  });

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
