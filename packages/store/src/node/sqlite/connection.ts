import { closeSync, fstatSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { notOurs, StoreError } from "../../port/errors.ts";
import { hasWalFile, inodeAt, isWritable, versionOf } from "./files.ts";
import { COUNTER_OFFSET, dropForeignJournal } from "./journal.ts";

/** Short, because SQLite blocks the whole process while it waits. The backend tries again for longer. */
const BUSY_TIMEOUT_MILLISECONDS = 100;
/** The byte of SQLite's header that is 2 in WAL mode. */
const FORMAT_OFFSET = 18;
const COPY_CHUNK_BYTES = 1024 ** 2;

/**
 * One open file, under the schema name `store`. It is attached, and not opened, because the driver's `close`
 * leaves a file open until every statement has been garbage collected.
 */
export class Connection {
  readonly writable: boolean;
  readonly inode: bigint;
  readonly #path: string;
  /** Closing it drops every lock that this process has on the file, so none is ever held across an `await`. */
  readonly #descriptor: number;
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();
  readonly #frozenAt: string | undefined;

  constructor(path: string) {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      throw new StoreError(`The store ${path} is a folder.`, {
        nextStep: "Give --store the path of a file.",
      });
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (stats.size === 1 || !stats.isFile()) throw notOurs(path);
    this.#path = path;
    this.writable = isWritable(path);
    this.#descriptor = openSync(path, "r");
    this.inode = fstatSync(this.#descriptor, { bigint: true }).ino;
    this.#database = new DatabaseSync(":memory:", { timeout: BUSY_TIMEOUT_MILLISECONDS });
    try {
      if (this.writable) dropForeignJournal(path, () => this.#bytesAt(COUNTER_OFFSET, 4).readUInt32BE());
      // In WAL mode even reading makes files beside a store, unless it is declared immutable and read unlocked.
      const frozen = !this.writable && this.isInWalMode() && !hasWalFile(path);
      this.#frozenAt = frozen ? versionOf(path) : undefined;
      const name = this.writable ? path : `${pathToFileURL(path)}?mode=ro&immutable=${Number(frozen)}`;
      this.prepared("ATTACH ? AS store").run(name);
      // Deleting the journal is what commits, and only EXTRA waits for that to reach the disk.
      // Without fullfsync, macOS calls a commit done while it is still in the drive's cache.
      this.exec("PRAGMA fullfsync = ON; PRAGMA store.synchronous = EXTRA");
    } catch (error) {
      this.close();
      throw error;
    }
  }

  isInWalMode(): boolean {
    return this.#bytesAt(FORMAT_OFFSET, 1)[0] === 2;
  }

  /** True once the path leads to another file or to none, or a file that is read unlocked has changed. */
  isOutdated(): boolean {
    if (this.#frozenAt !== undefined) return versionOf(this.#path) !== this.#frozenAt;
    return inodeAt(this.#path) !== this.inode;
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

  /** Not through SQLite, which would take the journal of whatever is now at the path for this file's own. */
  copyTo(target: number): void {
    const chunk = Buffer.alloc(COPY_CHUNK_BYTES);
    for (let position = 0; ; ) {
      const length = readSync(this.#descriptor, chunk, 0, chunk.length, position);
      if (length === 0) return;
      writeFileSync(target, chunk.subarray(0, length));
      position += length;
    }
  }

  close(): void {
    try {
      this.exec("DETACH store");
    } catch {
      // It was never attached.
    }
    this.#database.close();
    closeSync(this.#descriptor);
  }

  #bytesAt(offset: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#descriptor, bytes, 0, length, offset);
    return bytes;
  }

  #inTransaction<T>(begin: string, work: () => T): T {
    // SQLite trusts its cached pages while a counter in the header is unchanged, and another file may have the same.
    this.exec(`PRAGMA shrink_memory; ${begin}`);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.#database.isTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }
}
