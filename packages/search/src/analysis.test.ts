import { chanceAfter, describeBreakdown, describeChoice, describeOutcome, finish } from "@turnlog/core";
import { expect, test } from "vitest";
import { estimateBattle } from "./analysis.ts";

/**
 * A position holds the player's true chance. The player may call a hidden coin, stake 30 points on a fair roll, or
 * give 30 away. The opponent usually waits, but has a trick that takes 40.
 */
const CHOICES = { player: ["wait", "heads", "tails", "gamble", "slip"], opponent: ["wait", "trick"] };
const within = (chance) => Math.min(1, Math.max(0, chance));
const rules = {
  choices: ({ winner }, seat) => (winner === undefined ? CHOICES[seat] : []),
  resolve({ chance, coin }, { player, opponent }, random) {
    const isUp = random.chance(1, 2);
    const call = player === coin ? 0.2 : -0.3;
    const change = { wait: 0, heads: call, tails: call, gamble: isUp ? 0.3 : -0.3, slip: -0.3 }[player];
    const next = within(chance + change - (opponent === "trick" ? 0.4 : 0));
    return { battle: { chance: next, coin }, events: player === "gamble" && isUp ? [{ type: "up" }] : [] };
  },
  isHalfChosen: () => false,
  winner: ({ winner }) => winner,
  view: ({ chance }, seat) => ({ seat, chance, choices: CHOICES[seat] }),
  sample: ({ chance }, random) => ({ chance, coin: random.pick(["heads", "tails"]) }),
  policy: (_, seat) => CHOICES[seat].map((choice) => Number(choice === "wait")),
  winChance: ({ chance }) => chance,
  label: (_position, _seat, choice) => choice.toUpperCase(),
  incidents: (_, events) =>
    events.map(() => ({ did: "the roll was high", didNot: "the roll was low", rank: 0 })),
};

/** Each round is `PLAYER OPPONENT CHANCE`, with the chance after it in points. A battle that reaches 0 or 100 is over. */
function analysing(start, played, { coin = "heads", ...options } = {}) {
  let position = { chance: start / 100, coin };
  const rounds = played.map((text, index) => {
    const [player, opponent, after] = text.split(" ");
    const events = player === "gamble" && after / 100 > position.chance ? [{ type: "up" }] : [];
    const round = {
      turn: index + 1,
      revision: 10 * index + 1,
      position,
      chosen: { player: [player], opponent: [opponent] },
      events,
    };
    position = { chance: after / 100, coin, winner: { 0: "opponent", 100: "player" }[after] };
    return { ...round, beats: [] };
  });
  const result = { player: "won", opponent: "lost" }[position.winner] ?? "unfinished";
  return estimateBattle({ battle: { number: 1, result }, rules, rounds, end: position }, options);
}
const analysed = (...given) => finish(analysing(...given));
const near = (parts) =>
  Object.fromEntries(Object.entries(parts).map(([part, size]) => [part, expect.closeTo(size, 1)]));

test("a turn's change splits into the choice, the opponent's choice and the dice, and leads to the next turn", () => {
  const { turns } = analysed(90, ["slip wait 60", "gamble wait 90", "wait trick 50", "gamble wait 20"], {
    samples: 400,
  });
  expect(turns.map(({ parts }) => parts)).toEqual([
    near({ choice: -0.3, opponent: 0, dice: 0 }),
    near({ choice: 0, opponent: 0, dice: 0.3 }),
    near({ choice: 0, opponent: -0.4, dice: 0 }),
    near({ choice: 0, opponent: 0, dice: -0.3 }),
  ]);
  for (const [index, turn] of turns.entries()) {
    expect(chanceAfter(turn)).toBeCloseTo(turns[index + 1]?.winChance ?? 0.2, 10);
    expect(turn.chosen.chance).toBeCloseTo(turn.winChance + turn.parts.choice, 10);
    expect(turn.luck).toBe(turn.parts.dice);
  }
  expect(turns.map(({ luckMark }) => luckMark)).toEqual([null, "lucky", null, "unlucky"]);
  expect(describeOutcome(turns[2])).toBe('Turn 3, from 90% to 50%: the opponent chose "TRICK" (-40).');
  expect(describeOutcome(turns[1])).toMatch(/the roll was high \(\+\d\d\)\.$/);
  expect(describeOutcome(turns[3])).toMatch(/the roll was low \(-\d\d\)\.$/);
});

