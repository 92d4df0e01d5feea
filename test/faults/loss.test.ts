/** A store that is deleted or restored under somebody who is playing. */
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { Visitor } from "../../apps/server/test/visitor.ts";
import { streamOfSave } from "../../packages/saves/src/index.ts";
import { esdbServer } from "../../packages/store/test/esdb-server.ts";
import { POSTGRES, sql } from "../../packages/store/test/stores.ts";
import { userOf, verifiedSave, withSaves } from "./evidence.ts";

async function atTheMenu(user) {
  const game = user.start("play --save a --seed 1");
  game.type("Ash", "Charmander", "");
  await game.sees(/Train.*\n> /s);
  return game;
}

/** Returns the complaint. */
async function expectStopsAt(answer, game) {
  game.type(answer);
  const { status, stdout, stderr } = await game.finished;
  expect([status, stdout]).toEqual([1, expect.not.stringMatching(/Random Person|Saved\.|Caught up/)]);
  return stderr;
}

async function expectRescued(complaint, address) {
  const [command, name] = /replay import \S+ --save (\S+)/.exec(complaint);
  expect((await userOf(address).run(command)).status).toBe(0);
  expect((await verifiedSave(address, name)).turns).toBe(3);
}

test.each(["train", "exit"])("a deleted file stops play at %s, and every save is rescued", async (answer) => {
  const user = new User();
  await user.run("play --save older --auto 4");
  const game = await atTheMenu(user);
  for (const file of readdirSync(user.folder)) rmSync(join(user.folder, file));
  const [, rescued] = /rescued to (\S+\.db)/.exec(await expectStopsAt(answer, game));
  expect([(await verifiedSave(rescued, "a")).turns, (await verifiedSave(rescued, "older")).turns]).toEqual([
    3, 4,
  ]);
});

test("a new store in the place of a deleted one shares nothing with it", async () => {
  const user = new User();
  const game = await atTheMenu(user);
  rmSync(user.store);
  const newer = await atTheMenu(user);
  const [, rescued] = /rescued to (\S+\.db)/.exec(await expectStopsAt("train", game));
  newer.child.stdin.end("train\n");
  expect((await newer.finished).status).toBe(0);
  expect([(await verifiedSave(rescued, "a")).turns, (await verifiedSave(user.store, "a")).turns]).toEqual([
    3, 4,
  ]);
});

test("a backup that is copied over the file stops play, is left as it is, and the game is rescued", async () => {
  const user = new User();
  await user.run("play --save older --auto 4");
  const backup = join(user.folder, "backup.db");
  copyFileSync(user.store, backup);
  const game = await atTheMenu(user);
  copyFileSync(backup, user.store);
  const complaint = await expectStopsAt("train", game);
  expect(readFileSync(user.store).equals(readFileSync(backup))).toBe(true);
  expect(statSync(/rescued to (\S+\.jsonl)/.exec(complaint)[1]).mode & 0o777).toBe(0o600);
  await expectRescued(complaint, user.store);
});

test("a copy of a running site has its newest account, and one copied back over it stops the site", async () => {
  const user = new User();
  const site = user.start("serve --port 0");
  const [url] = await site.sees(/http:\/\/[\d.:]+/);
  const signUp = (name) =>
    new Visitor(url).post("/accounts", { name, password: "a long password" }).then(
      ({ status }) => status === 201,
      () => false,
    );
  const backup = join(user.folder, "backup.db");
  expect(await signUp("Alder")).toBe(true);
  copyFileSync(user.store, backup);
  expect(await signUp("Birch")).toBe(true);
  copyFileSync(backup, user.store);
  expect(await signUp("Cedar")).toBe(false);
  expect(await site.finished).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("was overwritten"),
  });
  expect(readFileSync(user.store).equals(readFileSync(backup))).toBe(true);
  const { accounts } = JSON.parse((await user.run("accounts list --json")).stdout);
  expect(accounts).toMatchObject([{ name: "Alder" }]);
});

describe.skipIf(POSTGRES.missing)(POSTGRES.name, () => {
  test("restored, and played to the same revision by another, takes no move from the first terminal", async () => {
    const address = await POSTGRES.create();
    const game = await atTheMenu(userOf(address));
    await sql(address, "DELETE FROM turnlog_events WHERE stream LIKE 'turnlog-save-%' AND revision > 1");
    await userOf(address).run("play --save a", "Squirtle\n\n");
    const complaint = await expectStopsAt("train", game);
    expect(complaint).toContain("restored to an earlier point");
    expect((await verifiedSave(address, "a")).turns).toBe(3);
    await expectRescued(complaint, address);
  });

  test("without its tables, stops play and rescues the game", async () => {
    const address = await POSTGRES.create();
    const game = await atTheMenu(userOf(address));
    await sql(address, "DROP TABLE turnlog_events, turnlog_caches, turnlog_schema");
    await expectRescued(await expectStopsAt("exit", game), address);
  });
});

test("a save that is hard-deleted on EventStoreDB is rescued, and spoils no other command", async () => {
  const { address, log } = await esdbServer();
  const user = userOf(address);
  await user.run("play --save kept --seed 1 --auto 30");
  const game = await atTheMenu(user);
  log.hardDelete(streamOfSave((await withSaves(address, ({ catalogue }) => catalogue.get("a"))).id));
  await expectRescued(await expectStopsAt("train", game), address);

  const outputOf = async (args) => {
    const { status, stdout, stderr } = await user.run(args);
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  };
  const listing = JSON.parse(await outputOf("saves --json")).find(({ name }) => name === "a");
  expect(listing).toMatchObject({ status: "unreadable", summary: expect.stringContaining("deleted") });
  log.addForeign("orders-1", 1000);
  expect(await outputOf("ladder")).toContain("kept");
  log.served = [];
  expect(await outputOf("ladder")).toContain("kept");
  expect(log.served.filter((stream) => stream === "orders-1").length).toBeLessThan(3);
  await outputOf("saves copy --to copy.db");
  expect((await verifiedSave(join(user.folder, "copy.db"), "kept")).turns).toBe(30);
});
