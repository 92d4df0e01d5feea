import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Access, Backend, PageRequest, Purpose } from "../backend.ts";
import type { EventsLost } from "../errors.ts";
import {
  type Expectation,
  expectedId,
  type NewEvent,
  nextRevision,
  type Position,
  type StoredEvent,
} from "../event-store.ts";
import { type EventRow, eventFromRow } from "../rows.ts";
import type { Connection } from "./connection.ts";
import { openExisting, openOrCreate } from "./database.ts";
import { explainFailure, isBusy } from "./failures.ts";
import { assertWritable } from "./files.ts";
import { rescue } from "./rescue.ts";

const PATIENCE_MILLISECONDS = 5000;
/** The driver never waits, so a long run of calls would keep the process from hearing a signal. */
const LONGEST_RUN_MILLISECONDS = 50;
const SELECT_EVENTS = "SELECT position, stream, revision, id, type, data, metadata FROM events";

/** The file is made by the first write, so a command that only looks leaves nothing behind. */
export class SqliteBackend implements Access, Backend {
  readonly location: string;
  #connection: Connection | undefined;
  #hasWritten = false;
  #loss: EventsLost | undefined;
  #lastPause = performance.now();

  constructor(path: string) {
    this.location = path;
  }

  /** SQLite's own timeout does not cover a switch to WAL, which two creators of one file can race for. */
  async run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T> {
    const deadline = performance.now() + (purpose === "cache" ? 0 : PATIENCE_MILLISECONDS);
    for (;;) {
      try {
        const result = await work(this);
        if (performance.now() - this.#lastPause > LONGEST_RUN_MILLISECONDS) await this.#pause();
        return result;
      } catch (error) {
        if (!isBusy(error) || performance.now() >= deadline) throw explainFailure(error, this.location);
        await sleep(10);
      }
    }
  }

  async tryAppend(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean> {
    return this.#write((connection) => {
      const last: Pick<EventRow, "revision" | "id"> | undefined = connection
        .prepared("SELECT revision, id FROM events WHERE stream = ? ORDER BY revision DESC LIMIT 1")
        .get(stream);
      let revision = nextRevision(expected);
      const lastId = expectedId(expected);
      if ((last?.revision ?? -1) + 1 !== revision) return false;
      if (lastId !== undefined && last?.id !== lastId) return false;
      const insert = connection.prepared(
        "INSERT INTO events (stream, revision, id, type, data, metadata) VALUES (?, ?, ?, ?, ?, ?)",
      );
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
    this.#write((connection) =>
      connection.prepared("INSERT OR REPLACE INTO caches VALUES (?, ?)").run(key, value),
    );
  }

  async close(): Promise<void> {
    // SQLite leaves the log of a file that has moved where it is, to be applied to whatever takes the file's place.
    if (this.#hasWritten || this.#connection?.isOutdated()) this.#connection?.emptyLog();
    this.#disconnect();
  }

  async #events(sql: string, ...parameters: (string | number)[]): Promise<StoredEvent[]> {
    return this.#select<EventRow>(sql, parameters).map((row) => eventFromRow(row, this.location));
  }

  #select<Row>(sql: string, parameters: (string | number)[]): Row[] {
    for (;;) {
      const connection = this.#connect(openExisting);
      if (!connection) return [];
      // A reader that may not write holds no lock on a store at rest, so the owner may overtake it.
      const overtaken = (): boolean => !connection.writable && connection.isOutdated();
      try {
        const rows = connection.prepared(sql).all(...parameters);
        if (!overtaken()) return rows;
      } catch (error) {
        if (!overtaken()) throw error;
      }
    }
  }

  #write<T>(work: (connection: Connection) => T): T {
    if (!this.#connection?.writable && !this.#loss) {
      assertWritable(this.location);
      this.#disconnect();
    }
    const connection = this.#connect(openOrCreate);
    const result = connection.writing(() => work(connection));
    this.#hasWritten = true;
    // A commit to a file that was deleted meanwhile succeeds, and is not durable.
    this.#checkFiles();
    return result;
  }

  #connect<Opened extends Connection | undefined>(open: (path: string) => Opened): Connection | Opened {
    this.#checkFiles();
    if (this.#connection) return this.#connection;
    const connection = open(this.location);
    this.#connection = connection;
    // The first look notes which files these are.
    connection?.isOutdated();
    return connection;
  }

  /** A reader follows the path to whatever is there now. A writer stops for good, and saves what it can. */
  #checkFiles(): void {
    if (this.#connection?.isOutdated()) {
      if (this.#connection.writable) {
        this.#loss = rescue(this.#connection, this.location);
        this.#connection.emptyLog();
      }
      this.#disconnect();
    }
    if (this.#loss) throw this.#loss;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #pause(): Promise<void> {
    await nextTurn();
    this.#lastPause = performance.now();
  }
}
