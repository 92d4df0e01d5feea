import { diceFor } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { OUTCOME } from "../play/batch.ts";
import { chanceOf, fitStrengths } from "../statistics/logistic-fit.ts";
import { standingsByTable } from "./standings.ts";

const MEMBERS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const TOOLS = ["p", "q", "r", "s", "t", "u", "v"];

/** Battles of teams of two, won by the true strengths. `toolsOf` gives those that a member may carry. */
function survey({ strengths, battles = 3000, toolsOf = () => TOOLS, excused = [], seed = "fit" }) {
  const random = diceFor(seed).rules(0);
  const ids = [...MEMBERS, ...TOOLS];
  const [entries, ends] = [[], []];
  const team = () => {
    const held = [0, 1].map(() => random.pick(MEMBERS)).flatMap((id) => [id, random.pick(toolsOf(id))]);
    ends.push(entries.push(...held.map((id) => ids.indexOf(id))));
    return held.reduce((sum, id) => sum + (strengths[id] ?? 0), 0);
  };
  const outcomes = Uint8Array.from({ length: battles }, () =>
    random.chance(1e6 * chanceOf(team() - team()), 1e6) ? OUTCOME.won : OUTCOME.lost,
  );
  const candidate = (id) => ({
    id,
    name: id,
    badges: [],
    excuse: excused.includes(id) ? "evolves" : undefined,
  });
  const tables = standingsByTable(
    [
      { id: "members", noun: "member", balanced: [0.4, 0.6], entries: MEMBERS.map(candidate) },
      {
        id: "tools",
        noun: "tool",
        balanced: [0.4, 0.6],
        entries: [{ ...candidate("x"), absence: "lost" }, ...TOOLS.map(candidate)],
      },
    ],
    [{ from: 0, turns: 0, outcomes, entries: Int32Array.from(entries), ends: Int32Array.from(ends) }],
  );
  const standings = tables.flatMap((table) => table.standings);
  return {
    unrated: tables.flatMap((table) => table.unrated),
    of: (id) => standings.find((each) => each.id === id),
    blamed: Object.fromEntries(standings.flatMap(({ id, verdict }) => (verdict ? [[id, verdict]] : []))),
  };
}

describe("the logistic fit", () => {
  it("gives the log odds and their textbook error for a single entry", () => {
    const battles = Array.from({ length: 400 }, (_, index) => ({
      first: Int32Array.of(0, 0),
      second: Int32Array.of(0),
      points: index < 300 ? 1 : 0,
    }));
    const fit = fitStrengths(battles, [1000]);
    expect(fit.valueOf(Float64Array.of(1))).toBeCloseTo(Math.log(3), 3);
    expect(fit.errorOf(Float64Array.of(1))).toBeCloseTo(Math.sqrt(1 / 300 + 1 / 100), 4);
  });

  it("keeps finite the strength of what always wins", () => {
    const battles = Array(200).fill({ first: Int32Array.of(0), second: Int32Array.of(), points: 1 });
    const strength = fitStrengths(battles, [1]).valueOf(Float64Array.of(1));
    expect(200 * (1 - chanceOf(strength))).toBeCloseTo(strength, 1);
  });
});

describe("a survey's standings", () => {
  const onlyAHasP = (id) => (id === "a" ? ["p", "q"] : TOOLS.slice(1));

  it("does not credit a tool with the strength of the only member that carries it", () => {
    const { blamed, of } = survey({ strengths: { a: 2 }, toolsOf: onlyAHasP });
    expect(blamed).toEqual({ a: "strong" });
    expect(of("p").winRate).toBeCloseTo(0.5, 1);
  });

  it("rates a member with its broken tool, but blames only the tool", () => {
    const { blamed, of } = survey({ strengths: { p: 2.5 }, toolsOf: onlyAHasP });
    expect(blamed).toEqual({ p: "strong" });
    expect(of("p").carriers).toEqual(["a"]);
    expect(of("a").interval[0]).toBeGreaterThan(0.65);
  });

  it("points from a member to its tool, when the battles are too few to blame the tool", () => {
    const toolsOf = (id) => (id === "a" ? [...Array(15).fill("p"), "q"] : TOOLS.slice(1));
    const { blamed, of } = survey({ strengths: { p: 2 }, battles: 400, toolsOf });
    expect([blamed, of("a").suspects]).toEqual([{ a: "strong" }, ["p"]]);
  });

  it("excuses weakness but not strength, and leaves the excused out of what is typical", () => {
    const strengths = { a: -2, b: -2, c: -2, d: 2, e: -2 };
    const { blamed } = survey({ strengths, excused: ["a", "b", "c", "d"] });
    expect(blamed).toEqual({ d: "strong", e: "weak" });
  });

  it("has intervals that hold the true win rate about 95 times in 100", () => {
    const strengths = { a: 0.5, b: -0.5, p: 0.3, q: -0.3 };
    const held = Array.from({ length: 40 }, (_, seed) => survey({ strengths, battles: 400, seed: `${seed}` }))
      .flatMap(({ of }) => Object.entries(strengths).map(([id, value]) => [of(id).interval, chanceOf(value)]))
      .filter(([[low, high], truth]) => low < truth && truth < high);
    expect(held.length / 160).toBeGreaterThan(0.88);
    expect(held.length / 160).toBeLessThan(0.995);
  });

  it("says what it could not rate", () => {
    const { unrated } = survey({ strengths: {}, battles: 500, toolsOf: () => TOOLS.slice(1) });
    expect(unrated.map(({ id, absence }) => [id, absence])).toEqual([
      ["p", "it was drawn fewer than 20 times"],
      ["x", "lost"],
    ]);
  });
});
