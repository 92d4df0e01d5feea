import { botCommandAt, verifyLog } from "@turnlog/core";
import { EventsLost } from "@turnlog/store";
import { botSave, factsOf, letBotPlay, logText, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { restorableStore } from "../../store/test/restorable.ts";

test.each([
  ["is shorter", 0],
  ["has been played to the same revision", 10],
  ["has been played further", 15],
])("a session adds nothing to a restored save that %s, and still has its game", async (_, prompts) => {
  const { store, backUp } = restorableStore();
  const saves = savesIn(store);
  const { save } = await botSave(saves, { name: "a", prompts: 20 });
  const restore = await backUp();
  await letBotPlay(await saves.resume(save), 5);
  const session = await saves.resume(save);
  await session.keepInMemory();
  await letBotPlay(session, 5);
  const played = await logText(await saves.log(save));

  restore();
  await letBotPlay(await saves.resume(save), prompts);
  const restored = await factsOf(await saves.log(save));
  await expect(session.play(botCommandAt(session.head))).rejects.toThrow(EventsLost);
  await expect(session.catchUp()).rejects.toThrow(EventsLost);
  await expect(session.confirmSaved()).rejects.toThrow(EventsLost);
  expect(await factsOf(await saves.log(save))).toEqual(restored);
  expect(await logText(await session.keptLog())).toBe(played);
});

test("a save too long to hold is rescued only while the store has its beginning", async () => {
  const { store, backUp } = restorableStore();
  const emptied = await backUp();
  const session = await botSave(savesIn(store), { name: "a", prompts: 0 });
  while (session.head.revision < 10_000) await letBotPlay(session, 500);
  await session.keepInMemory();
  const restore = await backUp();
  await letBotPlay(session, 5);
  restore();
  const log = await session.keptLog();
  expect([log.length, (await verifyLog(log)).ok]).toEqual([session.head.revision + 1, true]);
  emptied();
  expect(await session.keptLog()).toBeUndefined();
});

test("names and content that a restore took away are not taken to be there", async () => {
  const { store, backUp } = restorableStore();
  const restore = await backUp();
  const saves = savesIn(store);
  await botSave(saves, { name: "lost", prompts: 0 });
  await saves.catalogue.list();
  restore();
  await botSave(savesIn(store), { name: "other", game: "knight", prompts: 0 });
  const { save } = await botSave(saves, { name: "lost", prompts: 3 });
  expect((await saves.catalogue.list()).map(({ name }) => name)).toEqual(["other", "lost"]);
  expect((await verifyLog(await savesIn(store).log(save))).ok).toBe(true);
});
