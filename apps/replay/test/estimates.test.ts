/** What analyze says about a League battle. */
import { exhibitionSave, letBotPlay, logText, packsOf, savesIn } from "@turnlog/testing";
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

it("marks a battle thrown away, with parts that lead from each win chance to the next", async () => {
  const file = await logOf(MINE, THEIRS, Array(30).fill("move leer"));
  const [battle] = await jsonOf(file);
  expect(battle).toMatchObject({
    side: "player",
    result: "lost",
    estimated: true,
    verdict: { kind: "thrown-away" },
  });
  expect(battle.turns.find(({ mark }) => mark === "blunder").best).toBe("move flamethrower");
  for (const [index, { winChance, parts, luck, moves, chosen }] of battle.turns.entries()) {
    const next = battle.turns[index + 1]?.winChance ?? 0;
    expect(winChance + parts.choice + parts.opponent + parts.dice).toBeCloseTo(next, 10);
    expect(moves[chosen]).toBeCloseTo(winChance + parts.choice, 10);
    expect(luck).toBe(parts.dice);
  }
  expect(await jsonOf(file, { battle: 1 })).toEqual([battle]);

  const words = await outputOf(analyze, file, { samples: 24 });
  expect(words).toMatch(/Leer +\d+%\* blunder/);
  expect(words).toContain(battle.verdict.summary);
  expect(words).not.toContain("±");
});

it("analyses the other side on request, by the same win chance", async () => {
  const file = await logOf(MINE, THEIRS, Array(30).fill("move leer"));
  const [[mine], [theirs]] = [await jsonOf(file), await jsonOf(file, { side: "opponent" })];
  expect(theirs).toMatchObject({ side: "opponent", result: "won", verdict: { kind: "deserved" } });
  expect(theirs.turns.map(({ winChance }) => winChance)).toEqual(
    mine.turns.map(({ winChance }) => expect.closeTo(1 - winChance, 10)),
  );
  expect(await outputOf(analyze, file, { side: "opponent", samples: 2 })).toMatch(
    /Opponent .* against Player .*, won/,
  );
});

it("knows what the other side hides, but blames no choice for it", async () => {
  const player = "Charmander\nLevel: 30\n- Flamethrower\n- Dragon Pulse";
  const openingAgainst = async (ability) => {
    const file = await logOf(player, `Bulbasaur\nLevel: 30\nAbility: ${ability}\n- Earthquake`, [
      "move flamethrower",
    ]);
    return (await jsonOf(file, { samples: 96 }))[0].turns[0];
  };
  const [plain, fireproof] = [await openingAgainst("Overgrow"), await openingAgainst("Flash Fire")];
  expect(plain.moves["move flamethrower"] - fireproof.moves["move flamethrower"]).toBeGreaterThan(0.5);
  expect([plain.mark, fireproof.mark]).toEqual([null, null]);
});

it("names the roll that decided a turn", async () => {
  const file = await logOf(
    "Onix\nLevel: 30\n- Fissure",
    "Squirtle\nLevel: 30\n- Splash",
    Array(5).fill("move fissure"),
  );
  const [{ turns }] = await jsonOf(file, { samples: 96 });
  expect(turns.map(({ causes }) => causes.dice)).toEqual(
    turns.map(
      ({ blows }) => `your Fissure ${blows.some(({ outcome }) => outcome === "miss") ? "missed" : "hit"}`,
    ),
  );
});

it("does not judge a wild battle", async () => {
  const saves = savesIn();
  const packs = packsOf("league");
  const opening = packs.game.trials.opening({ against: "pebbit" });
  const { session } = await saves.start({ ...packs, name: "wild", seed: "1", opening });
  await letBotPlay(session, 1);
  const [battle] = await jsonOf(await logText(await saves.log(session.save)));
  expect(battle).toMatchObject({
    turns: [],
    verdict: null,
    unsolved: expect.stringMatching(/^A wild battle is not judged/),
  });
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
  expect(await outputOf(analyze, file, { samples: 2 })).toMatch(/Switch to Charmander +\d+%\*/);
});
