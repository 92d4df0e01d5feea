import { expect, test } from "vitest";
import { findingsOf } from "./findings.ts";
import { botStanding } from "./standings.ts";

function findings(...results) {
  const records = results.map((isWon) => ({
    policy: "sensible",
    starter: "pup",
    isFinished: isWon,
    answers: 9,
    tries: [{ opponent: "kid", level: 5, turns: 1, isWon }],
    judged: [],
  }));
  const kid = { id: "kid", name: "Kid", level: 5, isBoss: false };
  const bot = botStanding("sensible", records, [{ id: "pup", name: "Pup" }], [kid]);
  return findingsOf({ bots: [bot], measures: [] }).map(({ text }) => text);
}

test("any trainer who ends every run is a wall, however few the runs", () => {
  expect(findings(false)[0]).toBe(
    "Kid is a wall: the sensible bot won 0 of 1 first try, and gave up 1 run there.",
  );
});

test("a trainer who ends only some is still named", () => {
  expect(findings(true, true, false)[0]).toBe("The sensible bot gave up 1 run at Kid.");
});
