import { expect, test } from "vitest";
import { readAnswer } from "./answer.ts";
import { commandChoice } from "./prompt.ts";

const choices = (...labels) => labels.map((label) => commandChoice(label, label));
const menu = (extras) => ({
  kind: "choice",
  status: [],
  question: "",
  choices: choices("Fight", "Camp"),
  ...extras,
});

test("an unlisted choice is understood by name, but never before a listed one or a global word", () => {
  const prompt = menu({ unlisted: choices("Go to the Castle", "Escape") });
  expect(readAnswer(prompt, "castle").command).toBe("Go to the Castle");
  expect(readAnswer(prompt, "ca").command).toBe("Camp");
  expect(readAnswer(prompt, "e").kind).toBe("exit");
  expect(readAnswer(prompt, "3").reason).toBe("That is not an option. Choose Fight (1) or Camp (2).");
});

test("a prompt with a noun says that there is none of that name, if the answer could be a name", () => {
  const reason = (answer) => readAnswer(menu({ noun: "hero" }), answer).reason;
  expect(reason(" Zed ")).toBe('There is no hero called "Zed". Choose Fight (1) or Camp (2).');
  expect(reason("7")).toMatch(/^That is not an option/);
  expect(reason("z".repeat(500))).toMatch(/^That is not an option/);
});
