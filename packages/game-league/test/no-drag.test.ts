/** The campaign asks only what decides something, and never lets one key do what is dear. */
import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { Adventure, SMALL_REGION } from "./small-region.ts";

const usual = (game) => game.prompt.choices.find(({ isDefault }) => isDefault).label;
const choiceOf = (game, label) => game.prompt.choices.find((choice) => choice.label === label);
const statusOf = (game) => game.prompt.status.map(({ text }) => text);

function regionWith(...edits) {
  const yaml = edits.reduce((text, [from, to]) => text.replace(from, to), SMALL_REGION);
  return new Playthrough(packsOf("league", yaml)).answer("Ada", "pup", "go on");
}

function until(game, choice) {
  while (game.head.state.phase === "battling") game.answer(choice);
  return game;
}

describe("healing", () => {
  function worn() {
    const game = new Adventure().go("field").do({ type: "find-wild" });
    while (game.head.state.battle.player.team[0].hp > 10) game.answer("splash");
    return game.keepChoosing("move smite");
  }

  test("is one answer, which ends where it began", () => {
    const { campaign } = worn().answer("heal at home");
    expect([campaign.place, campaign.creatures[0].health]).toEqual(["field", null]);
  });

  test("is part of the next fight for a worn party, which may also fight as it is", () => {
    const hpAfter = (answer) => worn().answer(answer).head.state.battle.player.team[0];
    expect(usual(worn())).toBe("Rest, then fight Kid");
    const rested = hpAfter("");
    expect(rested.hp).toBe(rested.member.stats.hp);
    expect(hpAfter("fight").hp).toBeLessThan(rested.hp);
  });
});

describe("moves on offer", () => {
  const offered = (moves) => until(regionWith(["{ 6: bite }", `{ 6: [${moves}] }`]).answer("fight"), "smite");
  const movesOf = (game) => game.head.state.campaign.creatures[0].build.moves;

  test("are settled by one question, whose default is the advice", () => {
    const game = offered("bite, tail-whip, ember").answer("");
    expect(movesOf(game)).toEqual(expect.arrayContaining(["smite", "bite", "ember"]));
    expect(game.dataOf("MoveDeclined")).toEqual([{ creature: 0, move: "tail-whip" }]);
    expect(game.prompt.question).toBe("What next?");
  });

  test("say how often a move hits, without which a better one could look worse", () => {
    expect(statusOf(offered("bite, double-kick")).join()).toContain(
      "Double Kick (Fighting, power 30, 2 hits)",
    );
  });

  test("can be gone through one by one, or all left", () => {
    expect(movesOf(offered("bite, ember").answer("choose", "leer", "keep"))).toEqual([
      ...["smite", "splash", "growl", "bite"],
    ]);
    expect(offered("bite, ember").answer("keep").dataOf("MoveDeclined")).toHaveLength(2);
  });

  test("ask nothing if they are no better, and lapse with the next step", () => {
    const game = offered("tail-whip");
    expect(choiceOf(game, "Choose moves").detail).toBe("On offer: Tail Whip for Pup");
    expect(game.answer("go on").head.state.campaign).toMatchObject({ place: "city", offers: [] });
    game.answer("party", "pup", "recall", "tail whip");
    expect(game.prompt.question).toBe("Which move should Pup forget for Tail Whip?");
  });

  test("are the only ones that can be swapped in", () => {
    const swaps = [{ creature: 0, forget: "leer", learn: "surf" }];
    expect(offered("bite").play({ type: "swap-moves", swaps }).refused).toBe("Surf is not on offer.");
  });
});

describe("after a loss", () => {
  const lost = (...edits) => until(regionWith(...edits).answer("fight"), "splash");
  const KICKING_MICE = [
    ["moves: [scratch]", "moves: [double-kick]"],
    ["species: mouse, level: 3", "species: mouse, level: 5"],
  ];

  test("the levels are compared, and the default trains three times before the next try", () => {
    const game = lost(["level: 7", "level: 30"]);
    expect(statusOf(game).slice(2)).toEqual(["Kid has 1 at Lv 30, and you have 1 at Lv 5. Train at Field."]);
    expect(usual(game)).toBe("Look for wild creatures at Field");
    for (let left = 3; left > 0; left--) until(game.answer("look"), "smite");
    if (game.prompt.question !== "What next?") game.answer("");
    expect(usual(game)).toBe("Fight Kid");
    expect(statusOf(game)[2]).toMatch(/^Kid has 1 at Lv 30, and you have 1 at Lv \d+\.$/);
  });

  test("a party that is outnumbered is sent to catch more, whatever its level", () => {
    const game = lost([
      "{ species: mouse, level: 7 }",
      "{ species: mouse, level: 4 }, { species: mouse, level: 4 }",
    ]);
    expect(statusOf(game).at(-1)).toBe("Kid has 2 at Lv 4, and you have 1 at Lv 5. Catch more at Field.");
    expect(usual(game)).toBe("Look for wild creatures at Field");
  });

  test("a leader who was fought too early is sized up too, and the default is what was left out", () => {
    const game = until(
      regionWith(["item: pass, ", ""], [", closed: A guard is in the way.", ""]).answer("go on", "fight"),
      "splash",
    );
    expect(statusOf(game).at(-1)).toBe(
      "Boss has 2 at Lv 12, and you have 1 at Lv 5. First fight Kid at Field.",
    );
    expect(usual(game)).toBe("Go back to Field");
  });

  test("a wild answer is named with its move and its home, until it has been caught", () => {
    const game = lost(...KICKING_MICE);
    expect(statusOf(game)).toContain(
      "Mouse, wild at Field, knows Double Kick, and Kid's creature is weak to Fighting.",
    );
    expect(usual(game)).toBe("Look for Mouse at Field");
    game.answer("", "catch");
    expect(statusOf(game).at(-1)).toBe(
      "Your Mouse knows Double Kick, and Kid's creature is weak to Fighting.",
    );
  });
});

test("what is dear or cannot be undone is confirmed", () => {
  expect(new Playthrough(packsOf("league", SMALL_REGION)).answer("Ada").prompt.choices[0].confirm).toBe(
    "Set out with Pup?",
  );
  const game = new Adventure().answer("shop");
  expect(choiceOf(game, "Fire Stone").confirm).toBe("Buy a Fire Stone for $3000? You have $5000.");
  expect(game.prompt.choices.filter(({ action, confirm }) => action.kind === "command" && !confirm)).toEqual(
    [],
  );
  expect(choiceOf(game.answer("fire stone", "bag", "fire stone"), "Pup").confirm).toContain(
    "cannot be undone",
  );
});
