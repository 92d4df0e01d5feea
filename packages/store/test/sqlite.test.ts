import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { collect, scratchFolder } from "@turnlog/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../src/node/sqlite/connection.ts";
import { event, numbered } from "./events.ts";
import { opened, SQLITE } from "./stores.ts";

const STREAM = "turnlog-test";

async function storeWith(count) {
  const path = await SQLITE.create();
  const store = await opened(path);
  await store.append(STREAM, "no_stream", numbered(count));
  await store.close();
  return path;
}

function execute(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

async function expectRefusedUntouched(path, message) {
  const before = readFileSync(path);
  const store = await opened(path);
  await expect(collect(store.read(STREAM))).rejects.toThrow(message);
  await expect(store.append(STREAM, 2, [event()])).rejects.toThrow(message);
  await expect(store.writeCache("key", "value")).rejects.toThrow(message);
  await store.close();
  expect(readFileSync(path).equals(before)).toBe(true);
}

test("looking creates nothing, and the first write creates the file with its folders", async () => {
  const path = join(scratchFolder(), "new/folder/store.db");
  const store = await opened(path);
  expect([await collect(store.readAll()), await store.readCache("key")]).toEqual([[], undefined]);
  expect(existsSync(dirname(path))).toBe(false);
  await store.append(STREAM, "no_stream", [event()]);
  expect(existsSync(path)).toBe(true);
});

test("the file's header says rollback journal, schema 1 and TLOG", async () => {
  const header = readFileSync(await storeWith(1));
  expect([header[18], header.readUInt32BE(60), header.toString("ascii", 68, 72)]).toEqual([1, 1, "TLOG"]);
});

test("an empty file becomes a store", async () => {
  const store = await opened(join(scratchFolder({ "store.db": "" }), "store.db"));
  await store.append(STREAM, "no_stream", [event()]);
  expect(await collect(store.readAll())).toHaveLength(1);
});

test.each(["x", "My notes.\n", "My long notes.\n".repeat(1000)])(
  "a text file is refused untouched (%#)",
  async (text) => {
    await expectRefusedUntouched(join(scratchFolder({ notes: text }), "notes"), /is not a Turnlog store/);
  },
);

test("somebody else's database is refused untouched", async () => {
  const path = await SQLITE.create();
  execute(path, "CREATE TABLE events (title TEXT)");
  await expectRefusedUntouched(path, /is not a Turnlog store/);
});

test("a newer schema is refused untouched", async () => {
  const path = await storeWith(3);
  execute(path, "PRAGMA user_version = 2");
  await expectRefusedUntouched(path, /has schema 2, which is newer/);
});

test("a file that was cut short is refused untouched", async () => {
  const path = await storeWith(300);
  writeFileSync(path, readFileSync(path).subarray(0, 10_000));
  await expectRefusedUntouched(path, /is damaged/);
});

test("a damaged event is named, and reading everything can step over it", async () => {
  const path = await storeWith(4);
  execute(path, "UPDATE events SET data = '{' WHERE revision = 2");
  const store = await opened(path);
  await expect(collect(store.read(STREAM))).rejects.toThrow(/damaged at revision 2 of turnlog-test/);
  const seen = [];
  const readOn = async (after) => {
    for await (const page of store.readAll(after)) seen.push(...page.map(({ revision }) => revision));
  };
  await readOn().catch((damaged) => readOn(damaged.position));
  expect(seen).toEqual([0, 1, 3]);
});

test("a folder, or a path through a file, is a clear error", async () => {
  const folder = scratchFolder({ file: "" });
  await expect(collect((await opened(folder)).readAll())).rejects.toThrow(/is a folder/);
  const below = await opened(join(folder, "file/store.db"));
  await expect(below.append(STREAM, "no_stream", [event()])).rejects.toThrow(/store\.db cannot be used/);
});

test("a read-only file can be read but not written, and nothing appears beside it", async () => {
  const path = await storeWith(3);
  chmodSync(path, 0o444);
  const store = await opened(path);
  expect(await collect(store.read(STREAM))).toHaveLength(3);
  await expect(store.append(STREAM, 2, [event()])).rejects.toThrow(/is read-only/);
  expect(readdirSync(dirname(path))).toEqual(["store.db"]);
});

test.each(["store.db", "deeper/store.db"])("a read-only folder gets no new %s", async (name) => {
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  const store = await opened(join(folder, name));
  await expect(store.append(STREAM, "no_stream", [event()])).rejects.toThrow(/is read-only/);
  expect(readdirSync(folder)).toEqual([]);
});

test("on Windows a folder's read-only mark means nothing, and a file's still counts", async ({ skip }) => {
  skip(process.platform !== "win32" && process.getuid() !== 0, "only root can write there as Windows does");
  const [folder, file] = [scratchFolder(), await storeWith(1)];
  const stores = [await opened(join(folder, "store.db")), await opened(file)];
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => void vi.restoreAllMocks());
  chmodSync(folder, 0o555);
  chmodSync(file, 0o444);
  await stores[0].append(STREAM, "no_stream", [event()]);
  expect(await collect(stores[0].readAll())).toHaveLength(1);
  await expect(stores[1].append(STREAM, 0, [event()])).rejects.toThrow(/is read-only/);
});

