import { expect, test } from "vitest";
import { luckMarkFor, markFor } from "./analysis.ts";
import { describeOutcome, verdictOn } from "./verdict.ts";

/** From an opening chance, each turn as what its choice gave up, its luck, and its blows. In points. */
function turnsFrom(opening, ...steps) {
  let chance = opening / 100;
  return steps.map(([cost, points, blows = []], index) => {
    const best = { move: "ember", name: "Ember", chance };
    const chosen = cost > 0 ? { move: "growl", name: "Growl", chance: chance - cost / 100 } : best;
    const luck = points / 100;
    chance = chosen.chance + luck;
    const marks = { mark: markFor(cost / 100), luckMark: luckMarkFor(luck) };
    return {
      turn: index + 1,
      revision: index,
      winChance: best.chance,
      moves: [],
      best,
      chosen,
      luck,
      blows,
      ...marks,
    };
  });
}

const mine = (outcome) => ({ side: "player", move: "Ember", outcome });
const theirs = (outcome) => ({ side: "opponent", move: "Bite", outcome });

test.each([
  ["a favourite who slips a little", "lost", turnsFrom(99, [0, 0], [5, -94]), "unlucky", 2],
  ["a blunderer who is still the favourite", "lost", turnsFrom(99, [20, 0], [0, -79]), "unlucky", 2],
  ["a blunder that makes an underdog", "lost", turnsFrom(80, [34, -6], [0, -40]), "thrown-away", 1],
  ["a blunder after a gift", "lost", turnsFrom(10, [0, 80], [80, -10]), "thrown-away", 2],
  ["many small slips", "lost", turnsFrom(60, [8, 0], [8, 0], [8, -36]), "thrown-away", null],
  ["a blunder in a hopeless battle", "lost", turnsFrom(20, [16, -4]), "outmatched", null],
  ["bad luck that was undone", "lost", turnsFrom(90, [0, -70], [0, 45], [0, -65]), "unlucky", 3],
  ["a draw", "draw", turnsFrom(70, [0, -70]), "unlucky", 1],
  ["an underdog's win", "won", turnsFrom(10, [0, 70], [0, 20]), "lucky", 1],
  ["a blunderer's win", "won", turnsFrom(90, [70, 80]), "lucky", 1],
  ["a favourite's win", "won", turnsFrom(95, [0, 3], [0, 2]), "deserved", null],
])("%s", (_, result, turns, kind, turn) => {
  expect(verdictOn(result, turns)).toMatchObject({ kind, turn });
});

test("a battle with no end, or no turns, has no verdict", () => {
  expect([verdictOn("unfinished", turnsFrom(50, [0, 0])), verdictOn("lost", [])]).toEqual([null, null]);
});

test.each([
  [-30, [theirs("critical"), mine("miss")], "the opponent's Bite was a critical hit and Ember missed"],
  [-30, [mine("critical"), theirs("critical")], "the opponent's Bite was a critical hit"],
  [30, [mine("hit"), theirs("miss")], "the opponent's Bite missed"],
  [-30, [theirs("hit")], "the opponent's Bite came first and went unanswered"],
  [-30, [mine("hit"), theirs("hit")], "the opponent chose Bite, which hit"],
  [30, [], "the dice were kind"],
])("luck of %d is put down to what went the same way (%#)", (luck, blows, cause) => {
  expect(describeOutcome(turnsFrom(50, [0, luck, blows])[0]).split(": ")[1]).toBe(`${cause}.`);
});
