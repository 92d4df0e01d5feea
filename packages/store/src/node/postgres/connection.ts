import { Socket } from "node:net";
import type pg from "pg";
import type { PageRequest } from "../../port/backend.ts";
import { newerSchema, notOurs, StoreError } from "../../port/errors.ts";
import type { Expectation, NewEvent, Position, StoredEvent } from "../../port/event-store.ts";
import { type EventRow, eventFromRow } from "../../port/rows.ts";
import type { Connection } from "../server/server.ts";
import { Batch } from "./batch.ts";
import { connectBound, type Login, mayHingeOnTls, moreTelling } from "./login.ts";
import { CREATE_TABLES, FIND_TABLES, insertEvents, SCHEMA_VERSION } from "./sql.ts";

const SELECT_EVENTS = "SELECT position, stream, revision, id, type, data, metadata FROM turnlog_events";
const ENCODINGS: readonly string[] = ["UTF8", "SQL_ASCII"];

/**
 * One connection and no pool, since appends take turns anyway and a class has many players.
 * The tables are made by the first write, so a command that only looks leaves nothing behind.
 */
export class PostgresConnection implements Connection {
  readonly opened: Promise<void>;
  readonly fillsPages = true;
  usable = true;
  readonly #location: string;
  #client: pg.Client;
  #closed = false;
  #queue: Promise<unknown> = Promise.resolve();
  #batch: Batch | undefined;
  #hasTables = false;

  constructor({ first, fallback, mustBind }: Login, location: string) {
    this.#client = first;
    this.#location = location;
    this.opened = this.#logIn(first, mustBind)
      .catch(async (error: unknown) => {
        if (!fallback || this.#closed || !mayHingeOnTls(error)) throw error;
        first.connection.stream.destroy();
        await this.#logIn(fallback, mustBind).catch((second: unknown) => {
          throw moreTelling(error, second);
        });
      })
      .then(() => this.#findTables());
  }

  get received(): number {
    const { stream } = this.#client.connection;
    return stream instanceof Socket ? stream.bytesRead : 0;
  }

  async tryAppend(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean> {
    await this.#createTables();
    const insert = insertEvents(stream, expected, events);
    if (!this.#batch?.hasRoom) this.#batch = this.#newBatch();
    return (await this.#batch.add(insert)) === events.length;
  }

  readPage(stream: string, { from, backwards, limit }: PageRequest): Promise<StoredEvent[]> {
    const range = backwards ? "<= $2::bigint ORDER BY revision DESC" : ">= $2::bigint ORDER BY revision";
    return this.#events(`WHERE stream = $1 AND revision ${range} LIMIT $3`, [stream, from, limit]);
  }

  readAllPage(after: Position | undefined, limit: number): Promise<StoredEvent[]> {
    return this.#events("WHERE position > $1 ORDER BY position LIMIT $2", [after ?? 0, limit]);
  }

  async readCache(key: string): Promise<string | undefined> {
    const [row] = await this.#select<{ value: string }>("SELECT value FROM turnlog_caches WHERE key = $1", [
      key,
    ]);
    return row?.value;
  }

  async writeCache(key: string, value: string): Promise<void> {
    await this.#createTables();
    await this.#query(
      "INSERT INTO turnlog_caches VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
      [key, value],
    );
  }

  close(): void {
    this.#closed = true;
    // Say goodbye, but do not wait for a server that may never reply.
    void this.#client.end();
    this.#client.connection.stream.destroy();
  }

  #newBatch(): Batch {
    const batch = new Batch();
    this.#inTurn(() => batch.send(this.#client)).catch((error: unknown) => batch.fail(error));
    return batch;
  }

  async #logIn(client: pg.Client, mustBind: boolean): Promise<void> {
    this.#client = client;
    client.on("error", () => {
      if (this.#client === client) this.usable = false;
    });
    await (mustBind ? connectBound(client) : client.connect());
  }

  async #events(clauses: string, parameters: unknown[]): Promise<StoredEvent[]> {
    const rows = await this.#select<EventRow>(`${SELECT_EVENTS} ${clauses}`, parameters);
    return rows.map((row) => eventFromRow(row, this.#location));
  }

  async #select<Row extends pg.QueryResultRow>(sql: string, parameters: unknown[]): Promise<Row[]> {
    if (!this.#hasTables) await this.#findTables();
    return this.#hasTables ? (await this.#query<Row>(sql, parameters)).rows : [];
  }

  async #createTables(): Promise<void> {
    if (!this.#hasTables) await this.#findTables();
    if (this.#hasTables) return;
    await this.#query(CREATE_TABLES);
    await this.#findTables();
  }

  /** Throws for somebody else's tables, or a newer Turnlog's. */
  async #findTables(): Promise<void> {
    const [found] = (await this.#query<{ marked: boolean; taken: boolean; encoding: string }>(FIND_TABLES))
      .rows;
    if (found && !ENCODINGS.includes(found.encoding)) {
      throw new StoreError(
        `The store ${this.#location} is in ${found.encoding}, which cannot hold every name.`,
        {
          nextStep: "Create the database with `createdb --encoding=UTF8 --template=template0`.",
        },
      );
    }
    if (!found?.taken) return;
    if (!found.marked) throw notOurs(this.#location);
    const [mark] = (await this.#query<{ version?: unknown }>("SELECT * FROM turnlog_schema")).rows;
    if (typeof mark?.version !== "number") throw notOurs(this.#location);
    if (mark.version > SCHEMA_VERSION) throw newerSchema(this.#location, mark.version, SCHEMA_VERSION);
    this.#hasTables = true;
  }

  #query<Row extends pg.QueryResultRow>(sql: string, parameters?: unknown[]): Promise<pg.QueryResult<Row>> {
    return this.#inTurn(() => this.#client.query<Row>(sql, parameters));
  }

  /** The driver takes one query at a time. A failure ends the connection, so it fails those behind it too. */
  #inTurn<Result>(send: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(send, () => Promise.reject(new Error("the connection was reset")));
    this.#queue = result;
    return result;
  }
}
