import { expect, test } from "vitest";
import { Network, sigmoid, softmax } from "./network.ts";

test("a unit counts only while its inputs drive it above 0", () => {
  const network = new Network([1, -1, 0, 2, 0, 1, -5, 10]);
  expect([network.output([3, 1]), network.output([1, 3]), network.output([0, 6])]).toEqual([4, 0, 10]);
});

test.each([-8, -1, 0, 0.5, 6])("log-odds of %d give their chance, and the other side the rest", (logOdds) => {
  expect(sigmoid(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 3);
  expect(sigmoid(logOdds) + sigmoid(-logOdds)).toBeCloseTo(1, 12);
});

test("scores become chances, however far apart they are", () => {
  expect(softmax([Math.log(3), 0, -1e9])).toEqual([expect.closeTo(0.75, 3), expect.closeTo(0.25, 3), 0]);
});
