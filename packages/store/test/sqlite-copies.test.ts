/** What people do to a store's file: copy it, copy over it, and bring it along from an older version. */
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { collect, REPOSITORY, scratchFolder } from "@turnlog/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { EventsLost } from "../src/index.ts";
import { event, idsOf, numbered } from "./events.ts";
import { opened, SQLITE } from "./stores.ts";

const STREAM = "turnlog-test";
const RELEASED = join(REPOSITORY, "test/fixtures/format-1/store.db");

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const filesBeside = (path) => readdirSync(dirname(path));
const isInWalMode = (path) => readFileSync(path)[18] === 2;
const copyOf = (path) => join(scratchFolder({ "store.db": readFileSync(path) }), "store.db");

async function eventsIn(path) {
  const store = await opened(path);
  return collect(store.readAll()).finally(() => store.close());
}

async function playOn(path, stream) {
  const store = await opened(path);
  await store.append(stream, "no_stream", [event()]);
  await store.close();
  return path;
}

/** An open store with two commits, and a backup from between them. */
async function live() {
  const path = await SQLITE.create();
  const store = await opened(path);
  await store.append(STREAM, "no_stream", [event()]);
  const backup = copyOf(path);
  await store.append(STREAM, 0, [event()]);
  return { path, store, backup };
}

/** A released store that an older Turnlog has open, with a commit that is only in the `-wal`. */
function heldByOlderVersion() {
  const path = copyOf(RELEASED);
  const older = new DatabaseSync(path);
  onTestFinished(() => void (older.isOpen && older.close()));
  older.exec(`INSERT INTO events VALUES (NULL, '${STREAM}', 0, 'newest', 'Tested', '{}', '{}')`);
  return { path, older };
}

test("a plain copy of an open store has every commit", async () => {
  const { path, store } = await live();
  expect(filesBeside(path)).toEqual(["store.db"]);
  expect(await eventsIn(copyOf(path))).toEqual(await collect(store.readAll()));
});

describe.each(Object.entries({ copied: copyFileSync, moved: renameSync }))(
  "%s over an open store",
  (_, put) => {
    const sources = {
      "an older backup": ({ backup }) => backup,
      "a copy that was played further": ({ path }) => playOn(copyOf(path), "turnlog-other"),
      "a backup that was played as far": ({ backup }) => playOn(backup, "turnlog-other"),
      "another store of the same size and change counter": async ({ path }) => {
        const other = (await live()).path;
        const marks = (file) => [statSync(file).size, readFileSync(file).subarray(24, 40)];
        expect(marks(other)).toEqual(marks(path));
        return other;
      },
      "a released store": () => copyOf(RELEASED),
      "half a store": ({ path }) => {
        const half = copyOf(path);
        writeFileSync(half, readFileSync(path).subarray(0, 8192));
        return half;
      },
      "an empty file": () => join(scratchFolder({ empty: "" }), "empty"),
      "a text": () => join(scratchFolder({ notes: "My notes.\n".repeat(1000) }), "notes"),
    };

    test.each(Object.entries(sources))("%s is noticed, and left as it is", async (_, sourceFor) => {
      for (const use of [
        (store) => store.append(STREAM, 1, [event()]),
        (store) => store.append("turnlog-new", "no_stream", [event()]),
        (store) => store.writeCache("key", "value"),
        (store) => collect(store.read(STREAM)),
      ]) {
        const before = await live();
        const source = await sourceFor(before);
        const bytes = readFileSync(source);
        put(source, before.path);
        await expect(use(before.store)).rejects.toThrow(EventsLost);
        await expect(use(before.store)).rejects.toThrow(/while it was open/);
        await before.store.close();
        expect(readFileSync(before.path).equals(bytes)).toBe(true);
        expect(filesBeside(before.path).filter((name) => name.startsWith("store.db"))).toEqual(["store.db"]);
      }
    });
  },
);

test("a restored backup is noticed even after another process has played it further", async () => {
  const { path, store, backup } = await live();
  copyFileSync(backup, path);
  for (const name of ["a", "b", "c"]) await playOn(path, `turnlog-${name}`);
  await expect(store.append("turnlog-new", "no_stream", [event()])).rejects.toThrow(/was overwritten/);
});

test("a copy that lands in the middle of a commit is not acknowledged", async () => {
  const { path, store, backup } = await live();
  // A payload is turned into text inside the transaction.
  const landing = event({ toJSON: () => copyFileSync(backup, path) ?? {} });
  await expect(store.append(STREAM, 1, [landing])).rejects.toThrow(/in the middle of a commit/);
});

describe("the journal of a process that was killed in a commit", () => {
  async function killedInCommit() {
    const { path, store, backup } = await live();
    await store.close();
    const whole = readFileSync(path);
    const writer = new DatabaseSync(path);
    // A tiny cache makes SQLite write the journal, and some of the pages, before the commit.
    writer.exec(`PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 1;
                 UPDATE events SET data = hex(zeroblob(100000))`);
    const files = { "store.db": readFileSync(path), "store.db-journal": readFileSync(`${path}-journal`) };
    writer.close();
    expect(files["store.db"].equals(whole)).toBe(false);
    return { path: join(scratchFolder(files), "store.db"), whole, backup };
  }

  test("undoes that commit", async () => {
    const { path, whole } = await killedInCommit();
    expect(await eventsIn(path)).toHaveLength(2);
    expect([readFileSync(path).equals(whole), filesBeside(path)]).toEqual([true, ["store.db"]]);
  });

  test("is not played back into a backup that has taken the store's place", async () => {
    const { path, backup } = await killedInCommit();
    copyFileSync(backup, path);
    expect(await eventsIn(path)).toHaveLength(1);
    expect([readFileSync(path).equals(readFileSync(backup)), filesBeside(path)]).toEqual([
      true,
      ["store.db"],
    ]);
  });

  test("is explained to a reader that may not write", async () => {
    const { path } = await killedInCommit();
    chmodSync(path, 0o444);
    await expect(eventsIn(path)).rejects.toThrow(/has half a commit in it/);
  });
});

