import { contentErrors, pinContent } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const { game } = packsOf("pokemon");

function trainer(name, starter, ...yaml) {
  const packs = packsOf("pokemon", ...yaml.map((text) => `game: pokemon\n${text}`));
  return new Playthrough(packs, name).answer(name, starter, "");
}

function arrange(first, second) {
  const duellist = (name, { head }) => ({ name, state: head.state, content: head.pinned.content });
  return game.duels.arrange(duellist("one", first), duellist("two", second));
}

function duelOf(first, second) {
  const { content, opening } = arrange(first, second);
  const duel = new Playthrough({ game, pinned: pinContent(content) });
  duel.play(opening);
  return duel;
}

function newSpecies(id, type, move) {
  return `
species:
  ${id}:
    types: [${type}]
    base_stats: {hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50}
    base_exp: 50
    growth_rate: fast
    moves: [${move}]
    starter: true`;
}

describe("a duel", () => {
  test("sends out both creatures as they are, at full health even from the middle of a battle", () => {
    const ash = trainer("Ash", "Bulbasaur").auto(200, "LevelGained").auto(200, "DamageDealt");
    const duel = duelOf(ash, trainer("Misty", "Squirtle"));
    const { level, stats, ivs, evs, moves } = ash.head.state.campaign.creature;
    expect(duel.dataOf("BattleStarted")).toMatchObject([
      {
        kind: "duel",
        player: { trainer: "Ash", species: "bulbasaur", level, stats, ivs, evs, moves },
        opponent: { trainer: "Misty", species: "squirtle", level: 1 },
      },
    ]);
    expect(duel.head.state.battle.hp.player).toBe(stats.hp);
  });

  test("asks each side in secret, and tells nothing until both have chosen", () => {
    const duel = duelOf(trainer("Ash", "Bulbasaur"), trainer("Misty", "Squirtle"));
    const before = [duel.text, duel.events.length];
    expect(duel.prompt).toMatchObject({ question: "Ash, select your move:", secret: true });
    duel.answer("vine whip");
    expect(duel.prompt).toMatchObject({ question: "Misty, select your move:", secret: true });
    expect([duel.text, duel.events.length]).toEqual(before);
    duel.answer("bubble");
    expect(duel.dataOf("MoveChosen")).toEqual([
      { side: "player", move: "vine-whip" },
      { side: "opponent", move: "bubble" },
    ]);
  });

  test("refuses a move that its side does not know, and any turn after the end", () => {
    const duel = duelOf(trainer("Ash", "Bulbasaur"), trainer("Misty", "Squirtle"));
    const turn = (player, opponent) => duel.play({ type: "duel-turn", player, opponent });
    expect(turn("bubble", "tackle").refused).toMatch(/move that it knows/);
    expect(turn("tackle", "vine-whip").refused).toMatch(/move that it knows/);
    duel.auto(100);
    expect([duel.prompt.kind, duel.events.at(-1).type]).toEqual(["over", "BattleEnded"]);
    expect(turn("tackle", "tackle").refused).toBe("The duel is over.");
  });

  test("is drawn at once when neither can hurt the other", () => {
    const shade = newSpecies("shade", "ghost", "tackle");
    const duel = duelOf(trainer("Ash", "shade", shade), trainer("Misty", "shade", shade));
    expect(duel.dataOf("BattleEnded")).toEqual([{ winner: null }]);
    expect(duel.prompt.kind).toBe("over");
  });

  test("needs a creature on each side, which a new save and another duel lack", () => {
    const ash = trainer("Ash", "Bulbasaur");
    expect(arrange(new Playthrough(packsOf("pokemon")), ash).refused).toMatch(/"one" has no creature/);
    expect(arrange(ash, duelOf(ash, ash)).refused).toMatch(/"two" has no creature/);
  });
});

