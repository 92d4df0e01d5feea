import { expect, test } from "vitest";
import { checkName, countOf, fillTemplate, percent, toId, withArticle } from "./text.ts";

test("a name has 1 to 40 characters, in any script", () => {
  expect(checkName("🐉".repeat(40))).toBeUndefined();
  expect(checkName("あ".repeat(41))?.refused).toContain("at most 40");
  expect(checkName("  ")?.refused).toContain("empty");
});

test.each(["Vine Whip", "vine_whip", " VINE-WHIP\r", "vine _ whip"])("%j is the id vine-whip", (text) => {
  expect(toId(text)).toBe("vine-whip");
});

test("composed and decomposed accents give one id", () => {
  expect(toId("Flabe\u0301be\u0301")).toBe("flabébé");
});

test("a template's values are never read as templates", () => {
  expect(fillTemplate("{a} {b} {constructor}", { a: "{b}$&", b: "x" })).toBe("{b}$& x {constructor}");
});

test("counts are grouped, and agree with their noun", () => {
  expect([countOf(1, "win"), countOf(1234567, "win")]).toEqual(["1 win", "1,234,567 wins"]);
});

test("only none and all read as 0% and 100%", () => {
  expect([0, 0.0001, 0.1234, 0.9999, 0.7 + 0.2 + 0.1].map((rate) => percent(rate))).toEqual([
    "0.0%",
    "0.1%",
    "12.3%",
    "99.9%",
    "100.0%",
  ]);
});

test.each([
  "an Onix",
  "an Éevee",
  "an Umbreon",
  "a Unicorn",
  "a U-turn Scroll",
  "a Pikachu",
  "a ピカチュウ",
  "an 80%",
  "an 11%",
  "a 110%",
])("it is %s", (words) => {
  expect(withArticle(words.replace(/^an? /, ""))).toBe(words);
});
