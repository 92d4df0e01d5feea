import { percent } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { findingsOf } from "../round-robin/outliers.ts";
import { reportAsHtml } from "../round-robin/page.ts";
import { standingsOf } from "./standings.ts";

const entrant = (id, finalForm = true) => ({ id, name: id.toUpperCase(), badges: [], canGrow: !finalForm });
const score = (first, second, battles, wins, draws = 0) => ({ pair: [first, second], battles, wins, draws });
const two = [entrant("a"), entrant("b")];
const line = [...two, entrant("cub", false)];

function reportOf(entrants, scores, more = {}) {
  const run = { level: 20, policy: "random", seed: "s", battles: 1, turns: 1, pairs: 1, possiblePairs: 1 };
  return { ...run, standings: standingsOf(entrants, scores, false), ...more };
}

const textsOf = (...args) => findingsOf(reportOf(...args)).map(({ text }) => text);

describe("the standings", () => {
  it("give Wilson's interval", () => {
    const intervalOf = (battles, wins) =>
      standingsOf(two, [score("a", "b", battles, wins)], false)
        .find(({ id }) => id === "a")
        .interval.map((end) => end.toFixed(4));
    expect(intervalOf(100, 50)).toEqual(["0.4038", "0.5962"]);
    // With no win the upper end is z² / (n + z²).
    expect(intervalOf(20, 0)).toEqual(["0.0000", "0.1611"]);
  });

  it("do not narrow the interval of a sample for meeting the same opponents again", () => {
    const intervalAfter = (battles) =>
      standingsOf(two, [score("a", "b", battles, battles / 2)], true)[0].interval;
    expect(intervalAfter(10_000)).toEqual(intervalAfter(2));
  });

  it("count a draw as a win for neither", () => {
    expect(standingsOf(two, [score("a", "b", 10, 2, 3)], false)).toMatchObject([
      { id: "b", winRate: 0.5, draws: 3 },
      { id: "a", winRate: 0.2, draws: 3 },
    ]);
  });

  it("rate final forms against each other too", () => {
    const scores = [score("a", "b", 10, 6), score("a", "cub", 10, 10), score("cub", "b", 10, 1)];
    expect(standingsOf(line, scores, false)).toMatchObject([
      { id: "a", winRate: 0.8, amongFinalForms: { winRate: 0.6, battles: 10 } },
      { id: "b", winRate: 0.65, amongFinalForms: { winRate: 0.4, battles: 10 } },
      { id: "cub", winRate: 0.05, amongFinalForms: null },
    ]);
  });

  it("never round a rate to none or all", () => {
    expect([0, 0.0001, 0.9999, 1].map((rate) => percent(rate))).toEqual(["0.0%", "0.1%", "99.9%", "100.0%"]);
  });
});

describe("the outliers", () => {
  it("are those clearly outside 35% to 65%", () => {
    expect(textsOf(two, [score("a", "b", 1000, 800)]).sort()).toEqual([
      "A is too strong: it wins 80.0% of its battles.",
      "B is too weak: it wins 20.0% of its battles.",
    ]);
    expect(textsOf(two, [score("a", "b", 10, 8)])).toEqual([expect.stringMatching(/^No outliers/)]);
  });

  it("blame neither an early form for being weak, nor a final form for beating it", () => {
    const scores = [score("a", "b", 1000, 500), score("a", "cub", 1000, 990), score("b", "cub", 1000, 990)];
    expect(textsOf(line, scores)).toEqual([expect.stringMatching(/^No outliers: no final form/)]);
  });

  describe("among 700 species", () => {
    const field = Array.from({ length: 700 }, (_, index) => entrant(`s${index}`));
    /** Each splits its battles with its neighbours, but for s0, which wins all of its own. */
    const ring = (battles) =>
      field.map(({ id }, index) => {
        const wins = index === 0 ? battles : index === 699 ? 0 : battles / 2;
        return score(id, `s${(index + 1) % 700}`, battles, wins);
      });

    it("do not include one that won 8 of 8, as about three would by luck", () => {
      expect(textsOf(field, ring(4))).toEqual([
        expect.stringMatching(/^No outliers.* too few battles to tell/),
      ]);
      expect(textsOf(field, ring(4), { focus: "s0" })).toEqual([expect.stringMatching(/^S0 is too strong/)]);
    });

    it("include one that won 40 of 40", () => {
      expect(textsOf(field, ring(20))).toEqual([expect.stringMatching(/^S0 is too strong/)]);
    });
  });

  it("tell stalling from losing", () => {
    expect(textsOf(two, [score("a", "b", 100, 0, 100)])[0]).toBe("A stalls: it draws 100.0% of its battles.");
  });

  it("judge only the focus, and name its hardest opponent", () => {
    const scores = [score("a", "b", 100, 100), score("a", "c", 100, 70)];
    expect(textsOf([...two, entrant("c")], scores, { focus: "a" })).toEqual([
      "A is too strong: it wins 85.0% of its battles. Its hardest opponent is C, against which it wins 70%.",
    ]);
  });
});

describe("the page", () => {
  it("shows the row's wins against the column", () => {
    const page = reportAsHtml(reportOf(two, [score("a", "b", 200, 150, 10)]));
    expect(page).toContain('title="A against B: 150 wins and 10 draws in 200 battles">75<');
    expect(page).toContain('title="B against A: 40 wins and 10 draws in 200 battles">20<');
  });

  it.each([undefined, "a"])("shows hostile text as text, with the focus %s", (focus) => {
    const hostile = `"'><script>&\u001b\u202e`;
    const entrants = two.map((each) => ({ ...each, name: hostile, badges: [hostile] }));
    const page = reportAsHtml(reportOf(entrants, [score("a", "b", 100, 100)], { seed: hostile, focus }));
    expect(page).toContain("&#34;&#39;&#62;&#60;script&#62;&#38;\ufffd\ufffd");
    for (const raw of ["<script", "\u001b", "\u202e"]) expect(page).not.toContain(raw);
  });

  it("groups 898 species in its charts, and still lists each", () => {
    const entrants = Array.from({ length: 898 }, (_, index) => entrant(`s${index}`));
    const scores = entrants.map(({ id }, index) => score(id, `s${(index + 1) % 898}`, 10, index % 11));
    const page = reportAsHtml(reportOf(entrants, scores));
    expect(page.match(/<th scope="row">/g)).toHaveLength(30);
    expect(page).toContain("#871–898");
    expect(page.match(/<bdi>S\d+<\/bdi>/g)).toHaveLength(898);
  });
});
