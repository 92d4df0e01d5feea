import { diceFor } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { arena } from "../src/arena.ts";
import { evolveBattle, openBattle } from "../src/model/battle.ts";
import { makeCreature, sendOut } from "../src/rules/creature.ts";
import { playTurn } from "../src/rules/turn.ts";
import { solveBattle } from "../src/solver/solver.ts";
import { classic, combatant, species } from "./creatures.ts";

const chances = (player, opponent, content = classic) => {
  const lineup = { kind: "training", player, opponent };
  return solveBattle(lineup, content)(openBattle(lineup).hp);
};
const close = (...values) => values.map((value) => expect.closeTo(value, 12));

// At level 5 with every stat 10, Tackle does 5 (7 when critical), and Rock Throw 6 and hits 9 times in 10.
describe("cases worked out by hand", () => {
  const rattata = (moves, stats) => combatant("rattata", moves, { hp: 1, ...stats });

  test("when the first blow decides, a speed tie is a coin and priority is a sure win", () => {
    expect(chances(rattata(["tackle", "quick-attack"]), rattata(["tackle"]))).toEqual(close(0.5, 1));
  });

  test("only a critical hit wins in time", () => {
    expect(chances(rattata(["tackle"], { speed: 11 }), rattata(["tackle"], { hp: 7 }))).toEqual(
      close(1 / 16),
    );
  });

  test("two chances at a critical hit", () => {
    // 12 HP falls to two hits unless both are plain. The player lives to strike twice unless hit critically.
    expect(chances(rattata(["tackle"], { speed: 11, hp: 6 }), rattata(["tackle"], { hp: 12 }))).toEqual(
      close((15 / 16) * (1 - (15 / 16) ** 2)),
    );
  });

  test("a turn in which both miss is played again", () => {
    expect(chances(rattata(["rock-throw"], { speed: 11 }), rattata(["rock-throw"]))).toEqual(
      close(0.9 / 0.99),
    );
  });

  test("a useless move is worth the chance of living to make a good one", () => {
    const onix = combatant("onix", ["rock-throw"], { hp: 1 });
    expect(chances(rattata(["thunder-shock", "bubble"], { speed: 11 }), onix)).toEqual(close(0.1, 1));
  });

  test("the opponent picks uniformly", () => {
    expect(chances(rattata(["tackle"], { speed: 11 }), rattata(["tackle", "quick-attack"]))).toEqual(
      close(0.5),
    );
  });

  test("a state that can never change is no win", () => {
    const harmless = combatant("onix", ["thunder-shock"]);
    expect(chances(harmless, harmless)).toEqual([0]);
  });
});

test.each([5000, 10 ** 9])("a battle with %i HP a side is too large to solve", (hp) => {
  const giant = combatant("rattata", ["tackle"], { hp });
  expect(solveBattle({ kind: "training", player: giant, opponent: giant }, classic).refused).toContain(
    "too large",
  );
});

const withinSamplingError = (wins, battles, chance) =>
  Math.abs(wins / battles - chance) < 4 * Math.sqrt((chance * (1 - chance)) / battles);

test("playing the solver's best moves wins as often as it says", () => {
  const dice = diceFor("solver");
  const enter = (id, number) => sendOut("Test", makeCreature(species(id), 20, dice.bot(number)), classic);
  const lineup = { kind: "training", player: enter("charmander", 1), opponent: enter("charmander", 2) };
  const solution = solveBattle(lineup, classic);
  const battles = 20_000;
  let wins = 0;
  for (let number = 0; number < battles; number++) {
    const random = dice.rules(number);
    let battle = openBattle(lineup);
    while (battle.outcome === "undecided") {
      const each = solution(battle.hp);
      const player = lineup.player.moves[each.indexOf(Math.max(...each))];
      const events = playTurn(
        battle,
        { player, opponent: random.pick(lineup.opponent.moves) },
        classic,
        random,
      );
      battle = events.reduce(evolveBattle, battle);
    }
    if (battle.outcome === "player") wins++;
  }
  const chance = Math.max(...solution(openBattle(lineup).hp));
  expect(chance).toBeGreaterThan(0.05);
  expect(chance).toBeLessThan(0.95);
  expect(withinSamplingError(wins, battles, chance)).toBe(true);
});

test("the arena's battles agree with the solver", () => {
  // With one move the player has no choice, so the arena's random play is also the best play.
  const { content } = packsOf("pokemon", "species: {rattata: {moves: [rock-throw]}}").pinned;
  const bout = { player: "rattata", opponent: "pikachu", level: 20, policy: "random" };
  const dice = diceFor("arena");
  const battles = 4000;
  let wins = 0;
  let expectedWins = 0;
  for (let number = 0; number < battles; number++) {
    if (arena.play(bout, content, dice, number).winner === "player") wins++;
    const random = dice.rules(number);
    const [player, opponent] = [bout.player, bout.opponent].map((id) =>
      sendOut(
        "Test",
        makeCreature(
          content.species.find((each) => each.id === id),
          20,
          random,
        ),
        content,
      ),
    );
    expectedWins += chances(player, opponent, content)[0];
  }
  expect(expectedWins / battles).toBeGreaterThan(0.05);
  expect(withinSamplingError(wins, battles, expectedWins / battles)).toBe(true);
});

test("the capability gives a chance for each move of a battle in play", () => {
  const { head } = new Playthrough(packsOf("pokemon", "starting_level: 100")).answer(
    "Ash",
    "2",
    "",
    "leader",
    "fight",
  );
  expect(head.game.analysis.solve(head.state, head.pinned.content).chancesIn(head.state)).toEqual([
    { move: "scratch", name: "Scratch", chance: expect.closeTo(1) },
    { move: "ember", name: "Ember", chance: expect.closeTo(1) },
  ]);
});
