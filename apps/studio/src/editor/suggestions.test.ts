import { currentGames } from "@turnlog/games";
import { expect, test } from "vitest";
import { fileSchema } from "../yaml/values.ts";
import { suggestionsAt } from "./suggestions.ts";

const entries = (...names: string[]) =>
  names.map((name) => ({ id: name.toLowerCase().replace(" ", "-"), name, inherited: true }));
const vocabulary = {
  root: fileSchema(currentGames.find(({ id }) => id === "league").schemas.content),
  coined: { flag: ["met-ned"] },
  tables: [
    { id: "types", entries: entries("Fire", "Ice") },
    { id: "moves", entries: entries("Vine Whip") },
    { id: "conditions", entries: [{ ...entries("Deep Chill")[0], written: { key: "Deep Chill" } }] },
  ],
};

/** `|` is the cursor. */
const at = (text: string) => suggestionsAt(text.replace("|", ""), text.indexOf("|"), vocabulary);
const labelsAt = (text: string) => at(text)?.suggestions.map(({ label }) => label) ?? [];
const move = (lines: string) => `moves:\n  Broken: {power: [\n  M:\n    ${lines}\n  Next: {}\n`;

function choosing(label: string, text: string): string {
  const { from, to, suggestions } = at(text);
  const { before, after } = suggestions.find((each) => each.label === label);
  const plain = text.replace("|", "");
  return `${plain.slice(0, from)}${before}|${after}${plain.slice(to)}`;
}

test.each([
  ["a first key", "pow|", "power", "power: |"],
  ["a key above another", "pow|\n    pp: 5", "power", "power: |\n    pp: 5"],
  [
    "a key between others",
    "type: ice\n    |\n    pp: 5",
    "effects",
    "type: ice\n    effects:\n      - { | }\n    pp: 5",
  ],
  ["a key that has its value", "po|wr: 5", "power", "power|: 5"],
  ["an id", "type: i| # cold", "ice", "type: ice| # cold"],
  ["a word", "category: |", "special", "category: special|"],
  [
    "a key between braces",
    "effects: [{ chance: 5, inf| }]",
    "inflict",
    "effects: [{ chance: 5, inflict: | }]",
  ],
  [
    "a short form with its braces open",
    "effects: [{ inflict: D|",
    "Deep Chill",
    "effects: [{ inflict: Deep Chill|",
  ],
  ["a key after a dash", "effects:\n      - us|", "user", "effects:\n      - user: { | }"],
  [
    "a key where braces are yet to come",
    "effects: [{ if: | }]",
    "during",
    "effects: [{ if: { during: | } }]",
  ],
  [
    "one value for a list",
    "effects: { if: { move_type: | } }",
    "fire",
    "effects: { if: { move_type: fire| } }",
  ],
  ["an id as a key", "against: { fire: 2, | }", "ice", "against: { fire: 2, ice: | }"],
  [
    "a name that is typed as one",
    "hooks: [{ if: { move: [Vine W|] } }]",
    "Vine Whip",
    "hooks: [{ if: { move: [Vine Whip|] } }]",
  ],
  ["a key under a merge key", "<<: &base\n      acc|", "accuracy", "<<: &base\n      accuracy: |"],
])("%s is completed", (_, before, label, after) => {
  expect(choosing(label, move(before))).toBe(move(after));
});

test("a table is completed in an empty file", () => {
  expect(choosing("species", "sp|")).toBe("species:\n  |");
});

test("a key that is there already, or that belongs to another variant, is not offered", () => {
  const labels = labelsAt(move("hooks: [{ when: End of turn, |, chance: 5 }]"));
  expect(labels).toContain("damage");
  for (const key of ["when", "chance", "multiply"]) expect(labels).not.toContain(key);
});

test("nothing is offered in a comment or in free text", () => {
  expect([labelsAt(move("pp: 5 # po|")), labelsAt(move("description: It is po|"))]).toEqual([[], []]);
});

test("a scene is completed with the flags in use, and with the keys that go with each step", () => {
  const scene = (lines: string) => `people:\n  Ned:\n    scene:\n      - ${lines}\n`;
  const answering = (lines: string) => scene(`ask: Well?\n        answers:\n          ${lines}`);
  expect(labelsAt(scene("if: m|"))).toEqual(["met-ned"]);
  expect(labelsAt(answering("Yes: [{ set: m| }]"))).toEqual(["met-ned"]);
  expect(labelsAt(answering("Yes:\n            - teach: v|"))).toEqual(["vine-whip"]);
  expect(labelsAt(answering("Ye|"))).toEqual([]);
  expect(labelsAt("scenes:\n  Bow:\n    - clear: |\n")).toEqual(["met-ned"]);
  expect(labelsAt(scene("ask: Well?\n        |"))).toEqual(["if", "by", "answers"]);
});
