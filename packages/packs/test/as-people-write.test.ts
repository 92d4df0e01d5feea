import { expect, test } from "vitest";
import { contentOf, FIELDS, load, named, PNG, problemsOf } from "./scratch-pack.ts";

const CLEAN = `species:
  Flabébé:
    description: |
      Small.
      Fierce.
    types: [fairy]
    base_stats: {hp: 44, attack: 38, defense: 39, special_attack: 61, special_defense: 79, speed: 42}
    base_exp: 61
    growth_rate: medium_fast
    moves: [tackle, vine-whip]
    starter: true
    wild: false
`;
const edited = (from, to) => {
  if (!CLEAN.includes(from)) throw new Error(`The clean pack has no ${from}`);
  return CLEAN.replace(from, to);
};
const utf16 = Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le");

test.each([
  ["a BOM", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16, little end first", utf16],
  ["UTF-16, big end first", Buffer.from(utf16).swap16()],
  ["comments", `# Mine\n${edited("61\n", "61  # a guess\n\n# more\n")}`],
  ["document markers", `%YAML 1.1\n---\n${CLEAN}...\n---\n`],
  ["several documents", `species:\n---\n${CLEAN}`],
  ["four spaces", CLEAN.replace(/^ +/gm, "$&$&")],
  ["no-break spaces from a web page", CLEAN.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))],
  ["no-break spaces after keys", CLEAN.replace(/^( *\w+:) /gm, "$1\u00a0")],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["a quoted number", edited("base_exp: 61", 'base_exp: "61"')],
  ["a number with a point", edited("base_exp: 61", "base_exp: 61.0")],
  ["a number with a leading zero", edited("base_exp: 61", "base_exp: 061")],
  ["yes and no", edited("true", "Yes").replace("false", "no")],
  ["one item for a list", edited("[fairy]", "fairy")],
  ["a list in lines", edited(" [tackle, vine-whip]", "\n    - tackle\n    - vine-whip")],
  ["references in any spelling", edited("[tackle, vine-whip]", "[TACKLE, Vine Whip,]")],
  ["a choice in any spelling", edited("medium_fast", "Medium Fast")],
  ["an id repeated as a field", edited("    types", "    id: flabébé\n    types")],
  ["a merge key", `x-base: &base {base_exp: 61, wild: true}\n${edited("base_exp: 61", "<<: *base")}`],
  [
    "anchors under a key of one's own",
    `shared:\n  exp: &exp 61\n${edited("base_exp: 61", "base_exp: *exp")}`,
  ],
])("%s gives the same content", (_, written) => {
  expect(load({ "mine.yaml": written }).pinned).toEqual(load({ "mine.yaml": CLEAN }).pinned);
});

test.each([
  ["No", "no"],
  ["Null", "null"],
  ["151", "151"],
  ["007", "007"],
  ["1e3", "1e3"],
  ["Mr. Mime", "mr.-mime"],
  ["ピカチュウ", "ピカチュウ"],
  ["Ёжик", "ёжик"],
  ["constructor", "constructor"],
  ["__proto__", "-proto-"],
  ["toString", "tostring"],
  ["moves", "moves"],
  ["learnset", "learnset"],
])("a species called %s keeps that name, and can be referred to", (name, id) => {
  const { species, leaders } = contentOf(
    `species:\n  onix: {}\n  ${name}: {${FIELDS}}\nleaders:\n  Brock: {species: ${name}}`,
  );
  expect(species.at(-1)).toMatchObject({ id, name });
  expect(leaders[0].species).toBe(id);
});

test.each(["08", "008", "8.0", "+8", '"08"'])("the level %s is level 8", (level) => {
  const { species } = contentOf(`species:\n  Onix:\n    learnset:\n      ${level}: [ember]`);
  expect(named(species, "onix").learnset[8]).toEqual(["ember"]);
});

test("a comment that is meant, or a # that starts none, gets no warning", () => {
  const yaml = `species:
  Onix: #rock
    name: Onix # a note
    description: "The #1 rock" #quoted
    base_exp: 60 #guess
    growth_rate: fast #guess
  Pikachu:
    name: No#25`;
  expect(problemsOf({ "a.yaml": yaml })).toEqual([]);
});

