import { join } from "node:path";
import { Saves } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";
import { botSave, logText, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import { openStore, readLog } from "./index.ts";

const started = async () => {
  const store = await openStore(":memory:");
  return { store, game: await store.start({ save: "a", seed: "1" }) };
};

test("answers are played in the order of the calls, awaited or not", async () => {
  const { game } = await started();
  const replies = await Promise.all(["Ash", "nobody", "char", "", "stats"].map((text) => game.answer(text)));
  expect(replies.map(({ outcome }) => outcome)).toEqual(["played", "refused", "played", "played", "shown"]);
  expect(replies[0]).toMatchObject({
    lines: ["Right! So your name is ASH!"],
    events: [{ revision: 1, type: "TrainerCreated", data: { name: "Ash" } }],
  });
  expect(game.prompt).toMatchObject({ kind: "choice", choices: ["Stats", "Train", "Leader", "Exit"] });
});

test("a game that is behind catches up", async () => {
  const { store, game } = await started();
  await (await store.resume("a")).answer("Ash");
  expect((await game.answer("Gary")).outcome).toBe("behind");
  expect([game.revision, game.prompt.choices[0]]).toEqual([1, "Bulbasaur"]);
});

test("changing a returned event does not change the game", async () => {
  const { store, game } = await started();
  await game.answer("Ash");
  (await game.answer("1")).events[0].data.stats.hp = 999;
  for (let answer = 0; answer < 20; answer++) await game.auto();
  expect(await (await store.log("a")).verify()).toEqual({ ok: true });
});

test("a taken name, an unknown save and an unknown game are errors", async () => {
  const { store } = await started();
  await expect(store.start({ save: "a" })).rejects.toThrow('already a save called "a"');
  await expect(store.resume("b")).rejects.toThrow('no save called "b"');
  await expect(store.start({ save: "b", game: "chess" })).rejects.toThrow('no game called "chess"');
  expect(await store.saves()).toEqual([{ name: "a", game: "pokemon" }]);
});

test("a log file can be folded more than once, and verified", async () => {
  const saves = new Saves(memoryStore());
  const { save, head } = await botSave(saves, { name: "a", prompts: 20 });
  const text = await logText(await saves.log(save));
  const folder = scratchFolder({
    "a.jsonl": text,
    "b.jsonl": text.replace('"level":1,"exp', '"level":9,"exp'),
  });
  const log = await readLog(join(folder, "a.jsonl"));
  const count = () => log.fold(0, (events) => events + 1);
  expect([await count(), await count()]).toEqual([head.revision + 1, head.revision + 1]);
  expect(await (await readLog(join(folder, "b.jsonl"))).verify()).toMatchObject({ ok: false, revision: 2 });
  await expect(readLog(join(folder, "c.jsonl"))).rejects.toThrow("c.jsonl");
});
