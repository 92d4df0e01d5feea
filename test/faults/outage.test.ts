import { setTimeout as sleep } from "node:timers/promises";
import { collect } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { event, idsOf } from "../../packages/store/test/events.ts";
import { closedPort, FaultyProxy } from "../../packages/store/test/proxy.ts";
import { ESDB, opened, POSTGRES, sql } from "../../packages/store/test/stores.ts";
import { attacksIn, expectUnbrokenRun, userOf, verifiedSave } from "./evidence.ts";

const PROMPT = /^> /m;
const BOUND_MILLISECONDS = 15_000;
const TURNS_TO_THE_MENU = 3;

/** A player at the menu, whose server is behind a proxy. */
async function atTheMenu(kind) {
  const address = await kind.create();
  const proxy = await FaultyProxy.before(address);
  const game = userOf(proxy.address).start("play --save a --seed 1");
  game.type("Ash", "Charmander", "");
  await game.sees(/Train.*\n> /s);
  const turnsPlayed = async () => (await verifiedSave(address, "a")).turns - TURNS_TO_THE_MENU;
  return { address, proxy, game, turnsPlayed };
}

async function commitUnheard({ proxy, game, turnsPlayed }) {
  proxy.loseReplyTo("command");
  game.type("train");
  while ((await turnsPlayed()) === 0) await sleep(20);
  expect(game.stdout).not.toContain("challenges Random Person");
}

async function expectGoesOn({ game, turnsPlayed }) {
  await game.sees(/challenges Random Person/);
  await game.sees(PROMPT);
  game.child.stdin.end();
  expect(await game.finished).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.not.stringContaining("moved on"),
  });
  expect(await turnsPlayed()).toBe(1);
}

/** Expects the process to end by itself in time, with nothing shown. Returns the complaint. */
async function expectStops({ game }) {
  const began = performance.now();
  const { status, stdout, stderr } = await game.finished;
  expect(performance.now() - began).toBeLessThan(BOUND_MILLISECONDS);
  expect([status, stdout.includes("challenges Random Person")]).toEqual([1, false]);
  expect(stderr).toMatch(/^The store \S+ cannot be reached \(.+\)\./);
  return stderr;
}

const OUTAGES = {
  async "restarted, play goes on"(table) {
    table.proxy.stop();
    table.game.type("train");
    await sleep(1500);
    await table.proxy.start();
    await expectGoesOn(table);
  },
  async "behind a connection that went silent, play goes on"(table) {
    table.proxy.forgetConnections();
    table.game.type("train");
    await expectGoesOn(table);
  },
  async "its reply lost, play goes on and the turn is played once"(table) {
    await commitUnheard(table);
    table.proxy.stop();
    await table.proxy.start();
    await expectGoesOn(table);
  },
  async "stopped, play stops"(table) {
    table.proxy.stop();
    table.game.type("train");
    await expectStops(table);
    expect(await table.turnsPlayed()).toBe(0);
  },
  async "stalled, play stops and says that the turn is in doubt"(table) {
    table.proxy.stall();
    table.game.type("train");
    expect(await expectStops(table)).toContain("may or may not have been saved");
    expect(await table.turnsPlayed()).toBe(0);
  },
  async "gone between the commit and its reply, play stops and says that the turn is in doubt"(table) {
    await commitUnheard(table);
    table.proxy.stop();
    expect(await expectStops(table)).toContain("may or may not have been saved");
    expect(await table.turnsPlayed()).toBe(1);
  },
  async "silent from the start, a command stops, with TLS or without"({ proxy }) {
    proxy.stall();
    const stores = new Set([proxy.address, proxy.address.replace("tls=false", "tls=true")]);
    for (const { status, stderr } of await Promise.all(
      [...stores].map((store) => userOf(store).run("saves")),
    )) {
      expect([status, stderr]).toEqual([1, expect.stringContaining("(it does not answer)")]);
    }
  },
};