test("the opponent's analysis mirrors the player's", () => {
  const { turns, result, verdict } = analysed(70, ["slip wait 40", "wait trick 0"], { side: "opponent" });
  expect(describeBreakdown(turns)).toBe("From 30%: your choices +40, the opponent's +30, the dice 0.");
  expect([result, verdict.kind]).toEqual(["won", "deserved"]);
});

test("a choice is blamed only for what its player could know, and a sentence says where hindsight differs", () => {
  const judged = (round, coin) => analysed(60, [round], { coin, samples: 1200 }).turns[0];
  const slip = judged("slip wait 30", "heads");
  expect([slip.mark, slip.best.name]).toEqual(["blunder", "WAIT"]);
  expect(describeChoice(slip)).toBe("Turn 1: SLIP was a blunder. It left 30%, where WAIT had 60%.");
  expect(judged("wait wait 60", "tails")).toMatchObject({
    mark: null,
    hindsight: 'In hindsight "TAILS" was better, but nothing that you could see made that clear.',
  });
  expect(judged("heads wait 30", "tails").mark).not.toBe("blunder");
});

test.each([
  [
    "thrown-away",
    60,
    ["slip wait 30", "slip wait 0"],
    'Turn 1 decided it: you chose "SLIP" over "(WAIT|GAMBLE)"',
    "60% to 30%",
  ],
  [
    "outplayed",
    70,
    ["wait trick 30", "wait trick 0"],
    'Turn 1 decided it: the opponent chose "TRICK"',
    "70% to 30%",
  ],
  ["unlucky", 55, ["gamble wait 25", "gamble wait 0"], "Turn 1 decided it: the roll was low", "55% to 25%"],
  ["outmatched", 20, ["wait trick 0"], 'Turn 1 decided it: the opponent chose "TRICK"', "20% to 0%"],
  ["lucky", 45, ["gamble wait 75", "gamble wait 100"], "Turn 1 decided it: the roll was high", "45% to 75%"],
  ["deserved", 80, ["heads wait 100"], 'Turn 1 decided it: you chose "HEADS"', "80% to 100%"],
])("a verdict of %s quotes the graph", (kind, start, played, cause, change) => {
  expect(analysed(start, played, { samples: 400 }).verdict).toMatchObject({
    kind,
    reason: expect.stringMatching(new RegExp(`^${cause}, and the chance went from ${change}\\.$`)),
  });
});

test("a blunder that was later made good decided nothing", () => {
  const played = [
    "slip wait 30",
    "gamble wait 60",
    "gamble wait 90",
    "wait trick 50",
    "wait trick 10",
    "wait trick 0",
  ];
  const { turns, verdict } = analysed(60, played);
  expect(turns[0].mark).toBe("blunder");
  expect(verdict.kind).toBe("outplayed");
  expect(verdict.turn).toBeGreaterThan(3);
});

test("it pauses after each choice, and goes on from there to the same end", () => {
  const played = ["wait wait 50", "gamble wait 80", "wait trick 40", "wait trick 0"];
  const pauses = [...analysing(50, played)];
  expect(pauses.map(({ share, reached }) => [share, reached])).toEqual([
    [0.25, 10],
    [0.5, 20],
    [0.75, 30],
  ]);
  const known = pauses[1].analysis.turns;
  expect([...analysing(50, played, { known })]).toHaveLength(1);
  expect(analysed(50, played, { known })).toEqual(analysed(50, played));
});
