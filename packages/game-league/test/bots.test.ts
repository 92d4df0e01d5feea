import { diceFor, finish } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { think } from "../src/index.ts";
import { rules, stage } from "./staged.ts";

const choiceOf = (bot, position, seed = "1") =>
  finish(think(bot, position.view(), rules, diceFor(seed).bot(0), 600));

describe("greedy", () => {
  it("weighs types and accuracy, and never switches by choice", () => {
    const position = stage(
      ["Plain: mega kick, thunder, thunderbolt, swords dance", "Leaf: leaf storm"],
      ["Wave: splash"],
    );
    // 90 × 2 is more than 110 × 2 × 70% and than 120 × 1.5 × 75%.
    expect(choiceOf("greedy", position)).toBe("move thunderbolt");
  });

  it("replaces a fainted creature with the one that hits hardest", () => {
    const position = stage(["Plain: memento", "Flame: ember", "Leaf: vine whip"], ["Wave: splash"]);
    expect(choiceOf("greedy", position.play("move memento", "move splash"))).toBe("switch 3");
  });
});

describe.each(["1", "2", "3"])("search, with the dice %s", (seed) => {
  it("switches out its only answer to the foe's other creature, rather than lose it", () => {
    const position = stage(
      ["Flame: fire blast, protect", "Leaf: energy ball"],
      ["Leaf: sludge bomb", "Wave: surf"],
    )
      .play("move protect", "move sludge-bomb")
      .play("move protect", "switch 2")
      .play("switch 2", "switch 1")
      .play("switch 1", "switch 2")
      .play("move protect", "move surf");
    expect(choiceOf("search", position, seed)).toBe("switch 2");
  });

  // It has three moves left to make, and needs four plain hits.
  const race = (tactic) =>
    stage([`Plain: strength, splash, ${tactic}`], ["Slow: seismic toss"]).play(
      "move splash",
      "move seismic-toss",
    );

  it("sets up where plain attacks would lose the race", () => {
    expect(choiceOf("search", race("swords dance"), seed)).toBe("move swords-dance");
  });

  it("puts the foe to sleep where they would", () => {
    expect(choiceOf("search", race("spore"), seed)).toBe("move spore");
  });

  it("takes a sure knockout first, rather than the hardest hit", () => {
    const position = stage(["Slow: false swipe, quick attack, giga impact"], ["Wave: splash, surf"]);
    const worn = [1, 2, 3, 4, 5, 6].reduce((at) => at.play("move false-swipe", "move splash"), position);
    const late = [1, 2].reduce((at) => at.play("move false-swipe", "move surf"), worn);
    expect(choiceOf("search", late, seed)).toBe("move quick-attack");
  });
});