async function expectStopsWhileLocked({ address, game, turnsPlayed }) {
  const holding = sql(address, "LOCK turnlog_events IN EXCLUSIVE MODE; SELECT pg_sleep(600)");
  // Dropping the test's database ends it.
  holding.catch(() => undefined);
  const sleepers =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
  while ((await sql(address, sleepers)).length === 0) await sleep(20);
  game.type("train");
  expect((await game.finished).stderr).toMatch(/is locked by another program\.\n/);
  expect(await turnsPlayed()).toBe(0);
}

const servers = [POSTGRES, ESDB].filter(({ missing }) => !missing);

// Each outage is mostly waiting, so they all happen at once.
test(`play goes on or stops clearly in every outage of ${servers.map(({ name }) => name).join(" and ")}`, async () => {
  const cases = servers.flatMap((kind) => Object.values(OUTAGES).map((outage) => ({ kind, outage })));
  if (!POSTGRES.missing) cases.push({ kind: POSTGRES, outage: expectStopsWhileLocked });
  const tables = await Promise.all(cases.map(({ kind }) => atTheMenu(kind)));
  const outcomes = await Promise.allSettled(cases.map(({ outage }, index) => outage(tables[index])));
  const failures = cases.map(({ kind, outage }, index) => [kind.name, outage.name, outcomes[index].reason]);
  expect(failures.filter(([, , reason]) => reason)).toEqual([]);
});

for (const kind of [POSTGRES, ESDB]) {
  describe.skipIf(kind.missing)(`outages of ${kind.name}`, () => {
    test("a bot whose connection is cut again and again plays every turn once", async () => {
      const address = await kind.create();
      const proxy = await FaultyProxy.before(address);
      const bot = userOf(proxy.address).start("play --save a --seed 1 --auto 150");
      for (let cut = 0; cut < 5; cut++) {
        await bot.sees(/Battle Ended/);
        proxy.stop();
        await proxy.start();
      }
      const { status, stdout } = await bot.finished;
      const save = await verifiedSave(address, "a");
      expect([status, save.turns, save.attacks]).toEqual([0, 150, attacksIn(stdout)]);
      expectUnbrokenRun(save);
    });

    test("a subscription keeps its place across a restart", async () => {
      const address = await kind.create();
      const proxy = await FaultyProxy.before(address);
      const [writer, reader] = [await opened(address), await opened(proxy.address)];
      const events = [event(), event()];
      const pages = reader.subscribe("turnlog-test", 0, new AbortController().signal)[Symbol.asyncIterator]();
      await writer.append("turnlog-test", "no_stream", events.slice(0, 1));
      const first = await pages.next();
      proxy.stop();
      const second = pages.next();
      await writer.append("turnlog-test", 0, events.slice(1));
      await sleep(300);
      await proxy.start();
      expect(idsOf([...first.value, ...(await second).value])).toEqual(idsOf(events));
    });

    test("caches are not waited for, and closing ends a call that is waiting", async () => {
      const proxy = await FaultyProxy.before(await kind.create());
      const store = await opened(proxy.address);
      await store.writeCache("key", "value");
      proxy.stall();
      await expect(store.writeCache("key", "value")).rejects.toThrow(/does not answer/);
      await expect(store.readCache("key")).rejects.toThrow(/is failing/);
      const reading = collect(store.readAll());
      await sleep(50);
      await store.close();
      await expect(reading).rejects.toThrow(/is closed/);
    });
  });
}

test.each(["postgres", "esdb"])(
  "an absent %s:// server is an error, and no other store is used",
  async (kind) => {
    const port = await closedPort();
    const { status, stdout, stderr } = await userOf(`${kind}://ash@127.0.0.1:${port}`).run(
      "play --save a",
      "Ash\n",
    );
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(`${kind}://ash@127.0.0.1:${port} cannot be reached (connect ECONNREFUSED`);
  },
);
