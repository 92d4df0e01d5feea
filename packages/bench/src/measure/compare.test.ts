import { expect, it } from "vitest";
import { sideBySide } from "./compare.ts";

function trial(name, times, order = []) {
  return async () => {
    order.push(name);
    return { seconds: times.shift(), checksum: name };
  };
}

it("lets two trials take turns, and gives the median of each", async () => {
  const order = [];
  const medians = await sideBySide(3, trial("a", [10, 2, 3], order), trial("b", [5, 4, 60], order));
  expect(order.join("")).toBe("ababab");
  expect(medians.map(({ seconds }) => seconds)).toEqual([3, 5]);
});

it("fails when a trial does other work from one round to the next", async () => {
  let round = 0;
  const drifting = async () => ({ seconds: 1, checksum: `work ${round++}` });
  await expect(sideBySide(2, drifting, trial("b", [1, 1]))).rejects.toThrow("work 0, work 1");
});
