import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeSchedule, PAIR_LIMIT, pairOfBattle, sidesSwapped } from "./schedule.ts";

const idsOf = (size) => Array.from({ length: size }, (_, index) => `s${index}`);
const pairsOf = (schedule) => Array.from({ length: schedule.pairs }, (_, index) => schedule.pairAt(index));
const keyOf = (pair) => pair.toSorted().join();

function counts(items) {
  const seen = new Map();
  for (const item of items) seen.set(item, (seen.get(item) ?? 0) + 1);
  return [...seen.values()];
}

const spread = (figures) => Math.max(...figures) - Math.min(...figures);

const requests = fc
  .record({ size: fc.integer({ min: 2, max: 40 }), more: fc.nat(1500), seed: fc.string() })
  .map(({ size, more, seed }) => ({ entrants: idsOf(size), battles: size + more, seed }));

describe("a round robin", () => {
  it("has no pair twice, nobody against itself, and every pair when the battles suffice", () => {
    fc.assert(
      fc.property(requests, (request) => {
        const pairs = pairsOf(makeSchedule(request));
        const all = (request.entrants.length * (request.entrants.length - 1)) / 2;
        expect(new Set(pairs.map(keyOf)).size).toBe(pairs.length);
        expect(pairs.filter(([first, second]) => first === second)).toEqual([]);
        expect(pairs.length === all).toBe(request.battles >= all);
      }),
    );
  });

  it("gives everybody as many opponents, and links everybody to everybody", () => {
    fc.assert(
      fc.property(requests, (request) => {
        const pairs = pairsOf(makeSchedule(request));
        expect(spread(counts(pairs.flat()))).toBe(0);
        const reached = new Set(["s0"]);
        for (const id of reached)
          for (const each of pairs.filter((pair) => pair.includes(id)).flat()) reached.add(each);
        expect(reached.size).toBe(request.entrants.length);
      }),
    );
  });

  it("spreads the battles evenly over the pairs, and over the two sides of each", () => {
    fc.assert(
      fc.property(requests, (request) => {
        const schedule = makeSchedule(request);
        const sides = Array.from({ length: schedule.pairs }, () => [0, 0]);
        for (let battle = 0; battle < request.battles; battle++) {
          sides[pairOfBattle(schedule, battle)][Number(sidesSwapped(schedule, battle))]++;
        }
        expect(spread(sides.map(([straight, swapped]) => straight + swapped))).toBeLessThanOrEqual(1);
        expect(Math.max(...sides.map(spread))).toBeLessThanOrEqual(1);
      }),
    );
  });

  it("keeps to the limit of pairs for 20,000 species, however many the battles", () => {
    const schedule = makeSchedule({ entrants: idsOf(20_000), battles: 4e9, seed: "" });
    expect(schedule).toMatchObject({ pairs: PAIR_LIMIT, possiblePairs: 199_990_000 });
  });

  it("draws another sample for another seed", () => {
    const sample = (seed) =>
      pairsOf(makeSchedule({ entrants: idsOf(30), battles: 60, seed }))
        .map(keyOf)
        .sort();
    expect(sample("a")).toEqual(sample("a"));
    expect(sample("a")).not.toEqual(sample("b"));
  });

  it("refuses too few battles or species", () => {
    expect(() => makeSchedule({ entrants: idsOf(7), battles: 6, seed: "" })).toThrow(
      "6 battles cannot rate 7 species",
    );
    expect(() => makeSchedule({ entrants: idsOf(1), battles: 9, seed: "" })).toThrow("two species or more");
  });
});

describe("a focus", () => {
  it("meets every other once, or as many as there are battles", () => {
    const request = { entrants: idsOf(4), seed: "", focus: "s2" };
    expect(pairsOf(makeSchedule({ ...request, battles: 10 })).sort()).toEqual([
      ["s2", "s0"],
      ["s2", "s1"],
      ["s2", "s3"],
    ]);
    expect(makeSchedule({ ...request, battles: 2 })).toMatchObject({ pairs: 2, possiblePairs: 3 });
  });
});
