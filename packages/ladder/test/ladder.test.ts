import { games } from "@turnlog/games";
import { CATALOGUE_STREAM, Saves, streamOfSave } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";
import { botSave, letBotPlay, packsOf, savesIn } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { readLadder, readRatingHistory } from "../src/index.ts";
import {
  battlesOn,
  endingsIn,
  eventsOf,
  fill,
  playerOf,
  season,
  startDuel,
  withBattleIds,
  withoutBattleIds,
} from "./season.ts";

describe("who is rated", () => {
  test("saves whose trainers share a name are two players, and share their opponents", async () => {
    const saves = savesIn();
    for (const name of ["one", "two"]) {
      const opening = { type: "name-trainer", name: "Ash" };
      await letBotPlay((await saves.start({ name, seed: name, ...packsOf("pokemon"), opening })).session, 80);
    }
    const { players } = await readRatingHistory(saves);
    expect(players.filter(({ kind }) => kind === "trainer")).toMatchObject([
      { name: "Ash" },
      { name: "Ash" },
    ]);
    expect(players.some(({ history }) => new Set(history.map(({ save }) => save)).size === 2)).toBe(true);
  });

  test("a duel counts for the two saves, once it is finished", async () => {
    const saves = savesIn();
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
    const saves = savesIn();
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

  test("a duel of invented creatures is not, nor is its import or its fork", async () => {
    const saves = savesIn();
    const { data } = season.find(({ type }) => type === "BattleStarted");
    const giant = { ...data.player, level: 100, stats: { ...data.player.stats, hp: 9999 } };
    const { session } = await saves.start({ name: "invented", ...packsOf("pokemon") });
    await session.play({ type: "start-duel", player: giant, opponent: data.opponent, rated: true });
    await letBotPlay(session, 100);
    const open = () => saves.log(session.save);
    await saves.import(open, "copy");
    await letBotPlay((await saves.fork(open, { name: "fork", at: 2, seed: "other" })).session, 100);
    expect(endingsIn(await eventsOf(saves))).toHaveLength(3);
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
  });

  test("a removed save keeps its rating, and a new save of its name does not inherit it", async () => {
    const saves = savesIn();
    await botSave(saves, { name: "ash", prompts: 30 });
    const before = playerOf(await readLadder(saves), "ash");
    await saves.catalogue.remove("ash");
    await botSave(saves, { name: "ash", prompts: 3 });
    const after = await readLadder(saves);
    expect(after.players).toContainEqual({ ...before, save: null });
    expect(playerOf(after, "ash")).toBeUndefined();
  });

  test("a trial is not", async () => {
    const saves = savesIn();
    const packs = packsOf("pokemon");
    const opening = packs.game.trials.opening({ starter: "onix" });
    await letBotPlay((await saves.start({ name: "trial", ...packs, opening })).session, 40);
    expect(endingsIn(await eventsOf(saves))).not.toEqual([]);
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
  });

  test("nor is a game without ratings", async () => {
    const unrated = games.map((game) => ({ ...game, ratings: undefined }));
    const saves = await fill(savesIn(), season);
    expect(await readLadder(new Saves(saves.store, unrated))).toEqual({ players: [], leftOut: [] });
  });

  test("a save's own rules say whether it is, and not the newest", async () => {
    const { game } = packsOf("pokemon");
    const newer = { ...game, rules: game.rules + 1 };
    const ladderBy = async (...list) => readLadder(await fill(new Saves(memoryStore(), list), season));
    const expected = await ladderBy(game);
    expect(battlesOn(expected)).toBeGreaterThan(0);
    expect(await ladderBy(game, { ...newer, ratings: undefined })).toEqual(expected);
    expect(await ladderBy({ ...game, ratings: undefined }, newer)).toEqual({ players: [], leftOut: [] });
  });
});

describe("each battle counts once", () => {
  test("however often it is imported or forked, and a fork starts at the default rating", async () => {
    const saves = savesIn();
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

  test.each([
    ["none", () => undefined],
    ["one id for all", () => "used"],
    ["new ids", ({ revision }) => `new ${revision}`],
  ])("when a log's battles are given %s, in its own store and in another", async (_, idOf) => {
    const [home, away] = [savesIn(), savesIn()];
    const { save } = await botSave(home, { name: "ash", prompts: 80 });
    const before = await readLadder(home);
    const open = async () => withBattleIds(await home.log(save), idOf);
    await home.import(open, "copy");
    expect(await readLadder(home)).toEqual(before);
    await away.import(open);
    const { id, ...record } = playerOf(before, "ash");
    expect(record.losses).toBeGreaterThan(0);
    expect(playerOf(await readLadder(away), "ash")).toMatchObject(record);
  });

  test("when a game or a duel is played again with the same seed and answers", async () => {
    const saves = savesIn();
    const ash = await botSave(saves, { name: "ash", prompts: 30 });
    const misty = await botSave(saves, { name: "misty", prompts: 3 });
    const duel = async (name, seed) => letBotPlay(await startDuel(saves, name, ash, misty, seed), 100);
    await duel("first", "1");
    const before = await readLadder(saves);
    await duel("again", "1");
    await botSave(saves, { name: "twin", seed: "ash", prompts: 30 });
    expect(await readLadder(saves)).toEqual(before);
    await duel("other", "2");
    expect(battlesOn(await readLadder(saves))).toBe(battlesOn(before) + 1);
  });

  test("and two that went differently are two, even if they end alike", async () => {
    const saves = savesIn();
    const twins = "moves: {a: {type: normal, power: 1}, b: {type: normal, power: 1}}";
    const packs = packsOf("pokemon", `${twins}\nspecies: {squirtle: {moves: [a, b]}}`);
    for (const first of ["a", "b"]) {
      const opening = { type: "name-trainer", name: "Ash" };
      const { session } = await saves.start({ name: first, seed: "1", ...packs, opening });
      await session.play({ type: "choose-starter", species: "squirtle" });
      await session.play({ type: "name-creature", name: "" });
      await session.play({ type: "train" });
      await session.play({ type: "fight" });
      await session.play({ type: "use-move", move: first });
      while (session.head.state.phase === "battling") await session.play({ type: "use-move", move: "a" });
    }
    const [one, other] = endingsIn(await eventsOf(saves));
    expect(other.revision).toBe(one.revision);
    expect(battlesOn(await readLadder(saves))).toBe(2);
  });

  test("in a log without battle ids too", async () => {
    const elsewhere = savesIn();
    const { save, head } = await botSave(elsewhere, { name: "ash", prompts: 40 });
    const open = async () => withoutBattleIds(await elsewhere.log(save));
    const saves = savesIn();
    await saves.import(open);
    await saves.import(open, "copy");
    await saves.fork(open, { name: "fork", at: head.revision, seed: "other" });
    expect(battlesOn(await readLadder(saves))).toBe(endingsIn(await eventsOf(elsewhere)).length);
  });

  test("and only once its stream has a name, so a crashed import takes nothing from the next", async () => {
    const elsewhere = savesIn();
    const { save } = await botSave(elsewhere, { name: "ash", prompts: 40 });
    const unnamed = (await eventsOf(elsewhere)).filter(({ stream }) => stream !== CATALOGUE_STREAM);
    const saves = await fill(savesIn(), unnamed);
    expect(await readLadder(saves)).toEqual({ players: [], leftOut: [] });
    await saves.import(() => elsewhere.log(save), "again");
    expect(playerOf(await readLadder(saves), "again").games).toBe(endingsIn(unnamed).length);
  });
});

describe("the history", () => {
  test("leads each player to their rating, and points at each battle in its save", async () => {
    const saves = await fill(savesIn(), season);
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
