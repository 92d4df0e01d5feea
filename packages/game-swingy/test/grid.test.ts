import fc from "fast-check";
import { expect, it } from "vitest";
import { CLEARED, emptyGrid, groundAt, UNKNOWN, VISITED, withGround } from "../src/model/grid.ts";

it("remembers what a plain map of cells would", () => {
  const scenario = fc.integer({ min: 3, max: 600 }).chain((size) => {
    const cell = fc.record({ x: fc.nat(size - 1), y: fc.nat(size - 1) });
    return fc.tuple(
      fc.constant(size),
      fc.array(fc.tuple(cell, fc.constantFrom(VISITED, CLEARED, { level: 2 }))),
      fc.array(cell),
    );
  });
  fc.assert(
    fc.property(scenario, ([size, writes, probes]) => {
      const grid = writes.reduce((each, [cell, ground]) => withGround(each, cell, ground), emptyGrid(size));
      const model = new Map(writes.map(([{ x, y }, ground]) => [`${x},${y}`, ground]));
      for (const cell of [...probes, ...writes.map(([each]) => each)]) {
        expect(groundAt(grid, cell)).toBe(model.get(`${cell.x},${cell.y}`) ?? UNKNOWN);
      }
    }),
  );
});

it("knows nothing beyond its edges", () => {
  const grid = withGround(emptyGrid(9), { x: 0, y: 0 }, VISITED);
  expect(
    [
      { x: 16, y: 0 },
      { x: 0, y: -16 },
    ].map((cell) => groundAt(grid, cell)),
  ).toEqual([UNKNOWN, UNKNOWN]);
});
