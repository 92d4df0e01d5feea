import { aside, line } from "@turnlog/core";
import { expect, it } from "vitest";
import { renderLines } from "./lines.ts";
import { bar, styleFor } from "./style.ts";

const PIPED = styleFor({}, {});
const COLOURED = styleFor({ isTTY: true, columns: 80 }, {});
const UNCOLOURED = styleFor({ isTTY: true, columns: 20 }, { NO_COLOR: "1" });
const health = { ...line("HP: 5"), gauge: { kind: "hp", value: 5, max: 10 } };

it("leaves colour, bars and asides out of piped output", () => {
  expect(renderLines([line("Ouch", "damage"), health, aside("A tip")], PIPED)).toEqual(["Ouch", "HP: 5"]);
});

it("shows damage in red, mana in blue and healing in green", () => {
  const lines = ["damage", "effect", "healing"].map((tone) => line("x", tone));
  expect(renderLines(lines, COLOURED)).toEqual([31, 34, 32].map((code) => `\u001b[${code}mx\u001b[39m`));
});

it("keeps bars and wraps to the screen under NO_COLOR", () => {
  expect(renderLines([health, line("one two three four five", "bad")], UNCOLOURED)).toEqual([
    `HP: 5         ${"█".repeat(12)}${"░".repeat(12)} 5/10`,
    "one two three four\nfive",
  ]);
});

it("draws a bar empty only at nothing, and full only at the maximum", () => {
  const blocks = (value) => bar({ kind: "hp", value, max: 1000 }, PIPED.colors).replaceAll("░", "").length;
  expect([0, 1, 999, 1000, 2000].map(blocks)).toEqual([0, 1, 23, 24, 24]);
});
