import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const begin = (...yaml) => new Playthrough(packsOf("pokemon", ...yaml)).answer("Ash", "Charmander", "");
const labels = (game) => game.prompt.choices.map(({ label }) => label);
const creature = (game) => game.head.state.campaign.creature;

/** Charmander wins every fight with one Ember, and a training opponent is always Rattata. */
const PUSHOVERS = `
moves: {ember: {power: 9999, priority: 9}}
training: {levels_below: 0, levels_above: 0}
species:
  bulbasaur: {wild: false}
  charmander: {wild: false}
  squirtle: {wild: false}
  spearow: {wild: false}
  pikachu: {wild: false}
  onix: {wild: false}
`;
const worth = (experience) => `species: {rattata: {base_exp: ${experience * 7}}}`;
const win = (game, against = "train") => game.answer(against, "fight", "ember");

describe("the opening", () => {
  test("an empty or overlong name is refused, and appends nothing", () => {
    const game = new Playthrough(packsOf("pokemon")).answer("", "x".repeat(41));
    expect(game.events).toEqual([]);
    expect(game.prompt.question).toBe("First, what is your name?");
  });

  test("an empty nickname means the species' name", () => {
    expect(begin().dataOf("CreatureNamed")).toEqual([{ name: "Charmander" }]);
  });

  test("only a starter can be chosen", () => {
    const game = new Playthrough(packsOf("pokemon")).answer("Ash");
    expect(labels(game)).toEqual(["Bulbasaur", "Charmander", "Squirtle"]);
    expect(game.play({ type: "choose-starter", species: "onix" })).toHaveProperty("refused");
  });

  test("a starter made at level 3 has that level's least experience", () => {
    expect(creature(begin("starting_level: 3"))).toMatchObject({ level: 3, experience: 57 });
  });
});

describe("training", () => {
  test.each([
    [1, [1, 2, 3, 4]],
    [10, [7, 8, 9, 10, 11, 12, 13]],
    [99, [96, 97, 98, 99, 100]],
  ])("at level %i, opponents are of any species and the levels %j", (level, levels) => {
    const game = begin(`starting_level: ${level}`);
    for (let offer = 0; offer < 150; offer++) game.answer("train", "leave");
    const opponents = game.dataOf("ChallengeOffered").map(({ opponent }) => opponent);
    expect(new Set(opponents.map((each) => each.level))).toEqual(new Set(levels));
    expect(new Set(opponents.map((each) => each.species)).size).toBe(7);
  });

  test("looking at Stats changes no roll", () => {
    expect(begin().answer("stats", "stats", "train").events).toEqual(begin().answer("train").events);
  });

  test("one win can give several levels, with the effort counted first", () => {
    const game = win(begin(PUSHOVERS, worth(57), "species: {rattata: {effort_points: {speed: 255}}}"));
    const { ivs } = creature(game);
    expect(game.dataOf("ExperienceGained")).toEqual([{ amount: 57, total: 57 }]);
    expect(game.dataOf("LevelGained").map(({ level }) => level)).toEqual([2, 3]);
    expect(creature(game).stats.speed).toBe(Math.floor(((2 * 65 + ivs.speed + 63) * 3) / 100) + 5);
    expect(game.text).toContain(
      "Rattata FAINTED!\n\nCharmander WINS!\nCharmander gained 57 experience points\nCharmander reached level 2!",
    );
  });

  test("effort changes no stat until a level is gained, and level 100 is the last", () => {
    const game = begin(
      PUSHOVERS,
      "starting_level: 100",
      "species: {rattata: {base_exp: 9999, effort_points: {hp: 99}}}",
    );
    const before = creature(game).stats;
    expect(creature(win(game))).toMatchObject({ level: 100, stats: before, evs: { hp: 99 } });
  });

  test("a loss gives nothing, and the next battle starts at full HP", () => {
    const game = begin().answer("leader", "fight").auto(50, "BattleEnded");
    expect(game.dataOf("BattleEnded")).toEqual([{ winner: "opponent" }]);
    expect(game.dataOf("ExperienceGained")).toEqual([]);
    expect(game.text).toContain("Leaving a fight is free");
    expect(game.answer("train", "fight").prompt.status.map(({ text }) => text)).toContain(
      `HP: ${creature(game).stats.hp}`,
    );
  });

  test("a stalemate gives nothing and returns to the menu", () => {
    const game = begin(
      "types: {normal: {against: {rock: 0, fire: 0}}, fire: {against: {rock: 0}}, rock: {against: {fire: 0}}}",
    );
    game.answer("leader", "fight");
    expect(game.dataOf("BattleEnded")).toEqual([{ winner: null }]);
    expect(labels(game)).toEqual(["Stats", "Train", "Leader", "Exit"]);
  });

  test("a challenge says how it looks", () => {
    const advice = (game) => game.answer("leader").prompt.status.findLast((line) => line.aside).text;
    expect([advice(begin()), advice(begin("starting_level: 40"))]).toEqual([
      "This one looks hard.",
      "This one looks easy.",
    ]);
  });
});

