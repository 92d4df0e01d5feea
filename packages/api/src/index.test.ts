import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { botSave, logText, savesIn, scratchFolder } from "@turnlog/testing";
import { expect, onTestFinished, test, vi } from "vitest";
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

test("Back leaves one submenu at a time", async () => {
  const store = await openStore(":memory:");
  const game = await store.start({ save: "a", game: "league", seed: "1" });
  while (!game.prompt.choices.includes("Party")) await game.auto();
  const outer = [];
  for (const answer of ["party", 1]) {
    outer.push(game.prompt);
    expect((await game.answer(answer)).outcome).toBe("shown");
  }
  for (const prompt of outer.reverse()) {
    await game.answer("back");
    expect(game.prompt).toEqual(prompt);
  }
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
  const saves = savesIn();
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

test("a number stands for its digits, one pack for a list, and a file URL for its path", async () => {
  const store = await openStore(pathToFileURL(join(scratchFolder(), "a.db")));
  onTestFinished(() => store.close());
  const played = async (options, choice) => {
    const game = await store.start(options);
    await game.answer("Ash");
    return [game.prompt.choices, (await game.answer(choice)).events[0].data];
  };
  expect(await played({ save: 1, seed: 7, packs: "lantern-isles", game: null }, 1)).toEqual(
    await played({ save: "b", seed: "7", packs: ["lantern-isles"] }, "1"),
  );
  expect((await store.resume(1)).save).toBe("1");
});

test.each([
  [() => openStore(), "A store's location must be text or a URL, not undefined."],
  [() => openStore(""), "A store's location must be text or a URL, not empty text."],
  [() => readLog({}), "A log's path must be text or a URL, not an object."],
  [
    ({ store }) => store.start("b"),
    'What start() is given must be an object, as in { save: "ash" }, not text.',
  ],
  [({ store }) => store.start({}), '"save" must be text or a number, not undefined.'],
  [({ store }) => store.start({ save: "b", seed: Number.NaN }), '"seed" must be text or a number, not NaN.'],
  [({ store }) => store.start({ save: "b", game: [] }), '"game" must be text or a number, not a list.'],
  [({ store }) => store.start({ save: "b", packs: [1] }), 'Each of "packs" must be text or a URL, not 1.'],
  [({ store }) => store.start({ save: "b", packs: "x" }), 'There is no pack "x".'],
  [({ store, game }) => store.log(game), "A save's name must be text or a number, not an object."],
  [({ game }) => game.answer(Promise.resolve("Ash")), "An answer must be text or a number, not a promise."],
  [async ({ store }) => (await store.log("a")).fold(() => 0), "fold() must be a function, not undefined."],
])("a wrong argument is named (%#)", async (call, message) => {
  const open = await started();
  await expect(call(open)).rejects.toThrow(message);
  expect(await open.store.saves()).toHaveLength(1);
});

test("an unknown option is warned of, once", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const { store } = await started();
  for (const save of ["b", "c"]) await store.start({ save, pack: "lantern-isles" });
  expect(warn.mock.calls).toEqual([
    ['start() has no option "pack", so it is ignored. Did you mean "packs"?', "TurnlogWarning"],
  ]);
});

test("closing finishes what was asked for, and refuses all that is asked later", async () => {
  const path = join(scratchFolder(), "a.db");
  const store = await openStore(path);
  const game = await store.start({ save: "a" });
  const log = await store.log("a");
  const asked = [game.answer("Ash"), game.answer(1)];
  await Promise.all([store.close(), store.close()]);
  expect(await Promise.all(asked)).toMatchObject([{ outcome: "played" }, { outcome: "played" }]);
  for (const call of [
    () => game.answer(""),
    () => game.auto(),
    () => store.saves(),
    () => store.start({ save: "b" }),
    () => store.resume("a"),
    () => store.log("a"),
    () => log.verify(),
    () => log.fold(0, () => 0),
    () => log.events().next(),
  ]) {
    await expect(call()).rejects.toThrow("The store is closed.");
  }
  const again = await openStore(path);
  expect((await again.resume("a")).revision).toBe(2);
  await again.close();
});
