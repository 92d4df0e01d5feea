import { commandChoice, TINTS } from "@turnlog/core";
import { expect, it } from "vitest";
import { renderQuestion } from "./question.ts";
import { styleFor } from "./style.ts";

const PIPED = styleFor({}, {});
const SCREEN = styleFor({ isTTY: true, columns: 40 }, { NO_COLOR: "1" });
const asking = (...choices) => ({ kind: "choice", status: [], question: "Well?", choices });

it("lists choices with their numbers and keys, and leaves details out of piped output", () => {
  const prompt = asking(commandChoice("North", 1, { key: "n", detail: "cold" }), commandChoice("East", 2));
  expect(renderQuestion(prompt, PIPED)).toEqual(["Well?", "", "1. North (n)    2. East"]);
});

it("sets details in a column of their own, wrapped to the screen", () => {
  const detail = "Hits hard, and wears the best armour.\n50 HP";
  expect(
    renderQuestion(asking(commandChoice("Knight", 1, { detail }), commandChoice("Back", 2)), SCREEN).slice(2),
  ).toEqual(["1. Knight  Hits hard, and wears the best\n           armour.\n           50 HP", "2. Back"]);
});

it("shows a detailed prompt's details in piped output too, in few rows", () => {
  const ember = commandChoice("Ember", 1, { badges: [{ label: "Fire" }], detail: "25 PP\nMay burn." });
  const prompt = { ...asking(ember, commandChoice("Switch", 2), commandChoice("Info", 3)), detailed: true };
  expect(renderQuestion(prompt, PIPED)).toEqual([
    "Well?",
    "1. Ember  Fire  25 PP",
    "   May burn.",
    "2. Switch       3. Info",
  ]);
});

it.each([
  ["red", "red"],
  ["yellow", "yellow"],
  ["green", "green"],
  ["cyan", "cyan"],
  ["blue", "blue"],
  ["pink", "magenta"],
])("paints a %s badge %s, whatever its label", (colour, paint) => {
  const coloured = styleFor({ isTTY: true }, {});
  const badges = [{ label: "Sound", looks: TINTS[colour] }];
  expect(renderQuestion(asking(commandChoice("Echo", 1, { badges })), coloured)[2]).toContain(
    coloured.colors[paint]("Sound"),
  );
});

it("dims a choice that would be refused", () => {
  const coloured = styleFor({ isTTY: true }, {});
  const row = (unavailable) => renderQuestion(asking(commandChoice("Heal", 1, { unavailable })), coloured)[2];
  expect(row(true)).toContain(coloured.colors.dim("Heal"));
  expect(row(false)).not.toContain(coloured.colors.dim("Heal"));
});

it("cuts a very long list short on a screen, unless asked for all of it", () => {
  const prompt = asking(...Array.from({ length: 100 }, (_, index) => commandChoice(`n${index}`, index)));
  expect(renderQuestion(prompt, SCREEN).at(-1)).toMatch(/^\.\.\. and 40 more/);
  expect(renderQuestion(prompt, SCREEN, true).at(-1)).toContain("100. n99");
});