test("events that a forged log repeats do not pile up in the state", () => {
  const { game, state } = begin().head;
  const offered = { ...state, campaign: { ...state.campaign, offered: ["z"] } };
  const forged = ["a", "b", "c", "c"].flatMap((move) => [
    { type: "MoveLearned", data: { move } },
    { type: "LeaderBeaten", data: { leader: "brock" } },
  ]);
  expect(forged.reduce(game.evolve, offered).campaign).toMatchObject({
    creature: { moves: ["scratch", "ember", "a", "b"] },
    beaten: ["brock"],
  });
});

describe("leaders", () => {
  const MISTY = "leaders: {Misty: {order: 2, species: squirtle, level: 2, moves: [peck]}}";
  const YOUNGSTER = "leaders: {Joey: {order: 0, species: rattata, level: 1}}";

  test("they come in order, the last one wins the game once, and can be fought again", () => {
    const game = begin(PUSHOVERS, MISTY, YOUNGSTER);
    const won = [1, 2, 3, 4].map(() => win(game, "leader").dataOf("GameWon").length);
    const opponents = game.dataOf("BattleStarted").map(({ opponent }) => opponent);
    expect(opponents.map(({ trainer }) => trainer)).toEqual(["Joey", "Brock", "Misty", "Misty"]);
    expect(opponents[2].moves).toEqual(["peck"]);
    expect(won).toEqual([0, 0, 1, 1]);
    expect(game.text).toContain(
      "Congratulations! You have won the game!\nYou can continue training your Pokemon if you want",
    );
  });
});

describe("growing up", () => {
  const LEARNER = "species: {charmander: {learnset: {2: [peck, bubble, pursuit], 3: [tackle, ember]}}}";
  const EVOLVER = "species: {charmander: {evolves: {level: 2, into: onix}}, onix: {learnset: {2: [peck]}}}";

  test("a fifth move asks what to forget, and may be passed", () => {
    const game = win(begin(PUSHOVERS, worth(57), LEARNER));
    expect(labels(game)).toEqual(["Scratch", "Ember", "Peck", "Bubble", "Pass"]);
    game.answer("scratch", "pass");
    expect(creature(game).moves).toEqual(["ember", "peck", "bubble", "pursuit"]);
    expect(game.text).toContain(
      "forgot SCRATCH.\nCharmander learned PURSUIT!\nCharmander did not learn TACKLE.",
    );
    expect(labels(game)[0]).toBe("Stats");
  });

  test("evolution follows the level, with new stats and that level's moves", () => {
    const game = win(begin(PUSHOVERS, worth(9), EVOLVER));
    const defense = Math.floor(((2 * 160 + creature(game).ivs.defense) * 2) / 100) + 5;
    expect(creature(game)).toMatchObject({ species: "onix", name: "Onix", stats: { defense } });
    expect(game.text).toContain("reached level 2!\nCharmander evolved into ONIX!\nOnix learned PECK!");
  });

  test("a creature past its level evolves at the next one, and keeps its nickname", () => {
    const game = new Playthrough(packsOf("pokemon", PUSHOVERS, worth(10), EVOLVER, "starting_level: 5"));
    expect(creature(win(game.answer("Ash", "2", "Sparky")))).toMatchObject({
      species: "onix",
      name: "Sparky",
      level: 6,
    });
  });

  test("a creature with no move uses the fallback move", () => {
    expect(labels(begin("species: {charmander: {moves: []}}").answer("train", "fight"))).toEqual([
      "Struggle",
    ]);
  });

  test("a pack that stands alone gets a story and a fallback move", () => {
    const game = new Playthrough(
      packsOf(
        "pokemon",
        `
extends: []
types: {mud: {category: physical}}
leaders: {Boss: {species: blob, level: 2}}
species:
  blob:
    types: mud
    base_stats: {hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50}
    base_exp: 60
    growth_rate: erratic
    starter: true
`,
      ),
    ).auto(2000, "GameWon");
    expect(game.text).toContain("blob used STRUGGLE!");
    expect(game.dataOf("GameWon")).toHaveLength(1);
  });
});
