import { expect, test } from "vitest";
import { readAnswer } from "./answer.ts";
import { commandChoice } from "./prompt.ts";

const menu = (...choices) => ({
  kind: "choice",
  status: [],
  question: "",
  choices: choices.map(([label, extras]) => commandChoice(label, label, extras)),
});
const meaning = (prompt, answer, reserved) => {
  const reading = readAnswer(prompt, answer, reserved);
  return reading.command ?? reading.reason ?? reading.kind;
};

const road = menu(
  ["Go to the Castle"],
  ["Vine Whip"],
  ["ember", { aliases: ["burn"] }],
  ["Move"],
  ["Move On"],
  ["2"],
);

test.each([
  ["1", "Go to the Castle"],
  ["3.", "ember"],
  ["３", "ember"],
  ["2", "Vine Whip"],
  ["  VINE_whip\r", "Vine Whip"],
  ["burn", "ember"],
  ["move", "Move"],
  ["castle", "Go to the Castle"],
  ["wh", "Vine Whip"],
  ["e", "ember"],
  ["v", "Vine Whip"],
  ["h", "help"],
  ["EXIT", "exit"],
  ["view", "view"],
])("%j means %s", (answer, expected) => {
  expect(meaning(road, answer)).toBe(expected);
});

test("a global word wins over a label, and a reserved key over a prefix", () => {
  expect(meaning(menu(["Help"]), "help")).toBe("help");
  expect(meaning(road, "e", { e: "exit" })).toBe("exit");
  expect(meaning(menu(["rest"], ["run", { key: "r" }]), "r")).toBe("run");
});

test("an ambiguous prefix lists its candidates", () => {
  expect(meaning(road, "mo")).toBe("That could be Move (4) or Move On (5). Which one?");
});

test.each(["", "0", "3", "stle", "constructor"])("%j names the valid choices", (answer) => {
  expect(meaning(menu(["Fight"], ["Leave"]), answer)).toContain("Choose Fight (1) or Leave (2).");
});

test("free text yields only to whole global words and reserved keys", () => {
  const naming = { kind: "text", status: [], question: "", commandFor: (text) => `named ${text}` };
  expect(["exit", "e", " h ", "1", "v"].map((answer) => meaning(naming, answer, { v: "view" }))).toEqual([
    "exit",
    "named e",
    "named h",
    "named 1",
    "view",
  ]);
});
