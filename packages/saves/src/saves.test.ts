import { games } from "@turnlog/games";
import { memoryStore, StoreError } from "@turnlog/store";
import { botSave, collect, packsOf, savesIn } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { NameTaken } from "./catalogue.ts";
import { listSaves } from "./listing.ts";
import { streamOfSave } from "./save-stream.ts";
import { Saves } from "./saves.ts";

const names = async (saves) => (await saves.catalogue.list()).map(({ name }) => name);

describe("names", () => {
  test("a removed name is free again, and the old events remain", async () => {
    const saves = savesIn();
    const old = await botSave(saves, { name: "__proto__", prompts: 3 });
    await saves.catalogue.remove("__proto__");
    const fresh = await botSave(saves, { name: "__proto__", prompts: 0 });
    expect(await saves.catalogue.list()).toEqual([fresh.save]);
    expect((await saves.log(old.save)).length).toBe(4);
  });

  test("of several that start one name at once, one wins", async () => {
    const store = memoryStore();
    const tries = await Promise.allSettled(
      [1, 2, 3].map(() => botSave(savesIn(store), { name: "a", prompts: 0 })),
    );
    expect(tries.filter(({ reason }) => reason instanceof NameTaken)).toHaveLength(2);
    expect(await names(savesIn(store))).toEqual(["a"]);
  });

  test("a name is found however its accents were typed", async () => {
    const saves = savesIn();
    await botSave(saves, { name: "Zoë", prompts: 0 });
    expect((await saves.catalogue.get("Zoe\u0308")).name).toBe("Zoë");
  });

  test.each([
    [{ name: "x".repeat(41) }, "at most 40 characters"],
    [{ name: "a", seed: "x".repeat(201) }, "at most 200 characters"],
    [{ name: "a", opening: { type: "start-trial", starter: "mew" } }, 'no species "mew"'],
  ])("a start that is refused writes nothing (%#)", async (request, message) => {
    const store = memoryStore();
    await expect(savesIn(store).start({ ...packsOf("pokemon"), ...request })).rejects.toThrow(message);
    expect(await collect(store.readAll())).toEqual([]);
  });
});

describe("content", () => {
  const story = "🐉".repeat(2000);
  const large = () =>
    packsOf(
      "pokemon",
      `species:\n${Array.from(
        { length: 240 },
        (_, index) =>
          `  s${index}: {description: ${story}, types: fire, base_exp: 1, growth_rate: fast, moves: ember, base_stats: {hp: 1, attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}`,
      ).join("\n")}`,
    );

  test("it is stored once, in pieces, and a write that was cut off is finished by the next", async () => {
    const store = memoryStore();
    const packs = large();
    const failing = (stream, expected, events) =>
      expected > 0 ? Promise.reject(new StoreError("gone")) : store.append(stream, expected, events);
    await expect(savesIn({ ...store, append: failing }).start({ name: "a", ...packs })).rejects.toThrow(
      "gone",
    );
    expect(await names(savesIn(store))).toEqual([]);

    await savesIn(store).start({ name: "a", ...packs });
    const { session } = await savesIn(store).start({ name: "b", ...packs });
    expect((await savesIn(store).resume(session.save)).head.pinned.content).toEqual(packs.pinned.content);
    expect((await collect(store.readAll())).filter(({ type }) => type === "ContentPiece")).toHaveLength(
      Math.ceil(JSON.stringify(packs.pinned.content).length / 2 ** 17),
    );
  });
});

test("a save from newer rules is refused, and does not hide the others", async () => {
  const store = memoryStore();
  const { pinned, game } = packsOf("pokemon");
  const future = { ...game, rules: 2 };
  const { session } = await new Saves(store, [...games, future]).start({
    name: "future",
    game: future,
    pinned,
  });
  const saves = savesIn(store);
  await botSave(saves, { name: "present", prompts: 0 });
  await expect(saves.resume(session.save)).rejects.toThrow("newer than this Turnlog");
  expect((await listSaves(saves)).map(({ name, status }) => [name, status])).toEqual([
    ["present", "playing"],
    ["future", "unreadable"],
  ]);
});

test.each([undefined, 0, "one"])(
  "a save whose rules are %s is damaged, and not from a newer Turnlog",
  async (rules) => {
    const saves = savesIn();
    const data = { game: "pokemon", rules, seed: "1", content: "0".repeat(64) };
    await saves.store.append(streamOfSave("x"), "no_stream", [
      { id: "1", type: "GameStarted", data, metadata: {} },
    ]);
    await expect(saves.resume({ id: "x", name: "a", game: "pokemon" })).rejects.toThrow(
      'The save "a" cannot be read at revision 0: in GameStarted, data.rules',
    );
  },
);