describe("a duel between different packs", () => {
  test.each([
    ["species: {bulbasaur: {base_stats: {hp: 99}}}", 'the species "bulbasaur"'],
    ["species: {squirtle: {types: [ice]}}", 'the species "squirtle"'],
    ["moves: {vine-whip: {power: 90}}", 'the move "vine-whip"'],
    ["moves: {bubble: {accuracy: 50}}", 'the move "bubble"'],
    ["types: {water: {category: physical}}", 'the move "bubble"'],
    ["types: {grass: {against: {water: 4}}}", 'the type pair "grass" against "water"'],
    ["types: {water: {against: {poison: 2}}}", 'the type pair "water" against "poison"'],
  ])("is refused from either side over %s", (yaml, disputed) => {
    const [ash, misty] = [trainer("Ash", "Bulbasaur"), trainer("Misty", "Squirtle", yaml)];
    const refused = `The packs of "one" and "two" define ${disputed} differently.`;
    expect([arrange(ash, misty), arrange(misty, ash)]).toEqual([{ refused }, { refused }]);
  });

  test.each([
    "species: {onix: {base_stats: {hp: 99}}}",
    "species: {squirtle: {base_exp: 1, learnset: {9: [ember]}}}",
    "moves: {ember: {power: 90}, bubble: {name: Froth}}",
    "types: {grass: {against: {fire: 4}}}",
  ])("is the same fight despite %s", (yaml) => {
    const ash = trainer("Ash", "Bulbasaur");
    const fight = (...packs) => duelOf(trainer("Misty", "Squirtle", ...packs), ash).auto(100).events;
    expect(fight(yaml)).toEqual(fight());
  });

  test("brings in a species, a move and a type that only one side has, with their chart", () => {
    const pack = `
types:
  sound: {category: special, against: {grass: 4}}
  grass: {against: {sound: 0.25}}
moves:
  shriek: {type: sound, power: 10}${newSpecies("echo", "sound", "shriek")}`;
    const [ash, misty] = [trainer("Ash", "Bulbasaur"), trainer("Misty", "echo", pack)];
    for (const duel of [
      duelOf(ash, misty).answer("vine", "shriek"),
      duelOf(misty, ash).answer("shriek", "vine"),
    ]) {
      const hits = duel.dataOf("DamageDealt").map(({ move, effectiveness }) => [move, effectiveness]);
      expect(Object.fromEntries(hits)).toEqual({ shriek: 4, "vine-whip": 0.25 });
      expect(contentErrors(game, duel.head.pinned.content)).toEqual([]);
    }
  });

  test("pins nothing new when the packs are the same", () => {
    const duel = duelOf(trainer("Ash", "Bulbasaur"), trainer("Misty", "Squirtle"));
    expect(duel.head.pinned.hash).toBe(packsOf("pokemon").pinned.hash);
  });
});

describe("rated results", () => {
  function resultsOf({ events, head }) {
    let state = game.initial;
    return events.flatMap((event) => {
      const result = game.ratings.resultOf(state, event, head.pinned.content);
      state = game.evolve(state, event);
      return result ?? [];
    });
  }

  test("a campaign gives one for each finished battle, against a wild species or a leader", () => {
    const ash = trainer("Ash", "Bulbasaur").auto(1000, "GameWon");
    const winners = ash.dataOf("BattleEnded");
    expect(resultsOf(ash)).toEqual(
      ash.dataOf("BattleStarted").map(({ kind, opponent }, index) => ({
        player: { kind: "trainer", name: "Ash", seat: null },
        opponent:
          kind === "leader"
            ? { kind: "leader", id: "brock", name: "Brock" }
            : { kind: "wild", id: opponent.species, name: opponent.name },
        winner: winners[index].winner,
      })),
    );
    expect(new Set(resultsOf(ash).map(({ opponent }) => opponent.kind))).toEqual(new Set(["wild", "leader"]));
  });

  test("a duel gives one between its seats", () => {
    const duel = duelOf(trainer("Ash", "Bulbasaur"), trainer("Misty", "Squirtle")).auto(100);
    expect(resultsOf(duel)).toEqual([
      {
        player: { kind: "trainer", name: "Ash", seat: "player" },
        opponent: { kind: "trainer", name: "Misty", seat: "opponent" },
        winner: duel.dataOf("BattleEnded")[0].winner,
      },
    ]);
  });

  test("a trial gives none, and nor does a duel with one", () => {
    const trial = new Playthrough(packsOf("pokemon"));
    trial.play(game.trials.opening({ starter: "onix", level: 50 }));
    const ash = trainer("Ash", "Bulbasaur");
    for (const played of [trial, duelOf(ash, trial), duelOf(trial, ash)]) {
      expect(played.auto(100, "BattleEnded").dataOf("BattleEnded")).toHaveLength(1);
      expect(resultsOf(played)).toEqual([]);
    }
  });
});