test("a released store is converted when it is opened, with what a killed process left in its -wal", async () => {
  const { path: held } = heldByOlderVersion();
  const path = copyOf(held);
  for (const suffix of ["-wal", "-shm"]) copyFileSync(held + suffix, path + suffix);
  const events = await collect((await opened(path)).readAll());
  expect(idsOf(events)).toEqual([...idsOf(await eventsIn(copyOf(RELEASED))), "newest"]);
  expect([filesBeside(path), isInWalMode(path)]).toEqual([["store.db"], false]);
  expect(await eventsIn(copyOf(path))).toEqual(events);
});

test("a store that an older version has open can be read, and written once that has ended", async () => {
  const { path, older } = heldByOlderVersion();
  const store = await opened(path);
  expect(idsOf(await collect(store.read(STREAM)))).toEqual(["newest"]);
  await expect(store.writeCache("key", "value")).rejects.toThrow(/is locked by another program/);
  older.close();
  await store.append(STREAM, 0, [event()]);
  expect(await eventsIn(copyOf(path))).toEqual(await collect(store.readAll()));
});

test("a reader that may not write leaves a released store as it is, and follows it once it is converted", async () => {
  const path = copyOf(RELEASED);
  chmodSync(path, 0o444);
  const reader = await opened(path);
  const { length } = await collect(reader.readAll());
  expect([filesBeside(path), isInWalMode(path), modeOf(path)]).toEqual([["store.db"], true, "444"]);
  chmodSync(path, 0o644);
  await playOn(path, STREAM);
  chmodSync(path, 0o444);
  expect(await collect(reader.readAll())).toHaveLength(length + 1);
});

test("appends that wait together share a commit, and each fails by itself", async () => {
  const { path, store } = await live();
  const commits = () => readFileSync(path).readUInt32BE(24);
  const outcomesOf = async (...appends) =>
    (await Promise.allSettled(appends)).map(({ reason }) => reason?.name);
  const before = commits();
  expect(
    await outcomesOf(
      store.append(STREAM, 1, numbered(2)),
      store.append(STREAM, 1, numbered(2)),
      store.append("turnlog-a", "no_stream", [event()]),
    ),
  ).toEqual([undefined, "RevisionConflict", undefined]);
  expect(commits()).toBe(before + 1);
  expect(
    await outcomesOf(
      store.append(STREAM, 3, [event()]),
      store.append("turnlog-b", "no_stream", [event(), event({ noJson: 1n })]),
      store.append("turnlog-a", 0, [event()]),
    ),
  ).toEqual([undefined, "StoreError", undefined]);
  expect(await eventsIn(path)).toHaveLength(7);
});

test("appends that follow each other closely share commits, and a steady flow does not put off the first", async () => {
  const { path, store } = await live();
  const commits = () => readFileSync(path).readUInt32BE(24);
  const before = commits();
  const appends = [];
  while (commits() === before && appends.length < 100) {
    appends.push(store.append(`turnlog-${appends.length}`, "no_stream", [event()]));
    await nextTurn();
  }
  await Promise.all(appends);
  expect(appends.length).toBeGreaterThan(2);
  expect(appends.length).toBeLessThan(100);
  expect(commits()).toBe(before + 1);
});

describe.skipIf(process.platform === "win32")("who may read", () => {
  test("a new store, its journal, its folders and its rescue are their owner's alone", async () => {
    const outer = join(scratchFolder(), "new");
    const path = join(outer, "folder/store.db");
    const store = await opened(path);
    await store.append(STREAM, "no_stream", [event()]);
    const withJournalMode = event({ toJSON: () => modeOf(`${path}-journal`) });
    await store.append(STREAM, 0, [event(), withJournalMode]);
    const journal = (await collect(store.read(STREAM))).at(-1).data;
    expect([outer, dirname(path), path].map(modeOf).concat(journal)).toEqual(["700", "700", "600", "600"]);
    rmSync(path);
    expect(modeOf((await collect(store.readAll()).catch((error) => error)).rescuedTo)).toBe("600");
  });

  test.each(["file", "folder"])("whoever may not read its %s is told so", async (barred) => {
    const path = await playOn(await SQLITE.create(), STREAM);
    const store = await opened(path);
    // Root may read anything.
    const isRoot = process.getuid() === 0;
    chmodSync(dirname(path), barred === "folder" ? 0 : 0o755);
    if (barred === "file") chmodSync(path, 0);
    if (isRoot) process.seteuid(65534);
    const failure = await collect(store.readAll()).catch((error) => error);
    if (isRoot) process.seteuid(0);
    chmodSync(dirname(path), 0o700);
    expect(failure.message).toMatch(/may not be read by this user/);
  });

  test.each([
    ["644", "600"],
    ["664", "660"],
    ["640", "640"],
    ["666", "666"],
  ])("a released store of mode %s becomes %s, and a later chmod lasts", async (before, after) => {
    const path = copyOf(RELEASED);
    chmodSync(path, before);
    await eventsIn(path);
    expect(modeOf(path)).toBe(after);
    chmodSync(path, "644");
    expect(modeOf(await playOn(path, STREAM))).toBe("644");
  });
});
