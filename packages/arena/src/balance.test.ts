import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { runBalance, verdictOnBalance } from "./balance.ts";
import { onThisThread } from "./play/jobs.ts";

function balanceOf(id, yaml, focus, batches) {
  const { game, pinned } = packsOf(id, `game: ${id}\n${yaml}`);
  let played = 0;
  const runner = onThisThread(() => ++played === batches);
  return runBalance({ game, content: pinned.content, runner }, focus);
}

const stats = (value) =>
  `base_stats: {hp: ${value}, attack: ${value}, defense: ${value}, special_attack: ${value}, special_defense: ${value}, speed: ${value}}`;

test.each([
  ["pokemon", "onix", 1, "2,000 battles"],
  ["league", "beaconwhal", 8, "160 battles"],
])("in %s, the highest stats are too strong and the lowest are not", async (game, id, batches, played) => {
  const rate = (value) => balanceOf(game, `species: {${id}: {${stats(value)}}}`, id, batches);
  const [mighty, feeble] = [await rate(255), await rate(1)];
  expect([mighty.verdict, feeble.verdict]).toEqual(["strong", "weak"]);
  expect(mighty.evidence).toContain(played);
  const battles = mighty.table.rows.reduce((sum, { cells }) => sum + Number(cells.at(-1)), 0);
  expect(played).toContain(battles.toLocaleString("en"));
});

test.each([
  [[0.66, 0.7], undefined, "Newt is too strong."],
  [[0.6, 0.66], undefined, "Newt may be too strong: it is too close to call."],
  [[0.2, 0.8], "evolves", "Newt may be too strong: it is too close to call."],
  [[0.36, 0.64], undefined, "Newt is neither too strong nor too weak."],
  [[0.3, 0.4], undefined, "Newt is not too strong, and may be too weak."],
  [[0.2, 0.3], undefined, "Newt is not too strong. It is too weak."],
  [[0.2, 0.3], "evolves", "Newt is not too strong."],
])("the answer claims no more than the interval %j bears out", (interval, excuse, answer) => {
  expect(verdictOnBalance({ name: "Newt", excuse }, interval, [0.35, 0.65]).answer).toBe(answer);
});
