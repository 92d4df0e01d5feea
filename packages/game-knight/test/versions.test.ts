import { beatsAt, findGame } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
// By path, since the list of games depends on this package.
import { games } from "../../games/src/index.ts";
import { damages, fightOf, meet } from "./setups.ts";

const REGROW = "abilities: {regrow: {effects: [{effect: damage, percent: 1}, {effect: heal, percent: 100}]}}";
const repeat = (answer, times) => Array(times).fill(answer);

function goblinUnder(rules, fields) {
  const yaml = `game: knight\n${REGROW}\nenemies: {goblin: {${fields}}}`;
  const game = new Playthrough(packsOf(findGame(games, "knight", rules), yaml)).answer("Ada", "knight");
  return meet(game, "goblin").answer("fight");
}

describe("a stalemate", () => {
  it("is a draw after 20 turns with no new low, and the hero travels on with nothing", () => {
    // The first blow is a new low.
    const game = goblinUnder(2, "abilities: [regrow]").answer(...repeat("light", 20));
    const { head } = game;
    expect(game.dataOf("BattleEnded")).toEqual([]);
    const [ending, ...rest] = game.answer("light").events.slice(-3);
    expect(beatsAt(head, ending)).toEqual([{ kind: "battle-ended", winner: null }]);
    expect(rest.map(({ type }) => type)).toEqual(["HeroRested", "LocationReached"]);
    expect(game.head.state).toMatchObject({ phase: "at-location", hero: head.state.hero });
    expect(game.text).toContain("Ada withdraws, and the battle is a draw.");
  });

  it("goes on under rules 1", () => {
    const game = goblinUnder(1, "abilities: [regrow]").answer(...repeat("light", 100));
    expect(game.dataOf("BattleEnded")).toEqual([]);
  });

  it("is one too when the hero heals every wound", () => {
    const game = fightOf(
      "wizard",
      "goblin",
      "spread: 0, abilities: []",
      "abilities: {heal: {mana: 0}}",
      "classes: {wizard: {armour: null}}",
    );
    expect(game.answer(...repeat("heal", 21)).dataOf("BattleEnded")).toEqual([{ winner: null }]);
  });

  it("leaves the castle open", () => {
    const game = fightOf("knight", "dragon", "abilities: [regrow]", REGROW).answer(
      ...repeat("light", 21),
      "castle",
    );
    expect(game.dataOf("BattleEnded")).toEqual([{ winner: null }]);
    expect(game.dataOf("CastleEntered")).toHaveLength(2);
  });

  it("is none while a side is worn down, however slowly, and again after it has risen", () => {
    const feeble = "classes: {knight: {damage: 1, weapon: null}}";
    const rise = "abilities: {rise: {effects: [{effect: revive, percent: 100}]}}";
    const game = fightOf("knight", "goblin", "hp: 50, abilities: [rise]", feeble, rise);
    expect(game.answer(...repeat("light", 100)).dataOf("BattleEnded")).toEqual([{ winner: "player" }]);
  });
});

describe("an enemy that has lost a turn", () => {
  const STURDY = "hp: 999, abilities: []";

  it("is wary, and cannot be stunned until it has acted", () => {
    const game = fightOf("knight", "goblin", STURDY, "classes: {knight: {mana: 45}}");
    const promise = () => game.prompt.choices[4].detail;
    expect(promise()).toContain("skips a turn");
    expect(game.answer("special").text).toContain("The Goblin is wary");
    expect(promise()).not.toContain("skips a turn");
    expect(damages(game.answer("special"), "opponent")).toHaveLength(1);
    expect(damages(game.answer("special"), "opponent")).toHaveLength(1);
  });

  it("can be stunned again at once under rules 1", () => {
    expect(damages(goblinUnder(1, STURDY).answer("special", "special"), "opponent")).toEqual([]);
  });
});
