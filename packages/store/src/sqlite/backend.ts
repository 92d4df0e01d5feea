import { setTimeout as sleep } from "node:timers/promises";
import type { StatementSyncInstance as Statement } from "@photostructure/sqlite";
import type { Access, Backend, PageRequest, Purpose } from "../backend.ts";
import {
  type ExpectedRevision,
  type NewEvent,
  nextRevision,
  type Position,
  type StoredEvent,
} from "../event-store.ts";
import { type EventRow, eventFromRow } from "../rows.ts";
import { assertWritable, type Database, inTransaction, openExisting, openOrCreate } from "./database.ts";
import { explainFailure, isBusy } from "./failures.ts";

const PATIENCE_MILLISECONDS = 5000;
const SELECT_EVENTS = "SELECT position, stream, revision, id, type, data, metadata FROM events";

/** The file is made by the first write, so a command that only looks leaves nothing behind. */
export class SqliteBackend implements Access, Backend {
  readonly location: string;
  #database: Database | undefined;
  #checkedWritable = false;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string) {
    this.location = path;
  }

  /** SQLite's own timeout does not cover a switch to WAL, which two creators of one file can race for. */
  async run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T> {
    const deadline = performance.now() + (purpose === "cache" ? 0 : PATIENCE_MILLISECONDS);
    for (;;) {
      try {
        return await work(this);
      } catch (error) {
        if (!isBusy(error) || performance.now() >= deadline) throw explainFailure(error, this.location);
        await sleep(10);
      }
    }
  }

  async tryAppend(stream: string, expected: ExpectedRevision, events: readonly NewEvent[]): Promise<boolean> {
    const database = this.#writable();
    const last = this.#prepared(database, "SELECT max(revision) AS revision FROM events WHERE stream = ?");
    const insert = this.#prepared(
      database,
      "INSERT INTO events (stream, revision, id, type, data, metadata) VALUES (?, ?, ?, ?, ?, ?)",
    );
    return inTransaction(database, () => {
      let revision = nextRevision(expected);
      if ((last.get(stream).revision ?? -1) + 1 !== revision) return false;
      for (const { id, type, data, metadata } of events) {
        insert.run(stream, revision++, id, type, JSON.stringify(data), JSON.stringify(metadata));
      }
      return true;
    });
  }

  readPage(stream: string, { from, backwards, limit }: PageRequest): Promise<StoredEvent[]> {
    const range = backwards ? "revision <= ? ORDER BY revision DESC" : "revision >= ? ORDER BY revision";
    return this.#events(`${SELECT_EVENTS} WHERE stream = ? AND ${range} LIMIT ?`, stream, from, limit);
  }

  readAllPage(after: Position | undefined, limit: number): Promise<StoredEvent[]> {
    return this.#events(
      `${SELECT_EVENTS} WHERE position > ? ORDER BY position LIMIT ?`,
      Number(after ?? 0),
      limit,
    );
  }

  async readCache(key: string): Promise<string | undefined> {
    const [row] = this.#select<{ value: string }>("SELECT value FROM caches WHERE key = ?", [key]);
    return row?.value;
  }

  async writeCache(key: string, value: string): Promise<void> {
    this.#prepared(this.#writable(), "INSERT OR REPLACE INTO caches VALUES (?, ?)").run(key, value);
  }

  async close(): Promise<void> {
    this.#statements.clear();
    this.#database?.close();
    this.#database = undefined;
  }

  async #events(sql: string, ...parameters: (string | number)[]): Promise<StoredEvent[]> {
    return this.#select<EventRow>(sql, parameters).map((row) => eventFromRow(row, this.location));
  }

  #select<Row>(sql: string, parameters: (string | number)[]): Row[] {
    this.#database ??= openExisting(this.location);
    return this.#database ? this.#prepared(this.#database, sql).all(...parameters) : [];
  }

  #writable(): Database {
    if (!this.#checkedWritable) assertWritable(this.location);
    this.#checkedWritable = true;
    this.#database ??= openOrCreate(this.location);
    return this.#database;
  }

  #prepared(database: Database, sql: string): Statement {
    const statement = this.#statements.get(sql) ?? database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
