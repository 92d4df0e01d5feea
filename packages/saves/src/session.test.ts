import { botCommandAt, canonicalJson, promptAt, verifyLog } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { memoryStore, StoreError } from "@turnlog/store";
import { botSave, collect, factsOf, letBotPlay, Playthrough, packsOf, savesIn } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SNAPSHOT_EVERY } from "./session.ts";

const gameIds = fc.constantFrom(...currentGames.map(({ id }) => id));
const facts = async (saves, { save }) => factsOf(await saves.log(save));
const standing = ({ head }) => canonicalJson([head.revision, head.seed, head.pinned.hash, head.state]);

test("the same seed and answers give the same events, whether a bot or a person gave them", async () => {
  await fc.assert(
    fc.asyncProperty(gameIds, fc.string(), async (game, seed) => {
      const saves = savesIn();
      const original = await botSave(saves, { name: "bot", game, seed, prompts: 40 });
      const { session } = await saves.start({ name: "person", seed, ...packsOf(game) });
      for (const { metadata } of await collect((await saves.log(original.save)).pages)) {
        const { command } = metadata;
        if (command && !session.head.game.host?.owns(command)) await session.play(command);
      }
      expect(await facts(saves, session)).toEqual(await facts(saves, original));
    }),
  );
});

test("another seed gives other events", () => {
  const [one, other] = ["1", "2"].map(
    (seed) => new Playthrough(packsOf("pokemon"), seed).answer("Ash", "1").events,
  );
  expect(one).not.toEqual(other);
});

test("stopping and resuming after every answer equals an unbroken run", async () => {
  await fc.assert(
    fc.asyncProperty(gameIds, fc.string(), async (game, seed) => {
      const saves = savesIn();
      const unbroken = await botSave(saves, { name: "unbroken", game, seed, prompts: 25 });
      const broken = await botSave(saves, { name: "broken", game, seed, prompts: 0 });
      for (let answer = 0; answer < 25; answer++)
        await letBotPlay(await savesIn(saves.store).resume(broken.save), 1);
      expect(await facts(saves, broken)).toEqual(await facts(saves, unbroken));
    }),
    { numRuns: 10 },
  );
});

describe("snapshots", () => {
  const withCache = (store, readCache) => savesIn({ ...store, readCache });
  const longSave = async (store, seed = "long") => botSave(savesIn(store), { name: seed, prompts: 400 });

  test.each(currentGames)("in $id a snapshot plus the rest equals a full fold", async ({ id, host }) => {
    const store = memoryStore();
    const live = await botSave(savesIn(store), { name: "a", game: id, prompts: 0 });
    // A host thinks longer the further the game goes.
    const events = (host ? 1.3 : 3) * SNAPSHOT_EVERY;
    while (live.head.revision < events && promptAt(live.head).kind !== "over") {
      await letBotPlay(live, 15);
      expect(standing(await savesIn(store).resume(live.save))).toBe(standing(live));
    }
    expect(standing(await withCache(store, async () => undefined).resume(live.save))).toBe(standing(live));
  });

  test("resuming reads only the events after the snapshot", async () => {
    const store = memoryStore();
    const { save, head } = await longSave(store);
    let read = 0;
    async function* counting(stream, options) {
      for await (const page of store.read(stream, options)) {
        read += page.length;
        yield page;
      }
    }
    await savesIn({ ...store, read: counting }).resume(save);
    expect(head.revision).toBeGreaterThan(2 * SNAPSHOT_EVERY);
    expect(read).toBeLessThan(SNAPSHOT_EVERY + 5);
  });

  test.each([
    ["cut short", (text) => text.slice(0, -9)],
    ["changed", (text) => text.replace(/"experience":\d/, '"experience":99')],
    ["not a snapshot", () => "nonsense"],
  ])("one that is %s is rebuilt", async (_, damage) => {
    const store = memoryStore();
    const live = await longSave(store);
    const key = `snapshot-${live.save.id}`;
    const damaged = damage(await store.readCache(key));
    await store.writeCache(key, damaged);
    expect(standing(await savesIn(store).resume(live.save))).toBe(standing(live));
    expect(await store.readCache(key)).not.toBe(damaged);
  });

  test("one of other events is not used", async () => {
    const store = memoryStore();
    const [live, other] = [await longSave(store), await longSave(store, "other")];
    const saves = withCache(store, () => store.readCache(`snapshot-${other.save.id}`));
    expect(standing(await saves.resume(live.save))).toBe(standing(live));
  });

  test("a cache that cannot be written does not stop play", async () => {
    const store = { ...memoryStore(), writeCache: () => Promise.reject(new StoreError("full")) };
    expect((await longSave(store)).head.revision).toBeGreaterThan(SNAPSHOT_EVERY);
  });
});

describe("one answer, one commit", () => {
  test("a refused command appends nothing", async () => {
    const saves = savesIn();
    const session = await botSave(saves, { name: "a", prompts: 0 });
    expect(await session.play({ type: "fight" })).toEqual({
      kind: "refused",
      reason: "You cannot do that now.",
    });
    expect(await facts(saves, session)).toHaveLength(1);
  });

  test("a failed append leaves the session where it was", async () => {
    const store = memoryStore();
    const { save } = await botSave(savesIn(store), { name: "a", prompts: 5 });
    const session = await savesIn({
      ...store,
      append: () => Promise.reject(new StoreError("full")),
    }).resume(save);
    const before = standing(session);
    await expect(session.play(botCommandAt(session.head))).rejects.toThrow("full");
    expect(standing(session)).toBe(before);
  });

  test("a session that is behind writes nothing, and catches up", async () => {
    const saves = savesIn();
    const ahead = await botSave(saves, { name: "a", prompts: 0 });
    const behind = await saves.resume(ahead.save);
    await ahead.play({ type: "name-trainer", name: "First" });
    expect(await behind.play({ type: "name-trainer", name: "Second" })).toEqual({ kind: "behind" });
    expect(standing(behind)).toBe(standing(ahead));
    expect((await facts(saves, ahead)).slice(1)).toEqual([
      { revision: 1, type: "TrainerCreated", data: { name: "First" } },
    ]);
  });

  test("each battle's end has an id of its own", async () => {
    const saves = savesIn();
    const { save } = await botSave(saves, { name: "a", prompts: 80 });
    const events = await collect((await saves.log(save)).pages);
    const marked = events.filter(({ metadata }) => metadata.battleId);
    expect(marked).toEqual(events.filter(({ type }) => type === "BattleEnded"));
    expect(new Set(marked.map(({ metadata }) => metadata.battleId)).size).toBe(marked.length);
    expect(marked.length).toBeGreaterThan(1);
  });
});

describe("adopting packs", () => {
  const edited = () => packsOf("pokemon", "moves: {tackle: {power: 90}}").pinned;

  test("the log verifies across the change, and resumes with the new content", async () => {
    const saves = savesIn();
    const session = await botSave(saves, { name: "a", prompts: 3 });
    await session.adopt(edited(), ["edited.yaml"]);
    await letBotPlay(session, 60);
    const resumed = await savesIn(saves.store).resume(session.save);
    expect([resumed.head.pinned.hash, resumed.packs]).toEqual([edited().hash, ["edited.yaml"]]);
    expect((await verifyLog(await saves.log(session.save))).ok).toBe(true);
  });

  test("the same content appends nothing, and a fight makes other content wait", async () => {
    const session = await botSave(savesIn(), { name: "a", prompts: 4 });
    expect(await session.adopt(packsOf("pokemon").pinned, [])).toEqual({ kind: "played", steps: [] });
    expect(await session.adopt(edited(), [])).toBe("later");
  });
});
