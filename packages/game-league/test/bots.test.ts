import { choicesOf, decideChoices, rulebookOf, seatView } from "@turnlog/battle";
import { diceFor, finish } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { think } from "../src/index.ts";
import { quickChoice } from "../src/judge/quick-choice.ts";
import { battleRulesOf } from "../src/search/battle-rules.ts";
import { content, rules, stage } from "./staged.ts";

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

describe("with two a side", () => {
  const REACHES = { surf: { reach: "all-others" }, "heat-wave": { reach: "all-foes" } };
  const wide = rulebookOf({
    ...content,
    moves: content.moves.map((move) => ({ ...move, ...REACHES[move.id] })),
  });
  const doubles = (player, opponent, format = {}) =>
    stage(player, opponent, "1", (lineups) => ({
      ...lineups,
      format: { id: "doubles", actives: 2, ...format },
    })).battle;
  const searched = (battle) =>
    finish(think("search", seatView(battle, "player", wide), wide, diceFor("1").bot(0), 200));
  const hardest = (battle) => battleRulesOf(wide).hardestHit(battle, "player");
  const quick = (battle) => quickChoice(battle, "player", wide);

  it.each([hardest, quick])(
    "an attack is aimed where it does most, and counts for each foe that it hits",
    (choose) => {
      const ours = ["Flame: flamethrower, heat wave", "Wall: splash"];
      // Three quarters of 95, nine times in ten, twice, is more than 90 once.
      expect(choose(doubles(ours, ["Plain: splash", "Slow: splash"]))).toBe("move heat-wave");
      expect(choose(doubles(["Flame: flamethrower", "Wall: splash"], ["Wave: splash", "Leaf: splash"]))).toBe(
        "move flamethrower 2",
      );
    },
  );

  it("a quick choice spares the partner an attack on everybody", () => {
    expect(quick(doubles(["Wave: surf, scald", "Flame: splash"], ["Plain: splash", "Slow: splash"]))).toMatch(
      /^move scald [12]$/,
    );
  });

  it("search makes a legal choice at every step, from team preview to the end", () => {
    const team = ["Flame: heat wave, u-turn", "Wave: surf, protect", "Leaf: energy ball", "Brute: explosion"];
    let battle = doubles(team, team, { picks: 3 });
    for (let step = 0; battle.result === null; step++) {
      const choices = choicesOf(battle, "player", wide);
      const player = choices.length > 0 ? searched(battle) : undefined;
      if (player) expect(choices).toContain(player);
      const opponent = quickChoice(battle, "opponent", wide);
      battle = decideChoices(battle, { player, opponent }, wide, diceFor("1").rules(step)).battle;
    }
    expect(battle.turn).toBeGreaterThan(1);
  });
});
