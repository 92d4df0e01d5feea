import { randomUUID } from "node:crypto";
import { pinContent } from "@turnlog/core";
import { games } from "@turnlog/games";
import { CATALOGUE_STREAM, readSealed, Saves, streamOfSave, writeSealed } from "@turnlog/saves";
import { expectLength, memoryStore, StoreError } from "@turnlog/store";
import { botSave, collect, letBotPlay, packsOf } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLadder, readRatingHistory } from "./index.ts";

const newSaves = () => new Saves(memoryStore());
const eventsOf = (saves) => collect(saves.store.readAll());
const endingsIn = (events) => events.filter(({ type }) => type === "BattleEnded");
const battlesOn = ({ players }) => players.reduce((sum, { games }) => sum + games, 0) / 2;
const playerOf = ({ players }, save) => players.find((each) => each.save === save);

/** Appends events from another store, in their order and under their ids. */
async function fill(saves, events) {
  for (const event of events) await saves.store.append(event.stream, expectLength(event.revision), [event]);
  return saves;
}

async function startDuel(saves, name, first, second) {
  const { game } = first.head;
  const duellist = ({ save, head }) => ({ name: save.name, state: head.state, content: head.pinned.content });
  const { content, opening } = game.duels.arrange(duellist(first), duellist(second));
  const duellists = { player: first.save.id, opponent: second.save.id };
  return (await saves.start({ name, game, pinned: pinContent(content), opening, duellists, seed: name }))
    .session;
}

function withoutBattleIds(log) {
  async function* pages() {
    for await (const page of log.pages) {
      yield page.map((event) => ({ ...event, metadata: { ...event.metadata, battleId: undefined } }));
    }
  }
  return { ...log, pages: pages() };
}

/** A store in which a little of everything has happened. */
const season = await playSeason();

async function playSeason() {
  const saves = newSaves();
  const ash = await botSave(saves, { name: "ash", prompts: 30 });
  const misty = await botSave(saves, { name: "misty", prompts: 30 });
  const duel = await startDuel(saves, "final", ash, misty);
  await letBotPlay(ash, 10);
  await letBotPlay(duel, 100);
  const { session: fork } = await saves.fork(() => saves.log(ash.save), { name: "fork", at: 40, seed: "x" });
  await letBotPlay(fork, 20);
  const { content } = fork.head.pinned;
  const renamed = {
    ...content,
    species: content.species.map((each) => ({ ...each, name: `Big ${each.name}` })),
  };
  while ((await fork.adopt(pinContent(renamed), [])) === "later") await letBotPlay(fork, 1);
  await letBotPlay(fork, 20);
  const elsewhere = newSaves();
  const guest = await botSave(elsewhere, { name: "guest", prompts: 30 });
  await saves.import(async () => withoutBattleIds(await elsewhere.log(guest.save)));
  await saves.catalogue.remove("misty");
  await letBotPlay(ash, 10);
  return eventsOf(saves);
}

