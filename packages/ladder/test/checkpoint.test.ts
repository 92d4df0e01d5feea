import { randomUUID } from "node:crypto";
import { games } from "@turnlog/games";
import { readSealed, Saves, streamOfSave, writeSealed } from "@turnlog/saves";
import { StoreError } from "@turnlog/store";
import { savesIn } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLadder, readRatingHistory } from "../src/index.ts";
import { endingsIn, fill, playerOf, season } from "./season.ts";

describe("the checkpoint", () => {
  async function eventsReadBy(look, saves) {
    let read = 0;
    const store = { ...saves.store, readAll: (after) => counted(saves.store.readAll(after)) };
    async function* counted(pages) {
      for await (const page of pages) {
        read += page.length;
        yield page;
      }
    }
    await look(new Saves(store, saves.games));
    return read;
  }

  test.each(Object.entries({ readLadder, readRatingHistory }))(
    "lets %s read only new events",
    async (_, look) => {
      const saves = await fill(savesIn(), season.slice(0, -7));
      expect(await eventsReadBy(look, saves)).toBe(season.length - 7);
      expect(await eventsReadBy(look, saves)).toBe(0);
      expect(await eventsReadBy(look, await fill(saves, season.slice(-7)))).toBe(7);
    },
  );

  test("gives what a rebuild gives, wherever the looks fell", async () => {
    const rebuilt = await fill(savesIn(), season);
    const expected = [await readLadder(rebuilt), await readRatingHistory(rebuilt)];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(season.length), { maxLength: 12, size: "max" }), async (cuts) => {
        const saves = savesIn();
        let from = 0;
        let seen = [];
        for (const to of [...cuts.sort((a, b) => a - b), season.length]) {
          await fill(saves, season.slice(from, to));
          seen = [await readLadder(saves), await readRatingHistory(saves)];
          from = to;
        }
        expect(seen).toEqual(expected);
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    ["has fewer events", () => season.slice(0, 100)],
    ["has other events in the same places", () => season.map((event) => ({ ...event, id: randomUUID() }))],
    ["has the same events in other places", () => [{ ...season[0], stream: "turnlog-other" }, ...season]],
  ])("is rebuilt in a store that %s", async (_, events) => {
    const first = await fill(savesIn(), season);
    await readLadder(first);
    const second = await fill(savesIn(), events());
    await writeSealed(second.store, "ladder-table", await readSealed(first.store, "ladder-table"));
    expect(await eventsReadBy(readLadder, second)).toBe(events().length);
  });

  test("is rebuilt when it is damaged, or a game's state has changed shape", async () => {
    const saves = await fill(savesIn(), season);
    await readLadder(saves);
    await saves.store.writeCache("ladder-table", (await saves.store.readCache("ladder-table")).slice(0, -1));
    expect(await eventsReadBy(readLadder, saves)).toBe(season.length);
    const updated = games.map((game) => ({ ...game, stateVersion: game.stateVersion + 1 }));
    expect(await eventsReadBy(readLadder, new Saves(saves.store, updated))).toBe(season.length);
  });
});

describe("a save that cannot be read", () => {
  const streamOfAsh = () => streamOfSave(season.find(({ data }) => data.name === "ash").data.id);
  const changed = (revision, change) =>
    season.map((event) =>
      event.stream === streamOfAsh() && event.revision === revision ? { ...event, ...change(event) } : event,
    );

  test.each([
    ["newer rules", ({ data }) => ({ data: { ...data, rules: 99 } }), /version 99 .* newer/],
    ["an unknown game", ({ data }) => ({ data: { ...data, game: "chess" } }), /no game called "chess"/],
    ["lost content", ({ data }) => ({ data: { ...data, content: "0".repeat(64) } }), /missing or damaged/],
    ["no start", () => ({ data: null }), /names no game/],
  ])("is left out for %s, and the others stay", async (_, change, reason) => {
    const ladder = await readLadder(await fill(savesIn(), changed(0, change)));
    expect(ladder.leftOut).toEqual([{ save: "ash", from: 0, reason: expect.stringMatching(reason) }]);
    expect(playerOf(ladder, "guest").games).toBeGreaterThan(0);
  });

  test("keeps the battles before the damage, and is mentioned until it is removed", async () => {
    const saves = await fill(
      savesIn(),
      changed(60, () => ({ type: "Teleported" })),
    );
    const ladder = await readLadder(saves);
    const before = endingsIn(season).filter(
      ({ stream, revision }) => stream === streamOfAsh() && revision < 60,
    );
    expect(ladder.leftOut).toEqual([{ save: "ash", from: 60, reason: expect.stringMatching(/Teleported/) }]);
    // The duel is a log of its own, so it still counts.
    expect(playerOf(ladder, "ash").games).toBe(before.length + 1);
    expect(await readLadder(saves)).toEqual(ladder);
    await saves.catalogue.remove("ash");
    expect((await readLadder(saves)).leftOut).toEqual([]);
  });

  test("comes back in its place once it is repaired", async () => {
    const damaged = await fill(
      savesIn(),
      changed(60, () => ({ type: "Teleported" })),
    );
    await readLadder(damaged);
    const repaired = await fill(savesIn(), season);
    const expected = await readLadder(repaired);
    await writeSealed(repaired.store, "ladder-table", await readSealed(damaged.store, "ladder-table"));
    expect(await readLadder(repaired)).toEqual(expected);
  });

  test("is not confused with a store that fails", async () => {
    const { store } = await fill(savesIn(), season);
    const read = () => {
      throw new StoreError("The connection was lost.");
    };
    await expect(readLadder(savesIn({ ...store, read }))).rejects.toThrow("The connection was lost.");
  });
});
