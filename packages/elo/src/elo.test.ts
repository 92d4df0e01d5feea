import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createElo, EloError, expectedScore } from "./index.ts";

describe("players and games", () => {
  test("every way to record a result moves both ratings", () => {
    const elo = createElo();
    const bob = elo.player();
    const jane = elo.player({ rating: 1500 });

    bob.winsFrom(jane);
    bob.losesTo(jane);
    bob.drawsWith(jane);
    bob.versus(jane).winner = jane;
    bob.versus(jane).loser = jane;
    bob.versus(jane).draw();
    bob.versus(jane).result = 1;
    bob.versus(jane, { result: 0 });

    expect([bob.rating, jane.rating]).toEqual([1080, 1412]);
    expect([bob.isPro, bob.isStarter, bob.gamesPlayed]).toEqual([false, true, 8]);
    expect(bob.games.map(({ result }) => result)).toEqual([1, 0, 0.5, 0, 1, 0.5, 1, 0]);
    expect(jane.games.every((game, index) => game === bob.games[index])).toBe(true);
  });

  test.each([
    [1, "first", "second"],
    [0.75, "first", "second"],
    [0.5, "nobody", "nobody"],
    [0, "second", "first"],
    [undefined, "nobody", "nobody"],
  ])("with the result %s the winner is %s and the loser %s", (result, winner, loser) => {
    const elo = createElo();
    const game = elo.player().versus(elo.player(), { result });
    expect(game.winner).toBe(game[winner]);
    expect(game.loser).toBe(game[loser]);
  });

  test("a game counts once it has a result, and from the standings of that moment", () => {
    const elo = createElo();
    const [ann, ben] = [elo.player(), elo.player()];
    const slow = ann.versus(ben);
    expect([ann.gamesPlayed, ann.games, slow.ratings]).toEqual([0, [], undefined]);

    const quick = ben.winsFrom(ann);
    slow.win();
    expect(ann.games.indexOf(quick)).toBe(0);
    expect(slow.ratings).toEqual([
      { before: 987, after: 1000 },
      { before: 1012, after: 998 },
    ]);
  });

  test("a player carries on from their JSON", () => {
    const elo = createElo();
    const ann = elo.player({ rating: 2399, kFactor: 40 });
    ann.winsFrom(elo.player({ rating: 2399 }));
    const restored = elo.player(JSON.parse(JSON.stringify(ann)));
    expect(restored.standing).toEqual({ rating: 2419, gamesPlayed: 1, pro: true, kFactor: 40 });
  });
});

describe("the K-factor", () => {
  test.each([
    [{}, 25],
    [{ gamesPlayed: 29 }, 25],
    [{ gamesPlayed: 30 }, 15],
    [{ gamesPlayed: 30, rating: 2399 }, 15],
    [{ rating: 2400 }, 10],
    [{ gamesPlayed: 29, rating: 2399, pro: true }, 10],
    [{ pro: true, kFactor: 32 }, 32],
    [{ kFactor: 0 }, 0],
  ])("of %o is %i", (options, factor) => {
    const elo = createElo();
    expect(elo.player(options).kFactor).toBe(factor);
    expect(elo.profile(elo.standing(options)).kFactor).toBe(factor);
  });

  test("comes from the fixed one, then the first custom rule, then FIDE's", () => {
    const elo = createElo({
      kFactorRules: [
        { factor: 50, when: ({ rating }) => rating < 500 },
        { factor: 40, when: ({ isStarter }) => isStarter },
      ],
    });
    const players = [{ rating: 1, kFactor: 7 }, { rating: 1 }, { pro: true }, { pro: true, gamesPlayed: 30 }];
    expect(players.map((options) => elo.player(options).kFactor)).toEqual([7, 50, 40, 10]);
  });

  test("is the default for everybody without the FIDE settings", () => {
    const elo = createElo({ useFideSettings: false, defaultKFactor: 20 });
    expect([elo.player().kFactor, elo.player({ pro: true }).kFactor]).toEqual([20, 20]);
  });

  test("is a starter's in the thirtieth game, on either side", () => {
    const elo = createElo({ rounding: "none" });
    const [ann, ben] = [elo.player({ gamesPlayed: 29 }), elo.player({ gamesPlayed: 29 })];
    ann.winsFrom(ben);
    expect([ann.rating, ben.rating, ann.isStarter]).toEqual([1012.5, 987.5, false]);
  });
});