describe("who is rated", () => {
  test("saves whose trainers share a name are two players, and share their opponents", async () => {
    const saves = newSaves();
    await botSave(saves, { name: "one", seed: "twin", prompts: 40 });
    const alone = await readLadder(saves);
    await botSave(saves, { name: "two", seed: "twin", prompts: 40 });
    const both = await readLadder(saves);
    const { name, games: played } = playerOf(alone, "one");
    expect(playerOf(both, "one")).toMatchObject({ name, games: played });
    expect(playerOf(both, "two")).toMatchObject({ name, games: played });
    expect(both.players).toHaveLength(alone.players.length + 1);
  });

  test("a duel counts for the two saves, once it is finished", async () => {
    const saves = newSaves();
    const ash = await botSave(saves, { name: "ash", prompts: 3 });
    const duel = await startDuel(saves, "final", ash, await botSave(saves, { name: "misty", prompts: 3 }));
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
    await letBotPlay(duel, 100);
    const [winner, loser] = duel.head.state.battle.outcome === "player" ? ["ash", "misty"] : ["misty", "ash"];
    expect((await readLadder(saves)).players).toMatchObject([
      { rank: 1, save: winner, rating: 1012.5, games: 1, wins: 1, losses: 0, status: "starter" },
      { rank: 2, save: loser, rating: 987.5, games: 1, wins: 0, losses: 1, status: "starter" },
    ]);
  });

  test("a draw between equals moves nobody, and they share a rank", async () => {
    const saves = newSaves();
    const harmless = packsOf(
      "pokemon",
      "game: pokemon\nspecies: {squirtle: {types: [ghost], moves: [tackle]}}",
    );
    const sessions = [];
    for (const name of ["ash", "misty"]) {
      const { session } = await saves.start({ name, ...harmless, opening: { type: "name-trainer", name } });
      await session.play({ type: "choose-starter", species: "squirtle" });
      sessions.push(session);
    }
    await startDuel(saves, "final", ...sessions);
    const drawn = { rank: 1, rating: 1000, games: 1, draws: 1, history: [{ result: "draw" }] };
    expect((await readRatingHistory(saves)).players).toMatchObject([drawn, drawn]);
  });

  test("the seats of a forked duel are players of their own", async () => {
    const saves = newSaves();
    const ash = await botSave(saves, { name: "ash", prompts: 3 });
    const duel = await startDuel(saves, "final", ash, await botSave(saves, { name: "misty", prompts: 3 }));
    const { session } = await saves.fork(() => saves.log(duel.save), { name: "rematch", at: 2 });
    await letBotPlay(session, 100);
    expect((await readLadder(saves)).players).toMatchObject([
      { kind: "trainer", save: "rematch", wins: 1, games: 1 },
      { kind: "trainer", save: "rematch", losses: 1, games: 1 },
    ]);
  });

  test("a removed save keeps its rating, and a new save of its name does not inherit it", async () => {
    const saves = newSaves();
    await botSave(saves, { name: "ash", prompts: 30 });
    const before = playerOf(await readLadder(saves), "ash");
    await saves.catalogue.remove("ash");
    await botSave(saves, { name: "ash", prompts: 3 });
    const after = await readLadder(saves);
    expect(after.players).toContainEqual({ ...before, save: null });
    expect(playerOf(after, "ash")).toBeUndefined();
  });

  test("a trial is not", async () => {
    const saves = newSaves();
    const packs = packsOf("pokemon");
    const opening = packs.game.trials.opening({ starter: "onix" });
    await letBotPlay((await saves.start({ name: "trial", ...packs, opening })).session, 40);
    expect(endingsIn(await eventsOf(saves))).not.toEqual([]);
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
  });

  test("nor is a game without ratings", async () => {
    const unrated = games.map((game) => ({ ...game, ratings: undefined }));
    const saves = await fill(newSaves(), season);
    expect(await readLadder(saves, { games: unrated })).toEqual({ players: [], leftOut: [] });
  });
});

describe("each battle counts once", () => {
  test("however often it is imported or forked, and a fork starts at the default rating", async () => {
    const saves = newSaves();
    const { save, head } = await botSave(saves, { name: "ash", prompts: 40 });
    const before = await readLadder(saves);
    await saves.import(() => saves.log(save), "copy");
    const { session } = await saves.fork(() => saves.log(save), { name: "fork", at: head.revision });
    expect(await readLadder(saves)).toEqual(before);

    while (battlesOn(await readLadder(saves)) === battlesOn(before)) await letBotPlay(session, 1);
    const { rating, wins, history } = playerOf(await readRatingHistory(saves), "fork");
    const opponent = before.players.find(({ id }) => id === history[0].opponent.id)?.rating ?? 1000;
    expect(rating).toBeCloseTo(1000 + 25 * (wins - 1 / (1 + 10 ** ((opponent - 1000) / 400))), 9);
  });

  test("in a log without battle ids too", async () => {
    const elsewhere = newSaves();
    const { save, head } = await botSave(elsewhere, { name: "ash", prompts: 40 });
    const open = async () => withoutBattleIds(await elsewhere.log(save));
    const saves = newSaves();
    await saves.import(open);
    await saves.import(open, "copy");
    await saves.fork(open, { name: "fork", at: head.revision, seed: "other" });
    expect(battlesOn(await readLadder(saves))).toBe(endingsIn(await eventsOf(elsewhere)).length);
  });

  test("and only once its stream has a name, so a crashed import takes nothing from the next", async () => {
    const elsewhere = newSaves();
    const { save } = await botSave(elsewhere, { name: "ash", prompts: 40 });
    const unnamed = (await eventsOf(elsewhere)).filter(({ stream }) => stream !== CATALOGUE_STREAM);
    const saves = await fill(newSaves(), unnamed);
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
    await saves.import(() => elsewhere.log(save), "again");
    expect(playerOf(await readLadder(saves), "again").games).toBe(endingsIn(unnamed).length);
  });
});

