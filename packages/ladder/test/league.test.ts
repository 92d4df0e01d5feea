import { botSave, collect, letBotPlay, packsOf, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { readLadder } from "../src/index.ts";

const PROMPTS = 30;
const trainersOn = async (saves, game) =>
  (await readLadder(saves, { game })).players.filter(({ kind }) => kind === "trainer");

test("League's battles are rated apart, and leave Pokémon's ladder as it was", async () => {
  const saves = savesIn();
  await botSave(saves, { name: "ash", prompts: PROMPTS });
  const before = await readLadder(saves);
  const { save } = await botSave(saves, { name: "kit", game: "league", prompts: PROMPTS });
  const events = await collect((await saves.log(save)).pages);
  const endings = events.filter(({ type, data }) => type === "BattleEnded" && data.how !== "fled");
  const wins = endings.filter(({ data }) => data.winner === "player").length;
  expect(wins).toBeGreaterThan(0);
  expect(await trainersOn(saves, "league")).toMatchObject([{ save: "kit", games: endings.length, wins }]);
  expect(await readLadder(saves)).toEqual(before);
  await expect(readLadder(saves, { game: "knight" })).rejects.toThrow("Knight has no ladder.");
});

test("no battle of a League trial, import or fork counts, even one that is played later", async () => {
  const elsewhere = savesIn();
  const { save } = await botSave(elsewhere, { name: "kit", game: "league", prompts: 5 });
  const open = () => elsewhere.log(save);
  const saves = savesIn();
  const league = packsOf("league");
  const opening = league.game.trials.opening({ level: 10 });
  const sessions = [
    await saves.import(open, "imported"),
    (await saves.fork(open, { name: "forked", at: 0 })).session,
    (await saves.start({ name: "trial", seed: "1", ...league, opening })).session,
  ];
  for (const session of sessions) {
    await letBotPlay(session, PROMPTS);
    const events = await collect((await saves.log(session.save)).pages);
    expect(events.map(({ type }) => type)).toContain("BattleEnded");
  }
  expect(await readLadder(saves, { game: "league" })).toEqual({ players: [], leftOut: [] });
});
