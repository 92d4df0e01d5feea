import { memoryStore } from "@turnlog/store";
import { botSave, collect, letBotPlay, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { listSaves } from "./listing.ts";
import { SaveIndex } from "./save-index.ts";
import { streamOfSave } from "./save-stream.ts";

test("the list follows another writer, and reads again only the save that has changed", async () => {
  const store = memoryStore();
  const other = savesIn(store);
  const streams = new Set();
  const read = (stream, options) => {
    streams.add(stream);
    return store.read(stream, options);
  };
  const index = new SaveIndex(savesIn({ ...store, read }));
  const ash = await botSave(other, { name: "ash", prompts: 2 });
  const misty = await botSave(other, { name: "misty", prompts: 2 });
  expect(await index.list()).toEqual(await listSaves(other));

  await letBotPlay(ash, 1);
  await index.versions();
  streams.clear();
  expect(await index.list()).toEqual(await listSaves(other));
  expect([ash, misty].map(({ save }) => streams.has(streamOfSave(save.id)))).toEqual([true, false]);

  await other.catalogue.remove("ash");
  await botSave(other, { name: "ash", game: "knight", prompts: 0 });
  expect(await index.list()).toEqual(await listSaves(other));
});

test("any turn changes the saves, and only a battle's end changes the battles", async () => {
  const saves = savesIn();
  const session = await botSave(saves, { name: "ash", prompts: 0 });
  const index = new SaveIndex(saves);
  const { saves: listed, battles } = await index.versions();
  await letBotPlay(session, 1);
  expect(await index.versions()).toEqual({ saves: listed + 1, battles });
  await letBotPlay(session, 30);
  expect((await index.versions()).battles).toBeGreaterThan(battles);
});

test("a store that goes back to a backup is listed as it is then", async () => {
  const live = { store: memoryStore() };
  const backup = memoryStore();
  const index = new SaveIndex(
    savesIn({
      ...backup,
      read: (...args) => live.store.read(...args),
      readAll: (after) => live.store.readAll(after),
    }),
  );
  const session = await botSave(savesIn(live.store), { name: "ash", prompts: 2 });
  for (const event of await collect(live.store.readAll())) {
    await backup.append(event.stream, event.revision === 0 ? "no_stream" : event.revision - 1, [event]);
  }
  await letBotPlay(session, 9);
  await index.list();
  live.store = backup;
  expect(await index.list()).toEqual(await listSaves(savesIn(backup)));
});
