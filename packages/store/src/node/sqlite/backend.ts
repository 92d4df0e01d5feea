import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Access, Backend, PageRequest, Purpose } from "../../port/backend.ts";
import type { EventsLost } from "../../port/errors.ts";
import type { Expectation, NewEvent, Position, StoredEvent } from "../../port/event-store.ts";
import { type EventRow, eventFromRow } from "../../port/rows.ts";
import { Appends } from "./appends.ts";
import type { Connection } from "./connection.ts";
import { type Database, openExisting, openOrCreate } from "./database.ts";
import { explainFailure, isBusy, overwritten } from "./failures.ts";
import { Overwritten } from "./guard.ts";
import { rescue } from "./rescue.ts";

const PATIENCE_MILLISECONDS = 5000;
/** The driver never waits, so a long run of calls would keep the process from hearing a signal. */
const LONGEST_RUN_MILLISECONDS = 50;
/** SQLite has no queue for its lock, so a run of commits leaves gaps in which other processes can take it. */
const GAP_MILLISECONDS = 3;
const SELECT_EVENTS = "SELECT position, stream, revision, id, type, data, metadata FROM events";

/** The file is made by the first write, so a command that only looks leaves nothing behind. */
export class SqliteBackend implements Access, Backend {
  readonly location: string;
  readonly fillsPages = true;
  readonly #appends = new Appends((work) => this.#write(work));
  #database: Database | undefined;
  #loss: EventsLost | undefined;
  #lastPause = performance.now();
  #writingSinceGap = 0;

  constructor(path: string) {
    this.location = path;
  }

  /** Waits for a lock without blocking the process, and at random, so that two who collide do not do so again. */
  async run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T> {
    const deadline = performance.now() + (purpose === "cache" ? 0 : PATIENCE_MILLISECONDS);
    for (;;) {
      try {
        const result = await work(this);
        if (this.#writingSinceGap > LONGEST_RUN_MILLISECONDS) await this.#leaveGap();
        if (performance.now() - this.#lastPause > LONGEST_RUN_MILLISECONDS) await this.#pause();
        return result;
      } catch (error) {
        if (!isBusy(error) || performance.now() >= deadline)
          throw explainFailure(error, this.location, purpose);
        await sleep(5 + 10 * Math.random());
      }
    }
  }

  tryAppend(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean> {
    return this.#appends.add(stream, expected, events);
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
    this.#write((connection) => {
      connection.prepared("INSERT OR REPLACE INTO caches VALUES (?, ?)").run(key, value);
      return true;
    });
  }

  async close(): Promise<void> {
    this.#appends.flush();
    this.#disconnect();
  }

  async #events(sql: string, ...parameters: (string | number)[]): Promise<StoredEvent[]> {
    return this.#select<EventRow>(sql, parameters).map((row) => eventFromRow(row, this.location));
  }

  #select<Row>(sql: string, parameters: (string | number)[]): Row[] {
    for (;;) {
      this.#checkPath();
      this.#database ??= openExisting(this.location);
      if (!this.#database) return [];
      const { connection, guard } = this.#database;
      const select = (): Row[] => connection.prepared(sql).all(...parameters);
      if (guard) return this.#guarded(() => guard.reading(select));
      try {
        const rows = connection.reading(select);
        if (!connection.isOutdated()) return rows;
      } catch (error) {
        if (!connection.isOutdated()) throw error;
      } finally {
        // To stay in a file that has yet to be upgraded would keep others from doing so.
        if (connection.writable || connection.isInWalMode() || connection.isOutdated()) this.#disconnect();
      }
    }
  }

  #write(work: (connection: Connection) => boolean): void {
    this.#checkPath();
    if (!this.#database?.guard) {
      this.#disconnect();
      this.#database = openOrCreate(this.location);
    }
    const { connection, guard } = this.#database;
    const began = performance.now();
    this.#guarded(() => guard.writing(() => work(connection)));
    this.#writingSinceGap += performance.now() - began;
  }

  /** Once the file is no longer the one that was opened, this store stops for good. */
  #guarded<T>(transaction: () => T): T {
    try {
      return transaction();
    } catch (error) {
      if (!(error instanceof Overwritten)) throw error;
      this.#loss = overwritten(this.location, error.midCommit);
      this.#disconnect();
      throw this.#loss;
    } finally {
      // A commit to a file that was deleted meanwhile succeeds, and is not durable.
      this.#checkPath();
    }
  }

  /** A reader follows the path to whatever is there now. A writer saves what it can. */
  #checkPath(): void {
    if (this.#database?.connection.isOutdated()) {
      if (this.#database.guard) this.#loss = rescue(this.#database.connection, this.location);
      this.#disconnect();
    }
    if (this.#loss) throw this.#loss;
  }

  #disconnect(): void {
    this.#database?.connection.close();
    this.#database = undefined;
  }

  async #leaveGap(): Promise<void> {
    this.#writingSinceGap = 0;
    await sleep(GAP_MILLISECONDS);
  }

  async #pause(): Promise<void> {
    await nextTurn();
    this.#lastPause = performance.now();
  }
}
