import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evolveBattle, openBattle } from "../src/model/battle.ts";
import { makeCreature, sendOut } from "../src/rules/creature.ts";
import { playTurn, startBattle } from "../src/rules/turn.ts";
import { narrateBattle, trainerOn } from "../src/view/narrate-battle.ts";
import { classic, combatant, scriptedDice } from "./creatures.ts";

const lineup = (player, opponent) => ({ kind: "training", player, opponent });
const turn = (player, opponent, dice = scriptedDice(), changes = {}) =>
  playTurn(
    { ...openBattle(lineup(player, opponent)), ...changes },
    { player: player.moves[0], opponent: opponent.moves[0] },
    classic,
    dice,
  );
const attackers = (events) =>
  events.filter(({ type }) => type === "DamageDealt").map(({ data }) => data.side);
const rattata = (move, stats) => combatant("rattata", [move], { hp: 50, ...stats });

describe("turn order", () => {
  test("priority comes before speed", () => {
    expect(attackers(turn(rattata("quick-attack"), rattata("tackle", { speed: 99 })))).toEqual([
      "player",
      "opponent",
    ]);
  });

  test("then the faster moves first", () => {
    expect(attackers(turn(rattata("tackle"), rattata("tackle", { speed: 11 })))).toEqual([
      "opponent",
      "player",
    ]);
  });

  test.each([
    [true, "player"],
    [false, "opponent"],
  ])("a tie goes to a coin (%s)", (toss, first) => {
    const dice = scriptedDice(toss);
    expect(attackers(turn(rattata("tackle"), rattata("tackle"), dice))[0]).toBe(first);
    expect(dice.asked[0]).toBe("1 in 2");
  });
});

test("a creature that faints first does not move, and damage is not cut to the HP left", () => {
  expect(turn(rattata("tackle", { speed: 11 }), rattata("scratch", { hp: 2 }))).toEqual([
    { type: "MoveChosen", data: { side: "player", move: "tackle" } },
    { type: "MoveChosen", data: { side: "opponent", move: "scratch" } },
    {
      type: "DamageDealt",
      data: { side: "player", move: "tackle", damage: 5, critical: false, effectiveness: 1, hpLeft: 0 },
    },
    { type: "Fainted", data: { side: "opponent" } },
    { type: "BattleEnded", data: { winner: "player" } },
  ]);
});

test("accuracy is a percentage, a miss does nothing, and one hit in 16 is critical", () => {
  const dice = scriptedDice(false, true, true);
  const events = turn(rattata("rock-throw", { speed: 11 }), rattata("tackle"), dice);
  expect(dice.asked).toEqual(["90 in 100", "100 in 100", "1 in 16"]);
  expect(events.slice(2)).toMatchObject([
    { type: "MoveMissed", data: { side: "player", move: "rock-throw" } },
    { type: "DamageDealt", data: { side: "opponent", damage: 7, critical: true, hpLeft: 43 } },
  ]);
});

describe("draws", () => {
  const DRAW = { type: "BattleEnded", data: { winner: null } };
  const harmless = combatant("onix", ["thunder-shock"]);

  test("a battle in which neither side can deal damage ends at once", () => {
    expect(startBattle(lineup(harmless, harmless), classic).at(-1)).toEqual(DRAW);
  });

  test("it goes on if a critical hit could deal damage", () => {
    // The base is 3 and the effectiveness a quarter: 0 for a hit, and 1 for a critical one.
    const feeble = combatant("bulbasaur", ["vine-whip"], { level: 1 });
    expect(startBattle(lineup(feeble, feeble), classic)).toHaveLength(1);
  });

  test("turn 1,000 is the last", () => {
    const after = (turns) => turn(rattata("tackle"), rattata("tackle"), scriptedDice(), { turns }).at(-1);
    expect(after(998)).not.toEqual(DRAW);
    expect(after(999)).toEqual(DRAW);
  });
});

test.each([
  [{ critical: true, effectiveness: 2 }, ["It was a CRITICAL hit!", "It's super effective!"]],
  [{ critical: false, effectiveness: 0.5 }, ["It's not very effective..."]],
  [{ critical: false, effectiveness: 0 }, ["It doesn't affect Onix!"]],
])("a hit with %j is told in the fixed words", (hit, remarks) => {
  const battle = openBattle(lineup(rattata("ember"), combatant("onix", ["tackle"])));
  const event = {
    type: "DamageDealt",
    data: { side: "player", move: "ember", damage: 6, hpLeft: 4, ...hit },
  };
  expect(narrateBattle(battle, event, classic).map(({ text }) => text)).toEqual([
    "Rattata used EMBER!",
    ...remarks,
    "And it hit Onix with 6 damage",
    "",
  ]);
});

test("duellists who share a name are told apart", () => {
  const namesakes = { ...lineup(rattata("tackle"), rattata("tackle")), kind: "duel" };
  expect([trainerOn("player", namesakes), trainerOn("opponent", namesakes)]).toEqual([
    "Test (player 1)",
    "Test (player 2)",
  ]);
});

test("HP stays in range, and every battle ends", () => {
  const { content } = packsOf(
    "pokemon",
    `
moves: {poke: {type: normal, power: 1, accuracy: 1}}
species:
  pikachu: {moves: [thunder-shock]}
  onix: {moves: [poke], base_stats: {hp: 999}}
`,
  ).pinned;
  const entrant = fc.tuple(fc.constantFrom(...content.species), fc.integer({ min: 1, max: 100 }));
  fc.assert(
    fc.property(fc.string(), entrant, entrant, (seed, ...entrants) => {
      const random = diceFor(seed).rules(1);
      const sides = lineup(
        ...entrants.map((each) => sendOut("Test", makeCreature(...each, random), content)),
      );
      let battle = startBattle(sides, content).reduce(evolveBattle, openBattle(sides));
      while (battle.outcome === "undecided" && battle.turns <= 1000) {
        const chosen = {
          player: random.pick(sides.player.moves),
          opponent: random.pick(sides.opponent.moves),
        };
        const before = battle.hp;
        battle = playTurn(battle, chosen, content, random).reduce(evolveBattle, battle);
        expect(Object.entries(battle.hp).every(([side, hp]) => hp >= 0 && hp <= before[side])).toBe(true);
      }
      expect(battle.turns).toBeLessThanOrEqual(1000);
    }),
    { numRuns: 200 },
  );
});
