import fc from "fast-check";
import { expect, it } from "vitest";
import { renderMap } from "./map.ts";
import { styleFor } from "./style.ts";
import { widthOf } from "./text.ts";

const PIPED = styleFor({}, {});
const screen = (columns, rows) => styleFor({ isTTY: true, columns, rows }, { NO_COLOR: "1" });

function scene(size, x, y, { name = "Ada", markAt = () => "unknown" } = {}) {
  const gauges = [{ kind: "experience", value: 200, max: 1000 }];
  const hero = { id: "warrior", name, caption: "Warrior", level: 1, badges: [], gauges };
  return { kind: "map", size, hero, position: { x, y }, facts: [{ label: "Attack", value: "5" }], markAt };
}

it("draws a small map whole, with the hero's figures and a legend beside it", () => {
  const marks = { "2,2": "visited", "2,1": "cleared", "3,2": "enemy" };
  const markAt = ({ x, y }) => marks[`${x},${y}`] ?? "unknown";
  expect(renderMap(scene(5, 1, 1, { markAt }), PIPED)).toEqual([
    "+-----------+   Ada",
    "| . . . . . |   Level 1 Warrior",
    "| . @ x . . |   XP: 200/1000",
    "| . . o ! . |   Attack: 5",
    "| . . . . . |",
    "| . . . . . |   Map: 5 by 5",
    "+-----------+   To edge: N 1 S 3 W 1 E 3",
    "                @ you    o visited  . unknown",
    "                ! enemy  x fight won",
  ]);
});

it("scrolls with the hero, and shows by its border where the map goes on", () => {
  const borders = (x, y) => {
    const rows = renderMap(scene(505, x, y), PIPED);
    return [rows[0][2], rows.at(-1)[2], rows[1][0], rows[1][40]].join("");
  };
  expect(borders(252, 252)).toBe("^v<>");
  expect(borders(1, 1)).toBe("-v|>");
  expect(borders(503, 503)).toBe("^-<|");
  expect(renderMap(scene(505, 252, 252), PIPED)[6].indexOf("@")).toBe(20);
});

it("shows more rows on a taller screen", () => {
  expect(renderMap(scene(15, 7, 7), screen(80, 24))).toHaveLength(11 + 2);
  expect(renderMap(scene(15, 7, 7), screen(80, 40))).toHaveLength(15 + 2);
});

it("fits the screen and shows the hero, whatever the map, the name and the width", () => {
  const place = fc
    .integer({ min: 3, max: 9999 })
    .chain((size) => fc.tuple(fc.constant(size), fc.nat(size - 1), fc.nat(size - 1)));
  const names = fc.constantFrom("Ada", "勇".repeat(40), "a\u001b[2Jb");
  fc.assert(
    fc.property(place, names, fc.integer({ min: 40, max: 120 }), ([size, x, y], name, columns) => {
      const rows = renderMap(scene(size, x, y, { name }), screen(columns, 24));
      expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(Math.min(80, columns));
      expect(rows.filter((row) => /^[|<] (\. )*@ /.test(row))).toHaveLength(1);
      expect(rows.join("")).not.toMatch(/\p{Cc}/u);
    }),
  );
});

it("asks only for the cells that it shows", () => {
  let asked = 0;
  const markAt = () => {
    asked++;
    return "unknown";
  };
  renderMap(scene(505, 252, 252, { markAt }), PIPED);
  expect(asked).toBe(19 * 11 - 1);
});