describe("ratings", () => {
  test.each([
    ["truncate", 1, 2003],
    ["truncate", 0.5, 1998],
    ["truncate", 0, 1993],
    ["round", 1, 2004],
    ["none", 1, 2003.59935],
  ])("with %s, a result of %d takes 2000 against 1900 to %d", (rounding, result, rating) => {
    const elo = createElo({ rounding });
    const [after] = elo.rate(
      elo.standing({ rating: 2000, kFactor: 10 }),
      elo.standing({ rating: 1900 }),
      result,
    );
    expect(after.rating).toBeCloseTo(rating, 5);
  });

  test("truncating goes toward zero, and never gives -0", () => {
    const elo = createElo();
    const loserAt = (rating) => elo.rate(elo.standing({ rating }), elo.standing({ rating }), 0)[0].rating;
    expect([loserAt(0), loserAt(12)]).toEqual([-12, 0]);
  });

  test("400 points make a win ten times as likely as a loss", () => {
    expect(expectedScore(1400, 1000)).toBeCloseTo(10 / 11, 12);
    expect(expectedScore(1000, 1000)).toBe(0.5);
  });

  test("only who ends a game at the boundary is a pro, and then for good", () => {
    const elo = createElo();
    const [ann, ben] = [elo.player({ rating: 2388 }), elo.player({ rating: 2400 })];
    expect([ben.hasProRating, ben.isPro]).toEqual([true, false]);
    ann.winsFrom(ben);
    expect([ann.rating, ann.isPro, ben.isPro]).toEqual([2400, true, false]);
    ann.losesTo(ben);
    expect([ann.hasProRating, ann.isPro, ann.kFactor]).toEqual([false, true, 10]);
  });

  test("each system has its own settings", () => {
    const club = createElo({ defaultRating: 1500, starterBoundary: 0, proRatingBoundary: 1500 });
    expect(club.profile(club.standing())).toMatchObject({
      rating: 1500,
      isStarter: false,
      hasProRating: true,
    });
    expect(createElo({ defaultRating: undefined }).player().rating).toBe(1000);
  });

  const rating = fc.integer({ min: -500, max: 3500 });
  const result = fc.constantFrom(0, 0.25, 0.5, 1);

  test("with one K-factor and no rounding, one gains what the other loses", () => {
    const elo = createElo({ useFideSettings: false, rounding: "none" });
    fc.assert(
      fc.property(rating, rating, result, (a, b, score) => {
        const [first, second] = elo.rate(elo.standing({ rating: a }), elo.standing({ rating: b }), score);
        expect(first.rating + second.rating).toBeCloseTo(a + b, 9);
      }),
    );
  });

  test("rate changes no argument, favours no seat, and agrees with the players", () => {
    const elo = createElo();
    const standing = fc.record({ rating, gamesPlayed: fc.nat(40), pro: fc.boolean() }).map(Object.freeze);
    fc.assert(
      fc.property(standing, standing, result, (a, b, score) => {
        const { first, second } = elo.player(a).versus(elo.player(b), { result: score });
        expect(elo.rate(a, b, score)).toEqual([first.standing, second.standing]);
        expect(elo.rate(b, a, 1 - score)).toEqual([second.standing, first.standing]);
      }),
    );
  });

  test.skipIf(!referenceData)("every step of the Ruby gem's season (needs TURNLOG_REFERENCE_DATA)", () => {
    const season = JSON.parse(readFileSync(join(referenceData, "vectors/elo-season.json"), "utf8"));
    const elo = createElo();
    const players = season.players.map((options) => elo.player(options));
    const played = season.games.map(([first, second, score]) => {
      players[first].versus(players[second], { result: score });
      return [first, second, score, players[first].rating, players[second].rating];
    });
    expect(played.length).toBeGreaterThan(100);
    expect(played).toEqual(season.games);
  });
});