test("a type may be called as a property of objects is", () => {
  const { types } = contentOf(
    "types:\n  constructor: {category: special, against: {constructor: 2, __proto__: 0}}\n  __proto__: {category: special}",
  );
  expect(Object.entries(named(types, "constructor").against)).toEqual([
    ["-proto-", 0],
    ["constructor", 2],
  ]);
});

test("a field called __proto__ is unknown like any other", () => {
  expect(problemsOf({ "a.yaml": "training: {__proto__: {levels_below: 1}}" })).toEqual([
    'a.yaml:1:12: error: Unknown key "__proto__" in "training". The keys here are trainer, levels_below and levels_above.',
  ]);
});

test("Windows-1252 is read, with a warning", () => {
  const bytes = Buffer.from(edited("Small.", "It\x92s small."), "latin1");
  expect(contentOf(bytes)).toEqual(contentOf(edited("Small.", "It’s small.")));
  expect(problemsOf({ "a.yaml": bytes })).toEqual([
    'a.yaml:2:7: warning: This file is not in UTF-8, so it was read as Windows-1252. Save it again with the encoding "UTF-8".',
  ]);
});

test.each([
  [
    "a stray byte after a UTF-8 mark",
    Buffer.from(`\xef\xbb\xbf${CLEAN}`, "latin1"),
    "2:7: warning: A character was lost here",
  ],
  ["UTF-16 without a BOM", Buffer.from(CLEAN, "utf16le"), "1:1: error: This file is not plain text."],
])("%s is named", (_, bytes, problem) => {
  expect(problemsOf({ "a.yaml": bytes })).toContainEqual(expect.stringContaining(`a.yaml:${problem}`));
});

test.each([
  ["a RAR archive", "Rar!\x1a\x07", "Unpack it"],
  ["a PNG image", PNG, '"sprite"'],
  ["a rich text (RTF) document", `{\\rtf1\\ansi ${CLEAN}}`, "as plain text"],
  ["a SQLite database, such as a Turnlog store", "SQLite format 3\0", "--store"],
  ["a Turnlog log", '{"turnlog":1}\n{}\n', "replay show"],
])("%s is called that", (kind, bytes, advice) => {
  const [problem, ...others] = problemsOf({ mine: bytes });
  expect(problem).toContain(`mine:1:1: error: This is ${kind}, not a pack.`);
  expect(problem).toContain(advice);
  expect(others).toEqual([]);
});

test("a file that Notepad gave a .txt ending is pointed out", () => {
  expect(problemsOf({ "p/pack.yaml.txt": CLEAN }, "p")).toEqual([
    'p:1:1: error: This folder has no file whose name ends in ".yaml" or ".yml", so it is not a pack.',
    'p/pack.yaml.txt:1:1: warning: This file is not read, since its name ends in ".txt". Take that ending off.',
  ]);
});

test("giving a folder's manifest in place of the folder is pointed out", () => {
  expect(problemsOf({ "p/pack.yaml": "name: Mine", "p/species.yaml": CLEAN })).toEqual([
    "p/pack.yaml:1:1: warning: Only this file is read. For those beside it too, give the folder: p",
  ]);
});

test.each(["1/2", "1 / 2", "50%"])("%s is a half wherever a number need not be whole", (half) => {
  const chart = (figure) => contentOf(`types: {normal: {against: {ground: ${figure}}}}`);
  expect(chart(half)).toEqual(chart("0.5"));
});

test.each([
  ["height", "species: {Furnaram: {height: 2}}"],
  ["starter", "campaign: {starter: furnaram}"],
  ["rival", "campaign: {rival: tamsin}"],
  ["item", "places: {Pond: {kind: route, wild: [{species: furnaram, level: 2, item: potion}]}}"],
])("%s, which an author may wish for, is not taken for another key", (key, yaml) => {
  const [problem] = problemsOf({ "a.yaml": `game: league\n${yaml}` }).filter((each) => each.includes(key));
  expect(problem).toContain(`Unknown key "${key}"`);
  expect(problem).not.toContain("Did you mean");
});
