import fc from "fast-check";
import { expect, it } from "vitest";
import { styleFor } from "./style.ts";
import { renderTable } from "./table.ts";
import { printable, truncate, widthOf } from "./text.ts";

it("lets no control character through, and leaves other text as it is", () => {
  fc.assert(fc.property(fc.string({ unit: "binary" }), (text) => !/\p{Cc}/u.test(printable(text))));
  expect(printable("a\u001b[2J\tb\u202e")).toBe("a\ufffd[2J b\ufffd");
  expect(printable("勇者 🐉 <b>")).toBe("勇者 🐉 <b>");
});

it("measures columns, of which a colour takes none", () => {
  expect(["Poké █░", "\u001b[31mab\u001b[39m", "\u001b[31m勇\u001b[39m"].map(widthOf)).toEqual([7, 2, 2]);
});

it("truncates by columns, not by characters", () => {
  expect(truncate("short", 5)).toBe("short");
  expect(truncate("a longer name", 8)).toBe("a lon...");
  expect(truncate("勇者勇者勇者", 8)).toBe("勇者...");
});

it("lines up a table in any script, with figures to the right", () => {
  const rows = renderTable(
    ["Name", "Wins"],
    [
      ["勇者🐉", 7],
      ["Al", 120],
    ],
    styleFor({}, {}),
  );
  expect(rows).toEqual(["Name    Wins", "勇者🐉     7", "Al       120"]);
  expect(new Set(rows.map(widthOf)).size).toBe(1);
});

it("makes a table's headings safe as well as its cells", () => {
  expect(renderTable(["a\u001b"], [["b\u001b"]], styleFor({}, {}))).toEqual(["a\ufffd", "b\ufffd"]);
});

it("cuts a table's widest column to fit a terminal, and never for a pipe", () => {
  const lastRow = (stream) =>
    renderTable(["Name", "Wins"], [["x".repeat(40), 7]], styleFor(stream, {})).at(-1);
  expect(lastRow({ isTTY: true, columns: 30 })).toBe(`${"x".repeat(21)}...     7`);
  expect(lastRow({ columns: 30 })).toBe(`${"x".repeat(40)}     7`);
});