describe("refusals", () => {
  const elo = createElo();

  test.each([
    ["a result above 1", (a, b) => a.versus(b, { result: 1.5 }), /from 0 .* to 1 .*, not 1.5/],
    ["a result below 0", (a, b) => a.versus(b, { result: -1 }), /not -1/],
    ["a result of NaN", (a, b) => a.versus(b, { result: Number.NaN }), /not NaN/],
    ["a result in text", (a, b) => a.versus(b, { result: "1" }), /not "1"/],
    ["a result of null", (a, b) => a.versus(b, { result: null }), /not null/],
    ["a bare result", (a, b) => a.versus(b, 1), /options must be an object/],
    ["playing oneself", (a) => a.winsFrom(a), /against themselves/],
    ["playing a standing", (a, b) => a.winsFrom(b.standing), /player from elo.player/],
    ["playing across systems", (a) => a.winsFrom(createElo().player()), /different rating systems/],
    [
      "a stranger as winner",
      (a, b) => Object.assign(a.versus(b), { winner: elo.player() }),
      /winner must be/,
    ],
    ["a stranger as loser", (a, b) => Object.assign(a.versus(b), { loser: elo.player() }), /loser must be/],
  ])("%s changes nobody", (_, attempt, message) => {
    const players = [elo.player(), elo.player()];
    expect(() => attempt(...players)).toThrow(EloError);
    expect(() => attempt(...players)).toThrow(message);
    for (const player of players) expect([player.standing, player.games]).toEqual([elo.standing(), []]);
  });

  test("a game takes one result, and a refused one does not use it up", () => {
    const game = elo.player().versus(elo.player());
    expect(() => Object.assign(game, { result: 2 })).toThrow(EloError);
    game.lose();
    expect(() => game.draw()).toThrow(/already has the result 0/);
    expect([game.result, game.first.gamesPlayed]).toEqual([0, 1]);
  });

  test.each([
    [{ rating: Number.POSITIVE_INFINITY }, /rating must be a finite number, not Infinity/],
    [{ rating: Number.NaN }, /rating must be a finite number/],
    [{ rating: "1500" }, /not "1500"/],
    [{ gamesPlayed: 1.5 }, /gamesPlayed must be a whole number/],
    [{ kFactor: -1 }, /kFactor must be/],
    [{ pro: "yes" }, /pro must be true or false/],
    [1500, /must be an object, not 1500/],
  ])("the standing %o", (standing, message) => {
    expect(() => elo.player(standing)).toThrow(message);
    expect(() => elo.rate(elo.standing(), standing, 1)).toThrow(message);
  });

  test("a player where a standing belongs, since being a pro would be lost", () => {
    expect(() => elo.rate(elo.player({ pro: true }), elo.standing(), 1)).toThrow(/player.standing/);
  });

  test.each([
    [{ defaultRating: Number.NaN }, /defaultRating/],
    [{ proRatingBoundary: "high" }, /proRatingBoundary/],
    [{ starterBoundary: -1 }, /starterBoundary/],
    [{ defaultKFactor: -1 }, /defaultKFactor/],
    [{ useFideSettings: 0 }, /useFideSettings/],
    [{ rounding: "floor" }, /"truncate", "round" or "none", not "floor"/],
    [{ kFactorRules: {} }, /must be a list/],
    [{ kFactorRules: [{ factor: 10 }] }, /kFactorRules\[0\].when/],
    [{ kFactor: 20 }, /no option "kFactor".*defaultKFactor/],
  ])("the options %o", (options, message) => {
    expect(() => createElo(options)).toThrow(message);
  });
});

test("warns of a key that it ignores", () => {
  const warnings = [];
  const elo = createElo({}, (warning) => warnings.push(warning));
  const bob = elo.player({ ratting: 1500 });
  bob.versus(elo.player(bob.standing), { score: 1 });
  expect(bob.rating).toBe(1000);
  expect(warnings).toEqual([
    'A standing has no key "ratting", so it is ignored. It takes rating, gamesPlayed, pro, kFactor.',
    'A game has no key "score", so it is ignored. It takes result.',
  ]);
});
