import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { applyEdits } from "../draft/text-edit.ts";
import { clashesIn } from "./clashes.ts";
import { mergeText } from "./merge-text.ts";

const BASE = "moves:\n  Nip:\n    power: 40\n    pp: 10\n";

function settled(text: string, side: "mine" | "theirs"): string {
  return applyEdits(
    text,
    clashesIn(text).map((clash) => ({ ...clash, insert: clash[side] })),
  ).text;
}

test("changes to lines that are next to each other are both kept", () => {
  expect(mergeText(BASE, BASE.replace("40", "45"), BASE.replace("10", "15"))).toBe(
    "moves:\n  Nip:\n    power: 45\n    pp: 15\n",
  );
});

test("entries that both sides add at the end are both kept, and one that both add is there once", () => {
  expect(mergeText(BASE, `${BASE}  Mine: {}\n`, `${BASE}  Theirs: {}\n`)).toBe(
    `${BASE}  Theirs: {}\n  Mine: {}\n`,
  );
  expect(mergeText(BASE, `${BASE}  Ours: {}\n`, `${BASE}  Ours: {}\n`)).toBe(`${BASE}  Ours: {}\n`);
});

test("where both change one line the pack still reads as mine, and either version can be chosen", () => {
  const [mine, theirs] = [BASE.replace("40", "45"), BASE.replace("40", "90 # a comment")];
  const merged = mergeText(BASE, mine, theirs);
  expect(parse(merged)).toEqual(parse(mine));
  expect([settled(merged, "mine"), settled(merged, "theirs")]).toEqual([mine, theirs]);
});

test("no line that either side wrote is lost", () => {
  const base = Array.from({ length: 6 }, (_, index) => `line ${index}\n`);
  const fates = fc.array(fc.constantFrom("keep", "drop", "change", "add"), { minLength: 6, maxLength: 6 });
  const rewritten = (side: string, chosen: readonly string[]): string[] =>
    base.flatMap((line, index) => {
      const own = `${side} ${index}\n`;
      return { drop: [], change: [own], add: [own, line] }[chosen[index] ?? ""] ?? [line];
    });
  fc.assert(
    fc.property(fates, fates, (my, their) => {
      const versions = { mine: rewritten("mine", my), theirs: rewritten("theirs", their) };
      const merged = mergeText(base.join(""), versions.mine.join(""), versions.theirs.join(""));
      for (const side of ["mine", "theirs"] as const) {
        const isOwn = (line: string): boolean => line.startsWith(side);
        expect(
          settled(merged, side)
            .split(/(?<=\n)/)
            .filter(isOwn),
        ).toEqual(versions[side].filter(isOwn));
      }
      expect(mergeText(base.join(""), base.join(""), versions.theirs.join(""))).toBe(
        versions.theirs.join(""),
      );
    }),
  );
});
