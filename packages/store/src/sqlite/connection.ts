import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { notOurs, StoreError } from "../errors.ts";
import { isAtRest, isWritable, watchIdentity, watchRest } from "./files.ts";

/** Short, because SQLite blocks the whole process while it waits. The backend tries again for longer. */
const BUSY_TIMEOUT_MILLISECONDS = 100;

/**
 * One open file, under the schema name `store`. It is attached, and not opened, because the driver's `close`
 * leaves a file open, and its commits in the `-wal`, until every statement has been garbage collected.
 */
export class Connection {
  readonly writable: boolean;
  readonly #path: string;
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #isOutdated: (() => boolean) | undefined;

  constructor(path: string) {
    const exists = existsSync(path);
    if (exists && statSync(path).isDirectory()) {
      throw new StoreError(`The store ${path} is a folder.`, {
        nextStep: "Give --store the path of a file.",
      });
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (exists && statSync(path).size === 1) throw notOurs(path);
    this.#path = path;
    this.writable = !exists || isWritable(path);
    // Even reading makes files beside a store, unless it is declared immutable. That holds until its owner is back.
    const frozen = !this.writable && isAtRest(path);
    if (frozen) this.#isOutdated = watchRest(path);
    const name = this.writable ? path : `${pathToFileURL(path)}?mode=ro&immutable=${Number(frozen)}`;
    this.#database = new DatabaseSync(":memory:", { timeout: BUSY_TIMEOUT_MILLISECONDS });
    try {
      this.prepared("ATTACH ? AS store").run(name);
      // Without fullfsync, macOS calls a commit done while it is still in the drive's cache.
      this.exec("PRAGMA fullfsync = ON; PRAGMA store.synchronous = FULL");
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** True once this is no longer what a new connection would see. The files are those of the first call. */
  isOutdated(): boolean {
    this.#isOutdated ??= watchIdentity(this.#path);
    return this.#isOutdated();
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  prepared(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  reading<T>(work: () => T): T {
    return this.#inTransaction("BEGIN", work);
  }

  /** IMMEDIATE, because a deferred transaction that another writer overtakes fails whatever the timeout. */
  writing<T>(work: () => T): T {
    return this.#inTransaction("BEGIN IMMEDIATE", work);
  }

  /** Moves every commit into the file itself. SQLite does so unasked only for the last process to leave. */
  emptyLog(): void {
    this.#attempt("PRAGMA store.wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.#attempt("DETACH store");
    this.#database.close();
  }

  #inTransaction<T>(begin: string, work: () => T): T {
    this.exec(begin);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.#database.isTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  #attempt(tidying: string): void {
    try {
      this.exec(tidying);
    } catch {
      // As on a full disk. What was committed is still in the log, where the next process finds it.
    }
  }
}