describe("the checkpoint", () => {
  async function eventsReadBy(look, saves, options = {}) {
    let read = 0;
    const store = { ...saves.store, readAll: (after) => counted(saves.store.readAll(after)) };
    async function* counted(pages) {
      for await (const page of pages) {
        read += page.length;
        yield page;
      }
    }
    await look(new Saves(store), options);
    return read;
  }

  test.each(Object.entries({ readLadder, readRatingHistory }))(
    "lets %s read only new events",
    async (_, look) => {
      const saves = await fill(newSaves(), season.slice(0, -7));
      expect(await eventsReadBy(look, saves)).toBe(season.length - 7);
      expect(await eventsReadBy(look, saves)).toBe(0);
      expect(await eventsReadBy(look, await fill(saves, season.slice(-7)))).toBe(7);
    },
  );

  test("gives what a rebuild gives, wherever the looks fell", async () => {
    const rebuilt = await fill(newSaves(), season);
    const expected = [await readLadder(rebuilt), await readRatingHistory(rebuilt)];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(season.length), { maxLength: 12, size: "max" }), async (cuts) => {
        const saves = newSaves();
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
    const first = await fill(newSaves(), season);
    await readLadder(first);
    const second = await fill(newSaves(), events());
    await writeSealed(second.store, "ladder-table", await readSealed(first.store, "ladder-table"));
    expect(await eventsReadBy(readLadder, second)).toBe(events().length);
  });

  test("is rebuilt when it is damaged, or a game's state has changed shape", async () => {
    const saves = await fill(newSaves(), season);
    await readLadder(saves);
    await saves.store.writeCache("ladder-table", (await saves.store.readCache("ladder-table")).slice(0, -1));
    expect(await eventsReadBy(readLadder, saves)).toBe(season.length);
    const updated = games.map((game) => ({ ...game, stateVersion: game.stateVersion + 1 }));
    expect(await eventsReadBy(readLadder, saves, { games: updated })).toBe(season.length);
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
    const ladder = await readLadder(await fill(newSaves(), changed(0, change)));
    expect(ladder.leftOut).toEqual([{ save: "ash", from: 0, reason: expect.stringMatching(reason) }]);
    expect(playerOf(ladder, "guest").games).toBeGreaterThan(0);
  });

  test("keeps the battles before the damage, and is mentioned until it is removed", async () => {
    const saves = await fill(
      newSaves(),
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
      newSaves(),
      changed(60, () => ({ type: "Teleported" })),
    );
    await readLadder(damaged);
    const repaired = await fill(newSaves(), season);
    const expected = await readLadder(repaired);
    await writeSealed(repaired.store, "ladder-table", await readSealed(damaged.store, "ladder-table"));
    expect(await readLadder(repaired)).toEqual(expected);
  });

  test("is not confused with a store that fails", async () => {
    const { store } = await fill(newSaves(), season);
    const read = () => {
      throw new StoreError("The connection was lost.");
    };
    await expect(readLadder(new Saves({ ...store, read }))).rejects.toThrow("The connection was lost.");
  });
});

describe("the history", () => {
  test("leads each player to their rating, and points at each battle in its save", async () => {
    const saves = await fill(newSaves(), season);
    const { players } = await readRatingHistory(saves);
    expect(players.map(({ history: _, ...player }) => player)).toEqual((await readLadder(saves)).players);
    for (const { id, rating, games: played, wins, history } of players) {
      expect([history.length, history.at(-1).rating]).toEqual([played, rating]);
      expect(history.filter(({ result }) => result === "won")).toHaveLength(wins);
      for (const { order, opponent, save, battle, from, revision, at } of history) {
        const theirs = players.find((each) => each.id === opponent.id).history;
        expect(theirs.find((point) => point.order === order).opponent.id).toBe(id);
        if (save === null) continue;
        const stream = streamOfSave((await saves.catalogue.get(save)).id);
        const events = season.filter((event) => event.stream === stream);
        expect(events[from].type).toBe("BattleStarted");
        expect(endingsIn(events)[battle - 1]).toMatchObject({ revision, metadata: { at } });
      }
    }
    const linked = new Set(players.flatMap(({ history }) => history.map(({ save }) => save)));
    expect(linked).toEqual(new Set(["ash", "final", "fork", "guest", null]));
  });
});
