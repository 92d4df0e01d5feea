/** What analyze says about a League battle. */
import { exhibitionSave, logText, savesIn } from "@turnlog/testing";
import { expect, it } from "vitest";
import { analyze } from "../src/index.ts";
import { outputOf } from "./logs.ts";

const MINE = "Charmander\nLevel: 30\n- Flamethrower\n- Leer";
const THEIRS = "Bulbasaur\nLevel: 30\n- Body Slam";

async function logOf(player, opponent, choices) {
  const saves = savesIn();
  const { save } = await exhibitionSave(saves, { name: "ash", player, opponent, choices });
  return logText(await saves.log(save));
}
const jsonOf = async (file, options) =>
  JSON.parse(await outputOf(analyze, file, { samples: 24, json: true, ...options })).battles;

it("marks a battle thrown away, and says in words and in JSON that these are estimates", async () => {
  const file = await logOf(MINE, THEIRS, Array(30).fill("move leer"));
  const [battle] = await jsonOf(file);
  expect(battle).toMatchObject({ result: "lost", estimated: true, verdict: { kind: "thrown-away" } });
  const { moves, best, estimate } = battle.turns.find(({ mark }) => mark === "blunder");
  expect(best).toBe("move flamethrower");
  expect(moves[best] - moves["move leer"]).toBeGreaterThan(estimate.gapError);
  expect(Object.keys(estimate.moveErrors)).toEqual(Object.keys(moves));
  expect(await jsonOf(file, { battle: 1 })).toEqual([battle]);

  const words = await outputOf(analyze, file, { samples: 24 });
  expect(words).toMatch(/Leer +\d+% ±\d+ +played: blunder/);
  expect(words).toContain(battle.verdict.summary);
  expect(words).toContain("These are estimates");
});

it("rates the choices alike whatever the other side hides, though the win chance knows", async () => {
  const openingAgainst = async (hidden) =>
    (await jsonOf(await logOf(MINE, `${THEIRS}\n\n${hidden}`, ["move leer"])))[0].turns[0];
  const weak = await openingAgainst("Squirtle\nLevel: 1\n- Tackle");
  const strong = await openingAgainst("Squirtle\nLevel: 100\n- Surf");
  expect(weak.moves).toEqual(strong.moves);
  expect(weak.winChance).toBeGreaterThan(0.8);
  expect(strong.winChance).toBeLessThan(0.05);
});

it("judges who comes in after a faint, as a part of that turn", async () => {
  const team = `Squirtle\nLevel: 1\n- Tackle\n\n${MINE}\n\nOnix\nLevel: 1\n- Tackle`;
  const file = await logOf(team, THEIRS, ["move tackle", "switch 2"]);
  const [{ result, turns, verdict }] = await jsonOf(file);
  expect([result, verdict]).toEqual(["unfinished", null]);
  expect(turns.map(({ turn, chosen }) => [turn, chosen])).toEqual([
    [1, "move tackle"],
    [1, "switch 2"],
  ]);
  expect(await outputOf(analyze, file, { samples: 2 })).toMatch(/Switch to Charmander .* played/);
});