test("commits are flushed in full, through the drive's cache on macOS too", async () => {
  const connection = new Connection(await storeWith(1));
  onTestFinished(() => connection.close());
  const settings = ["fullfsync", "store.synchronous"].map((name) =>
    connection.prepared(`PRAGMA ${name}`).get(),
  );
  expect(settings).toEqual([{ fullfsync: 1 }, { synchronous: 3 }]);
});

test("a reader that may not write sees the owner's later commits, and a file that takes the store's place", async () => {
  const path = await storeWith(1);
  const link = join(scratchFolder(), "link.db");
  symlinkSync(path, link);
  const reader = await opened(link);
  const seen = async () => {
    chmodSync(path, 0o444);
    const events = await collect(reader.read(STREAM));
    chmodSync(path, 0o644);
    return events.length;
  };
  expect(await seen()).toBe(1);
  const owner = await opened(path);
  await owner.append(STREAM, 0, [event()]);
  await owner.close();
  expect(await seen()).toBe(2);
  await owner.append(STREAM, 1, [event()]);
  expect(await seen()).toBe(3);
  await owner.append(STREAM, 2, [event()]);
  expect(await seen()).toBe(4);
  await owner.close();
  renameSync(await storeWith(2), path);
  expect(await seen()).toBe(2);
});

test("once the file is deleted, nothing is saved and all is rescued", async () => {
  const path = await storeWith(2);
  const store = await opened(path);
  await store.append(STREAM, 1, numbered(10_000));
  rmSync(path);
  const error = await store.append(STREAM, 10_001, [event()]).catch((thrown) => thrown);
  expect(error.message).toMatch(/was deleted, moved or replaced while it was open/);
  expect(error.nextStep).toContain(error.rescuedTo);
  await expect(collect(store.readAll())).rejects.toBe(error);
  expect(await collect((await opened(error.rescuedTo)).readAll())).toHaveLength(10_002);
});

test.each(
  Object.entries({
    read: (store) => store.read(STREAM),
    readAll: (store) => store.readAll(),
    subscribe: (store, signal) => store.subscribe(STREAM, 400, signal),
  }),
)("%s does not join the history from before a restore to the one after it", async (_, start) => {
  const path = await storeWith(600);
  const store = await opened(path);
  // The store's last event stays, so only the reader can notice.
  await store.append("turnlog-other", "no_stream", [event()]);
  const pages = start(store, new AbortController().signal)[Symbol.asyncIterator]();
  await pages.next();
  execute(path, "UPDATE events SET id = 'other' || id WHERE revision BETWEEN 450 AND 599");
  await expect(pages.next()).rejects.toThrow(/restored to an earlier point/);
});

test("a lock is waited for, but not by a cache and not for ever", async () => {
  const path = await storeWith(1);
  const store = await opened(path);
  const holder = new DatabaseSync(path);
  onTestFinished(() => holder.close());

  holder.exec("BEGIN IMMEDIATE");
  const waiting = store.append(STREAM, 0, [event()]);
  await expect(store.writeCache("key", "value")).rejects.toThrow(/is locked by another program/);
  holder.exec("COMMIT");
  await waiting;

  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  holder.exec("BEGIN IMMEDIATE");
  const hopeless = store.append(STREAM, 1, [event()]);
  vi.advanceTimersByTime(5000);
  await expect(hopeless).rejects.toThrow(/is locked by another program/);
  expect(await collect(store.read(STREAM))).toHaveLength(2);
});
