import { collect } from "@turnlog/testing";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { event, numbered } from "./events.ts";
import { opened, POSTGRES, sql } from "./stores.ts";

const STREAM = "turnlog-test";
const databaseOf = (address) => new URL(address).pathname.slice(1);
const tablesOf = (address) =>
  sql(address, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");

describe.skipIf(POSTGRES.missing)(POSTGRES.name, () => {
  test("looking creates nothing, and the first write creates three tables at schema 1", async () => {
    const address = await POSTGRES.create();
    const store = await opened(address);
    expect([await collect(store.readAll()), await tablesOf(address)]).toEqual([[], []]);
    await store.append(STREAM, "no_stream", [event()]);
    const names = (await tablesOf(address)).map(({ tablename }) => tablename);
    expect(names).toEqual(["turnlog_caches", "turnlog_events", "turnlog_schema"]);
    expect(await sql(address, "SELECT * FROM turnlog_schema")).toEqual([{ version: 1 }]);
  });

  test("a newer schema, and somebody else's table, are refused untouched", async () => {
    const address = await POSTGRES.create();
    await (await opened(address)).append(STREAM, "no_stream", [event()]);
    const append = async () => (await opened(address)).append(STREAM, 0, [event()]);
    await sql(address, "UPDATE turnlog_schema SET version = 2");
    await expect(append()).rejects.toThrow(/has schema 2, which is newer/);
    await sql(address, "DROP TABLE turnlog_schema");
    await expect(append()).rejects.toThrow(/is not a Turnlog store/);
    expect(await sql(address, "SELECT revision FROM turnlog_events")).toEqual([{ revision: 0 }]);
    expect(await tablesOf(address)).toHaveLength(2);
  });

  test("appends that wait together share a transaction, in which each is judged by itself", async () => {
    const address = await POSTGRES.create();
    const store = await opened(address);
    await store.append(STREAM, "no_stream", [event()]);
    const outcomes = await Promise.allSettled([
      store.append(STREAM, 0, numbered(2)),
      store.append(STREAM, 0, numbered(2)),
      store.append(`${STREAM}-other`, "no_stream", numbered(3)),
    ]);
    expect(outcomes.map(({ reason }) => reason?.name)).toEqual([undefined, "RevisionConflict", undefined]);
    const sizes = "SELECT count(*)::int FROM turnlog_events GROUP BY xmin::text ORDER BY 1";
    expect(await sql(address, sizes)).toEqual([{ count: 1 }, { count: 5 }]);
  });

  test("an append that the server refuses fails alone, and those that waited with it keep their order", async () => {
    const address = await POSTGRES.create();
    const store = await opened(address);
    await store.append(STREAM, "no_stream", [event()]);
    await sql(address, "ALTER TABLE turnlog_events ADD CHECK (stream NOT LIKE '%bad')");
    const names = ["a", "b-bad", "c", "d", "e-bad", "f"];
    const outcomes = await Promise.allSettled([
      ...names.map((name) => store.append(`turnlog-${name}`, "no_stream", numbered(1))),
      store.append("turnlog-a", "no_stream", numbered(1)),
    ]);
    const refusal = expect.stringMatching(/cannot be used \(.*check constraint.*\)\.$/);
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual([
      ...names.map((name) => (name.endsWith("bad") ? refusal : undefined)),
      "Somebody else wrote to turnlog-a first.",
    ]);
    const streams = (await collect(store.readAll())).map(({ stream }) => stream.replace("turnlog-", ""));
    expect(streams).toEqual(["test", "a", "c", "d", "f"]);
  });

  test("a read-only database can be read but not written", async () => {
    const address = await POSTGRES.create();
    await (await opened(address)).append(STREAM, "no_stream", [event()]);
    await sql(address, `ALTER DATABASE ${databaseOf(address)} SET default_transaction_read_only = on`);
    const store = await opened(address);
    await expect(store.append(STREAM, 0, [event()])).rejects.toThrow(
      /is read-only, so nothing can be saved in it\.$/,
    );
    expect(await collect(store.read(STREAM))).toHaveLength(1);
  });

  test("a database's own defaults weaken neither the order nor the payloads", async () => {
    const address = await POSTGRES.create();
    for (const setting of [
      "default_transaction_isolation = serializable",
      "standard_conforming_strings = off",
    ]) {
      await sql(address, `ALTER DATABASE ${databaseOf(address)} SET ${setting}`);
    }
    const text = "\\'\"";
    await Promise.all(
      [0, 1, 2, 3].map(async (number) => {
        const store = await opened(address);
        await store.append(STREAM + number, "no_stream", [event({ text })]);
        for (let turn = 0; turn < 10; turn++) await store.append(STREAM + number, turn, [event({ text })]);
      }),
    );
    const all = await collect((await opened(address)).readAll());
    expect(all.map(({ data }) => data)).toEqual(Array(44).fill({ text }));
  });

  test("a database that is missing, or cannot hold every name, is a clear error", async () => {
    const address = await POSTGRES.create("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
    await expect(collect((await opened(address)).readAll())).rejects.toThrow(/is in LATIN1/);
    await expect(collect((await opened(`${address}_gone`)).readAll())).rejects.toThrow(
      /_gone does not exist/,
    );
  });

  test("an append waits for the store's lock, and survives the end of its connection", async () => {
    const address = await POSTGRES.create();
    const store = await opened(address);
    await store.append(STREAM, "no_stream", [event()]);
    const holder = new pg.Client(address);
    await holder.connect();
    await holder.query(`SELECT pg_advisory_lock(${0x544c4f47})`);
    const appending = store.append(STREAM, 0, numbered(2));
    const endWaiter = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event = 'advisory'`;
    await expect.poll(async () => (await holder.query(endWaiter)).rowCount, { timeout: 30_000 }).toBe(1);
    await holder.end();
    await appending;
    expect(await collect(store.read(STREAM))).toHaveLength(3);
  });
});
