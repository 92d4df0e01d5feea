import { chanceAfter, finish, promptAt, stepsOf } from "@turnlog/core";
import { exhibitionSave, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { estimateBattle } from "../../../packages/search/src/analysis.ts";
import { BattleRecorder } from "../../../packages/search/src/record.ts";
import { exchangesFor } from "../src/transcript/answers.ts";

const TEAM = "Tuskicle\n- Tackle\n- Protect\n\nFurnaram\n- Tackle\n- Protect";
const BOTH = { type: "choose", side: "player", choice: "move tackle 2", others: ["move protect"] };

function doubles(saves, choices) {
  return exhibitionSave(saves, { name: "ada", player: TEAM, opponent: TEAM, choices, format: "doubles" });
}

test("a transcript has the answers of both positions, or of the one that a program gave", async () => {
  const prompt = promptAt((await doubles(savesIn(), [])).head);
  const answersTo = (command) => exchangesFor(prompt, command).map(({ answer }) => answer);
  const { others: _, ...first } = BOTH;
  expect(answersTo(BOTH)).toEqual(["Tackle", "Furnaram", "Protect"]);
  expect(answersTo(first)).toEqual(["Tackle", "Furnaram"]);
});

test("the analysis takes both positions' choices as one, and its parts lead from each turn to the next", async () => {
  const saves = savesIn();
  const session = await doubles(saves, ["move tackle 1", "move tackle -1"]);
  await session.play(BOTH);
  const recorder = new BattleRecorder();
  for await (const steps of stepsOf(await saves.log(session.save)))
    for (const step of steps) recorder.follow(step);
  const { turns } = finish(estimateBattle(recorder.finish(), { samples: 12 }));
  expect(turns.map(({ chosen }) => chosen.name)).toEqual([
    "Tackle by Tuskicle on Tuskicle, Tackle by Furnaram on ally Tuskicle",
    "Tackle by Tuskicle on Furnaram, Protect by Furnaram",
  ]);
  expect(chanceAfter(turns[0])).toBeCloseTo(turns[1].winChance, 10);
});
