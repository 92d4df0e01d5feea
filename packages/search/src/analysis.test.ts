import { describeAccount, finish } from "@turnlog/core";
import { expect, test } from "vitest";
import { estimateBattle } from "./analysis.ts";

/** The player calls a hidden coin, takes a bet that wins so many times in 100, or waits. */
const CHOICES = ["heads", "tails", "bet 80", "bet 74", "bet 30", "wait"];
const rules = {
  choices: ({ winner }, seat) => (seat === "player" && winner === undefined ? CHOICES : []),
  resolve(position, { player }, random) {
    if (player === "wait") return { battle: position, events: [] };
    const odds = Number(player.split(" ")[1]);
    const wins = odds ? random.chance(odds, 100) : player === position.coin;
    return { battle: { winner: wins ? "player" : "opponent" }, events: [] };
  },
  winner: ({ winner }) => winner,
  view: (_, seat) => ({ seat, choices: CHOICES }),
  sample: (_, random) => ({ coin: random.pick(["heads", "tails"]) }),
  hunch: (_, seat) => (seat === "player" ? "bet 80" : undefined),
  label: (_position, _seat, choice) => choice.toUpperCase(),
};

function analysing(played, { coin = "heads", result = "lost", beats = [], ...options } = {}) {
  const position = { coin };
  const choices = played.map((choice, index) => ({
    turn: index + 1,
    revision: 10 * index + 1,
    position,
    choice,
    beats,
  }));
  return estimateBattle({ battle: { number: 1, result }, rules, choices, position }, options);
}
const analysed = (...given) => finish(analysing(...given));

test("each figure is within its error of the truth, and the error shrinks with more play-outs", () => {
  const [few, many] = [100, 1600].map((samples) => analysed(["bet 30"], { samples }).turns[0]);
  for (const [index, truth] of [0.5, 0.5, 0.8, 0.74, 0.3, 0.8].entries())
    expect(Math.abs(many.moves[index].chance - truth)).toBeLessThan(many.moves[index].error);
  expect(Math.abs(many.winChance - 0.8)).toBeLessThan(many.estimate.winChanceError);
  expect(Math.abs(many.luck + 0.3)).toBeLessThan(many.estimate.luckError);
  expect(few.moves[0].error).toBeCloseTo(1.96 * Math.sqrt(0.25 / 100), 2);
  expect(many.moves[0].error).toBeCloseTo(1.96 * Math.sqrt(0.25 / 1600), 3);
});

test("a choice is judged by what the player could know, and not by how the secret lay", () => {
  const [right] = analysed(["heads"], { coin: "heads", result: "won" }).turns;
  const [wrong] = analysed(["heads"], { coin: "tails" }).turns;
  expect(right.moves).toEqual(wrong.moves);
  expect([right.mark, wrong.mark]).toEqual(["blunder", "blunder"]);
  expect([right.estimate.expected, wrong.estimate.expected]).toEqual([1, 0]);
});

test("a gap is marked only once it is beyond its error", () => {
  const [unsure] = analysed(["bet 30"], { samples: 3 }).turns;
  expect(unsure.best.chance - unsure.chosen.chance).toBeGreaterThan(0.15);
  expect(unsure.mark).toBeNull();
  expect(analysed(["bet 74"], { samples: 4000 }).turns[0].mark).toBe("inaccuracy");
});

test("the verdict says that its chances are estimates", () => {
  expect(analysed(["wait", "bet 30"]).verdict).toMatchObject({
    kind: "thrown-away",
    summary: expect.stringMatching(/a chance of \d\d% ±\d was lost/),
    reason: expect.stringMatching(/^Turn 2 decided it: BET 30 left a chance of about \d\d%/),
    revision: 11,
  });
  expect(analysed(["bet 80"], { result: "draw" }).verdict).toBeNull();
});

test("gaps within their error do not add up to a battle thrown away", () => {
  const { turns, verdict } = analysed([...Array(30).fill("bet 74"), "bet 80"], { samples: 20 });
  expect(turns.reduce((sum, { best, chosen }) => sum + best.chance - chosen.chance, 0)).toBeGreaterThan(0.5);
  expect(verdict.kind).toBe("unlucky");
  expect(describeAccount(turns)).toContain("marked choices 0 ");
});

test("a win is lucky only if luck carried it, however much its choices passed up", () => {
  const kindOf = (...played) => analysed(played, { result: "won" }).verdict.kind;
  expect([kindOf("bet 30"), kindOf("heads", "heads")]).toEqual(["lucky", "deserved"]);
});

test("luck is put down to the opponent's switch, or to its replacement", () => {
  const switched = { kind: "switch", side: "opponent", name: "Onix" };
  const reasonFor = (...beats) => analysed(["bet 80"], { beats }).verdict.reason;
  expect(reasonFor(switched)).toContain("the opponent switched to Onix");
  expect(reasonFor({ kind: "faint", side: "opponent" }, switched)).toContain("the opponent sent out Onix");
});

test("it pauses after each choice, and goes on from there to the same end", () => {
  const played = ["wait", "wait", "wait", "bet 74"];
  const pauses = [...analysing(played)];
  expect(pauses.map(({ share, reached }) => [share, reached])).toEqual([
    [0.25, 10],
    [0.5, 20],
    [0.75, 30],
  ]);
  const known = pauses[1].analysis.turns;
  expect([...analysing(played, { known })]).toHaveLength(1);
  expect(analysed(played, { known })).toEqual(analysed(played));
});
