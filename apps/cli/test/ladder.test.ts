import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { streamOfSave } from "@turnlog/saves";
import { botSave, collect, letBotPlay, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { inStore } from "./in-store.ts";

function runSql(user, sql, ...parameters) {
  const database = new DatabaseSync(user.store);
  database.prepare(sql).run(...parameters);
  database.close();
}

/** Elo from its definition, over the raw events, with none of the product's code. */
function calculate(events, duellists) {
  const players = new Map();
  const lineups = new Map();
  const player = (key, name, kind) => {
    if (!players.has(key))
      players.set(key, { name, kind, rating: 1000, games: 0, wins: 0, draws: 0, losses: 0 });
    return players.get(key);
  };
  for (const { stream, type, data } of events) {
    if (type === "BattleStarted") lineups.set(stream, data);
    if (type !== "BattleEnded" || !lineups.get(stream)?.player?.species) continue;
    const { kind, player: own, opponent } = lineups.get(stream);
    const first = player(kind === "duel" ? duellists[0] : stream, own.trainer, "trainer");
    const second = {
      duel: () => player(duellists[1], opponent.trainer, "trainer"),
      leader: () => player(opponent.trainer, opponent.trainer, "leader"),
      training: () => player(opponent.species, opponent.name, "wild"),
    }[kind]();
    const score = { player: 1, opponent: 0, null: 0.5 }[data.winner];
    const surprise = score - 1 / (1 + 10 ** ((second.rating - first.rating) / 400));
    for (const [each, sign, points] of [
      [first, 1, score],
      [second, -1, 1 - score],
    ]) {
      each.rating += sign * surprise * (each.games < 30 ? 25 : 15);
      each.games++;
      each[["losses", "draws", "wins"][points * 2]]++;
    }
  }
  return [...players.values()].sort((a, b) => b.rating - a.rating);
}

test("the ladder of several saves and a duel agrees with a direct calculation", async () => {
  const user = new User();
  const sessions = await inStore(user, async (saves) => {
    const started = [];
    for (const name of ["ash", "misty", "gary"]) started.push(await botSave(saves, { name, prompts: 60 }));
    await botSave(saves, { name: "gawain", game: "knight", prompts: 40 });
    for (const session of started) await letBotPlay(session, 150);
    return started;
  });
  await user.run("ladder");
  await user.run("duel misty ash --auto --seed 1");
  await user.run("play --save ash --auto 40");

  const { status, stdout, stderr } = await user.run("ladder --json");
  const events = await inStore(user, ({ store }) => collect(store.readAll()));
  const expected = calculate(
    events,
    [sessions[1], sessions[0]].map(({ save }) => streamOfSave(save.id)),
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(new Set(expected.map(({ kind }) => kind))).toEqual(new Set(["trainer", "leader", "wild"]));
  const { players } = JSON.parse(stdout);
  expect(players).toMatchObject(
    expected.map((each, index) => ({
      ...each,
      rank: index + 1,
      rating: expect.closeTo(each.rating, 8),
      status: each.games < 30 ? "starter" : "established",
    })),
  );
  expect(new Set(players.map((each) => each.status)).size).toBe(2);

  await user.run("saves copy --to copy.db");
  expect((await user.run("ladder --json --store copy.db")).stdout).toBe(stdout);
  runSql(user, "DELETE FROM caches");
  expect((await user.run("ladder --json")).stdout).toBe(stdout);
});

test("the table tells trainers of one name apart, and lines up in any script", async () => {
  const user = new User();
  await user.run("play --save red --seed 1", "サトシ\nbulbasaur\n\n");
  await user.run("play --save blue --seed 1", "サトシ\nsquirtle\n\n");
  await user.run("duel red blue --auto --seed 1");
  expect((await user.run("ladder")).stdout.split("\n")).toEqual([
    "Rank  Player         Kind     Rating  Games  Wins  Draws  Losses  Status",
    "   1  サトシ (red)   trainer    1013      1     1      0       0  starter",
    "   2  サトシ (blue)  trainer     988      1     0      0       1  starter",
    "",
  ]);
});

test("an empty ladder says how to get on it, and creates nothing", async () => {
  const user = new User();
  expect(await user.run("ladder")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Nobody is on the ladder.*turnlog play.*turnlog duel/s),
  });
  expect(JSON.parse((await user.run("ladder --json")).stdout)).toEqual({ players: [] });
  expect(readdirSync(user.folder)).toEqual([]);
});

test("a read-only store shows its ladder and stays as it is", async () => {
  const user = new User();
  await user.run("play --save ash --seed 1 --auto 30");
  chmodSync(user.store, 0o444);
  const onDisk = () => [readdirSync(user.folder), readFileSync(user.store, "hex")];
  const before = onDisk();
  expect(await user.run("ladder")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("(ash)"),
    stderr: "",
  });
  expect(onDisk()).toEqual(before);
});

test.each([
  ["an event that is not the game's", "type = 'Teleported'"],
  ["a row that is not JSON", "data = '{'"],
])("%s leaves out one save, and the ladder says which", async (_, damage) => {
  const user = new User();
  const { save } = await inStore(user, async (saves) => {
    await botSave(saves, { name: "ash", prompts: 30 });
    const broken = await botSave(saves, { name: "misty", prompts: 30 });
    await botSave(saves, { name: "gary", prompts: 30 });
    return broken;
  });
  runSql(user, `UPDATE events SET ${damage} WHERE stream = ? AND revision = 4`, streamOfSave(save.id));
  const first = await user.run("ladder --json");
  expect(first).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/leaves out "misty" from revision 4 on/),
  });
  expect(
    JSON.parse(first.stdout)
      .players.flatMap((each) => each.save ?? [])
      .sort(),
  ).toEqual(["ash", "gary"]);
  expect(await user.run("ladder --json")).toEqual(first);
});
