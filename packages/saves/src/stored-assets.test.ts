import { assetOf, assetsNamedBy, pinContent, readLog, withAssetsInline } from "@turnlog/core";
import { games } from "@turnlog/games";
import { APPEND_LIMIT_BYTES, memoryStore } from "@turnlog/store";
import { assertVerifies, botSave, collect, logText, packsOf, savesIn } from "@turnlog/testing";
import { describe, expect, test, vi } from "vitest";
import { Saves } from "./saves.ts";

const pictureOf = (mark, size = 0) => assetOf(Buffer.from(`<svg id="${mark}"/>`.padEnd(size)));
const sourceOf = (text) => () => readLog([Buffer.from(text)], "x.jsonl", games);
const storedIn = async (store) =>
  (await collect(store.readAll())).filter(({ type }) => type === "AssetStored").map(({ data }) => data.name);

/** Swingy, with an enemy for each picture. */
function gameWith(pictures, level = 1) {
  const { game, pinned } = packsOf("swingy");
  const enemies = pictures.map(({ name }, at) => ({
    id: `e${at}`,
    name: "E",
    from_level: level,
    sprite: name,
  }));
  const classes = pinned.content.classes.map(({ sprite, ...each }) => each);
  const assets = new Map(pictures.map(({ name, uri }) => [name, uri]));
  return { game, pinned: { ...pinContent({ ...pinned.content, classes, enemies }), assets } };
}

test("900 pictures take a few appends, each within the limit, and an edit stores only what is new", async () => {
  const pictures = Array.from({ length: 900 }, (_, index) => pictureOf(index, 2000));
  const store = memoryStore();
  const append = vi.spyOn(store, "append");
  await savesIn(store).start({ name: "first", ...gameWith(pictures) });
  expect(append.mock.calls.length).toBeLessThan(15);
  for (const [, , events] of append.mock.calls)
    expect(JSON.stringify(events).length).toBeLessThan(APPEND_LIMIT_BYTES);

  const edited = gameWith(pictures.with(0, pictureOf("new")), 2);
  await savesIn(store).start({ name: "second", ...edited });
  expect(await storedIn(store)).toHaveLength(901);
  expect(await savesIn(store).assets.find(assetsNamedBy(edited.pinned.content))).toEqual(
    edited.pinned.assets,
  );
});

test("writers that race, or start again after a crash, store a picture once", async () => {
  const packs = gameWith([pictureOf("a"), pictureOf("b")]);
  const store = memoryStore();
  const crashing = {
    ...store,
    append: (stream, ...rest) =>
      stream === "turnlog-assets" ? Promise.reject(new Error("Killed")) : store.append(stream, ...rest),
  };
  await expect(savesIn(crashing).start({ name: "lost", ...packs })).rejects.toThrow("Killed");
  const other = gameWith([pictureOf("c")]);
  await Promise.all(
    [packs, other, packs].map((each, at) => savesIn(store).start({ name: `s${at}`, ...each })),
  );
  const stored = await storedIn(store);
  expect(stored).toHaveLength(3);
  expect((await savesIn(store).assets.find(stored)).size).toBe(3);
});

test("a picture that is damaged in the store is missing, and the game still exports and verifies", async () => {
  const store = memoryStore();
  const [{ name }, { uri }] = [pictureOf("a"), pictureOf("b")];
  await savesIn(store).start({ name: "ash", ...gameWith([{ name, uri }]) });
  const saves = savesIn(store);
  expect(await saves.assets.find([name])).toEqual(new Map());
  await assertVerifies(await saves.log(await saves.catalogue.get("ash")));
});

describe("a log with only some of its content's pictures", async () => {
  const { pinned } = packsOf("knight");
  const names = assetsNamedBy(pinned.content);
  const played = async () => {
    const saves = savesIn();
    return logText(await saves.log((await botSave(saves, { name: "k", game: "knight", prompts: 12 })).save));
  };

  test("brings them into the store, from which it exports as it came", async () => {
    const [text, store] = [await played(), memoryStore()];
    const { save } = await savesIn(store).import(sourceOf(text));
    expect((await storedIn(store)).length).toBeLessThan(names.length);
    expect(await logText(await savesIn(store).log(save))).toBe(text);
  });

  test("gives a fork those that come after the fork's point", async () => {
    const text = await played();
    const store = memoryStore();
    const lineByLine = text.split(/(?<=\n)/).map((line) => Buffer.from(line));
    await savesIn(store).fork(() => readLog(lineByLine, "x", games), { name: "fork", at: 0 });
    expect((await storedIn(store)).sort()).toEqual(text.match(/(?<="asset":")[^"]+/g).sort());
  });

  test("gets the others from elsewhere", async () => {
    const store = memoryStore();
    const elsewhere = async (asked) => new Map([...pinned.assets].filter(([name]) => asked.includes(name)));
    await new Saves(store, games, elsewhere).import(sourceOf(await played()));
    expect((await storedIn(store)).sort()).toEqual(names.toSorted());
  });
});

test("a save with its pictures inline is not changed by the same packs, and is format 2 once they do change", async () => {
  const { game, pinned } = gameWith([pictureOf("a")]);
  const saves = savesIn();
  const inline = pinContent(withAssetsInline(pinned.content, pinned.assets));
  const { session } = await saves.start({ name: "old", game, pinned: inline });
  expect(await session.adopt(pinned, [])).toEqual({ kind: "played", steps: [] });
  expect(await logText(await saves.log(session.save))).toMatch(/^\{"turnlog":1,/);

  expect((await session.adopt(gameWith([pictureOf("b")]).pinned, [])).steps).toHaveLength(1);
  expect(await logText(await savesIn(saves.store).log(session.save))).toMatch(/^\{"turnlog":2,/);
});

test("a game that is kept in memory has its pictures when the store is gone", async () => {
  const store = memoryStore();
  const { save } = await botSave(savesIn(store), { name: "k", game: "knight", prompts: 5 });
  const text = await logText(await savesIn(store).log(save));
  const session = await savesIn(store).resume(save);
  await session.keepInMemory();
  vi.spyOn(store, "read").mockImplementation(() => {
    throw new Error("Gone");
  });
  expect(text).toContain('"asset"');
  expect(await logText(await session.keptLog())).toBe(text);
});

test("a tune that no append could hold is stored in pieces, and is read only by whoever asks for it", async () => {
  const [picture, tune] = [pictureOf("small"), assetOf(Buffer.from("OggS".padEnd(700_000, "la")))];
  const store = memoryStore();
  const append = vi.spyOn(store, "append");
  await savesIn(store).start({ name: "first", ...gameWith([picture, tune]) });
  for (const [, , events] of append.mock.calls)
    expect(JSON.stringify(events).length).toBeLessThan(APPEND_LIMIT_BYTES);

  const { assets } = savesIn(store);
  await assets.hold([picture.name, tune.name]);
  expect([...(await assets.inMemory([picture.name, tune.name])).keys()]).toEqual([picture.name]);
  expect((await assets.find([tune.name])).get(tune.name) === tune.uri).toBe(true);
});
