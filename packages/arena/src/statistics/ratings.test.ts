import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitRatings } from "./ratings.ts";

const score = (first, second, battles, wins, draws = 0) => ({ pair: [first, second], battles, wins, draws });
const expectedShare = (lead) => 1 / (1 + 10 ** (-lead / 400));

const seasons = fc.integer({ min: 2, max: 9 }).chain((size) => {
  const pairs = Array.from({ length: size }, (_, a) =>
    Array.from({ length: a }, (_, b) => [`s${a}`, `s${b}`]),
  ).flat();
  const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const battles = fc.constantFrom(1, 7, 5000, 100_000_000);
  return fc.tuple(
    ...pairs.map((pair) =>
      fc.tuple(battles, share).map(([count, won]) => score(...pair, count, Math.round(count * won))),
    ),
  );
});

describe("the ratings", () => {
  it("put odds of ten to one 400 points apart, around 1500", () => {
    const ratings = fitRatings([score("a", "b", 11_000_000, 10_000_000)]);
    expect(ratings.get("a")).toBeCloseTo(1700, 2);
    expect(ratings.get("b")).toBeCloseTo(1300, 2);
  });

  it("count a draw as half a win", () => {
    expect(fitRatings([score("a", "b", 10, 4, 4)])).toEqual(fitRatings([score("a", "b", 10, 6)]));
  });

  it("recover the ratings that made the results, from a ring of pairs", () => {
    const truth = [1100, 1700, 1450, 1900, 1350];
    const scores = truth.map((rating, index) => {
      const next = (index + 1) % truth.length;
      return score(`s${index}`, `s${next}`, 1e7, Math.round(1e7 * expectedShare(rating - truth[next])));
    });
    const ratings = fitRatings(scores);
    expect(truth.map((_, index) => Math.round(ratings.get(`s${index}`)))).toEqual(truth);
  });

  it("expect of each entrant the points that it scored, even the unbeaten and the winless", () => {
    fc.assert(
      fc.property(seasons, (scores) => {
        const ratings = fitRatings(scores);
        const imaginary = 1 / (ratings.size - 1);
        const surplus = new Map([...ratings.keys()].map((id) => [id, 0]));
        for (const {
          pair: [first, second],
          battles,
          wins,
        } of scores) {
          const expected = (battles + imaginary) * expectedShare(ratings.get(first) - ratings.get(second));
          surplus.set(first, surplus.get(first) + wins + imaginary / 2 - expected);
          surplus.set(second, surplus.get(second) - wins - imaginary / 2 + expected);
        }
        for (const points of surplus.values()) expect(Math.abs(points)).toBeLessThan(1e-3);
      }),
    );
  });

  it("settle for a strict pecking order, in which each always beats all below it", () => {
    const ids = Array.from({ length: 150 }, (_, index) => `s${index}`);
    const scores = ids.flatMap((id, index) =>
      ids.slice(index + 1).map((below) => score(id, below, 1000, 1000)),
    );
    const ratings = fitRatings(scores);
    // The top one's only lost points are its half of one imaginary draw.
    const lost = ids
      .slice(1)
      .reduce((sum, id) => sum + 1000 * expectedShare(ratings.get(id) - ratings.get("s0")), 0);
    expect(lost).toBeCloseTo(0.5, 3);
  });

  it("do not depend on the order of the results", () => {
    fc.assert(
      fc.property(seasons, (scores) => {
        const backwards = fitRatings(scores.toReversed());
        for (const [id, rating] of fitRatings(scores)) expect(backwards.get(id)).toBeCloseTo(rating, 1);
      }),
    );
  });
});
