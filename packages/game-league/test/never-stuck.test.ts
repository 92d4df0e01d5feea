/** However badly a campaign has been played, it can still be won. */
import { diceFor, isRefusal } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { SMALL_REGION } from "./small-region.ts";

/** No sure move, few PP for the best that is left, no money, no balls, and a key that must be bought. */
const HARSH_REGION = SMALL_REGION.replace(
  "power: 900, priority: 1, never_misses: true, pp: 40",
  "power: 60, pp: 3",
)
  .replace("money: 5000", "money: 0")
  .replace("{ master-ball: 7 }", "{}")
  .replace("Pass: { use: key }", "Pass: { price: 400, use: key }")
  .replace("reward: pass, ", "")
  .replace("shop: [potion,", "shop: [pass, poke-ball, potion,");

/** Picks any choice in any menu. Every question must have one that leads to a command. */
function blunder(game, answers, random) {
  for (let left = answers; left > 0; left--) {
    const { prompt } = game;
    const open = prompt.choices?.filter(({ unavailable, action }) => !unavailable && action.kind !== "exit");
    if (open === undefined) game.answer("Zed");
    else {
      const choice = random.pick(open);
      if (choice.action.kind === "command") expect(isRefusal(game.play(choice.action.command))).toBe(false);
      else game.answer(String(prompt.choices.indexOf(choice) + 1));
    }
  }
  return game;
}

function sellEverything(game) {
  for (const [item, count] of Object.entries(game.head.state.campaign.bag))
    if (count > 0) game.play({ type: "sell", item, count });
}

test("after random play in a harsh region", () => {
  const harsh = packsOf("league", HARSH_REGION);
  for (const seed of "ab") {
    const game = blunder(new Playthrough(harsh, seed), 600, diceFor(seed).bot(0));
    sellEverything(game);
    if (game.dataOf("GameWon").length === 0) game.auto(5000, "GameWon");
    expect(game.dataOf("GameWon"), seed).toHaveLength(1);
  }
});

test("after random play in the bundled region", () => {
  const game = blunder(new Playthrough(packsOf("league"), "b"), 800, diceFor("b").bot(0));
  sellEverything(game);
  const badges = game.dataOf("LeaderBeaten").length;
  expect(game.auto(2000, "LeaderBeaten").dataOf("LeaderBeaten")).toHaveLength(badges + 1);
});
