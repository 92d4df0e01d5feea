import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Backend } from "../port/backend.ts";
import { expectedId, nextRevision, type StoredEvent } from "../port/event-store.ts";
import { type EventRow, eventFromRow } from "../port/rows.ts";
import { LOCATION } from "./failures.ts";

const SCHEMA_VERSION = 1;

/** The database gives a row its position as it is added. */
type Row = Omit<EventRow, "position"> & { readonly position?: number };

interface Schema extends DBSchema {
  events: { key: number; value: Row; indexes: { place: [stream: string, revision: number] } };
  caches: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;

/** `onLost` is called when the browser closes the connection, or another tab needs it closed. */
export function openDatabase(name: string, onLost: () => void): Promise<Database> {
  return openDB<Schema>(name, SCHEMA_VERSION, {
    upgrade(database) {
      database
        .createObjectStore("events", { keyPath: "position", autoIncrement: true })
        .createIndex("place", ["stream", "revision"], { unique: true });
      database.createObjectStore("caches");
    },
    blocking: onLost,
    terminated: onLost,
  });
}

/** Transactions that write take turns, across tabs too, so positions follow the order of commits. */
export function backendOn(database: Database): Backend {
  const parse = (rows: readonly Row[]): StoredEvent[] =>
    rows.map((row) => eventFromRow({ position: 0, ...row }, LOCATION));

  return {
    fillsPages: true,
    async tryAppend(stream, expected, events) {
      const first = nextRevision(expected);
      // Made before the transaction, which would commit whatever had been added when this threw.
      const rows = events.map(({ id, type, data, metadata }, index) => ({
        stream,
        revision: first + index,
        id,
        type,
        data: JSON.stringify(data),
        metadata: JSON.stringify(metadata),
      }));
      // By default a browser reports a commit before it is on the disk.
      const { store, done } = database.transaction("events", "readwrite", { durability: "strict" });
      const write = async (): Promise<boolean> => {
        const last = await lastRow(store, stream);
        const lastId = expectedId(expected);
        if ((last?.revision ?? -1) !== first - 1 || (lastId !== undefined && last?.id !== lastId))
          return false;
        await Promise.all(rows.map((row) => store.add(row)));
        return true;
      };
      // When a transaction fails its requests say only that it was aborted, and `done` says why.
      const [written] = await Promise.all([write().finally(() => done), done]);
      return written;
    },
    async readPage(stream, { from, backwards, limit }) {
      if (!backwards)
        return parse(await database.getAllFromIndex("events", "place", revisions(stream, from), limit));
      const { store, done } = database.transaction("events");
      const read = async (): Promise<Row[]> => {
        const end = (await lastRow(store, stream, from))?.revision;
        return end === undefined ? [] : store.index("place").getAll(revisions(stream, end - limit + 1, end));
      };
      const [rows] = await Promise.all([read(), done]);
      return parse(rows.reverse());
    },
    async readAllPage(after = "0", limit) {
      return parse(await database.getAll("events", IDBKeyRange.lowerBound(Number(after), true), limit));
    },
    readCache: (key) => database.get("caches", key),
    async writeCache(key, value) {
      await database.put("caches", value, key);
    },
  };
}

function revisions(stream: string, first: number, last = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([stream, first], [stream, last]);
}

async function lastRow(
  events: IDBPObjectStore<Schema, ["events"], "events", "readonly" | "readwrite">,
  stream: string,
  upTo?: number,
): Promise<Row | undefined> {
  return (await events.index("place").openCursor(revisions(stream, 0, upTo), "prev"))?.value;
}
