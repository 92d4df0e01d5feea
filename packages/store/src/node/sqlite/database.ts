import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { newerSchema, notOurs } from "../../port/errors.ts";
import { Connection } from "./connection.ts";
import { assertWritable, isThere, makePrivate, PRIVATE_FILE, PRIVATE_FOLDER } from "./files.ts";
import { createStamps, Guard, hasStamps } from "./guard.ts";

/** "TLOG" in ASCII. */
const APPLICATION_ID = 0x544c4f47;
const SCHEMA_VERSION = 1;

const SCHEMA = `
  CREATE TABLE store.events (
    position INTEGER PRIMARY KEY,
    stream   TEXT NOT NULL,
    revision INTEGER NOT NULL,
    id       TEXT NOT NULL,
    type     TEXT NOT NULL,
    data     TEXT NOT NULL,
    metadata TEXT NOT NULL,
    UNIQUE (stream, revision)
  ) STRICT;
  CREATE TABLE store.caches (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  PRAGMA store.application_id = ${APPLICATION_ID};
  PRAGMA store.user_version = ${SCHEMA_VERSION};
`;

interface Writable {
  readonly connection: Connection;
  readonly guard: Guard;
}

/** Without a guard, the file can only be read. */
export type Database = Writable | { readonly connection: Connection; readonly guard?: undefined };

/** The database at `path` if it has been set up. Creates nothing. */
export function openExisting(path: string): Database | undefined {
  if (!isThere(path)) return undefined;
  const connection = new Connection(path);
  if (!closingOnError(connection, () => connection.reading(() => isSetUp(connection, path)))) {
    connection.close();
    return undefined;
  }
  if (!connection.writable) return { connection };
  try {
    upgrade(connection, path);
  } catch {
    // An older Turnlog has it open, or the disk is full. It can be read as it is, and a write tries again.
    return { connection };
  }
  return { connection, guard: closingOnError(connection, () => new Guard(connection)) };
}

export function openOrCreate(path: string): Writable {
  assertWritable(path);
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: PRIVATE_FILE });
  const connection = new Connection(path);
  return closingOnError(connection, () => {
    // Nothing may be changed in a file that is not ours.
    connection.reading(() => isSetUp(connection, path));
    upgrade(connection, path);
    return { connection, guard: new Guard(connection) };
  });
}

/**
 * Brings a blank file, or one from version 0.2.0 or before, to today's form, which those versions can still use.
 * With a rollback journal every commit is in the file itself, so that a plain copy of it is whole.
 */
function upgrade(connection: Connection, path: string): void {
  if (connection.isInWalMode()) connection.exec("PRAGMA store.journal_mode = DELETE");
  if (hasStamps(connection)) return;
  makePrivate(path);
  // Another process may be doing the same, so look again under the write lock.
  connection.writing(() => {
    if (!isSetUp(connection, path)) connection.exec(SCHEMA);
    if (!hasStamps(connection)) createStamps(connection);
  });
}

/** False for a blank file. Throws for somebody else's database, or a newer Turnlog's. */
function isSetUp(connection: Connection, path: string): boolean {
  const application: number = connection.prepared("PRAGMA store.application_id").get().application_id;
  const version: number = connection.prepared("PRAGMA store.user_version").get().user_version;
  const tables: number = connection
    .prepared("SELECT count(*) AS tables FROM store.sqlite_schema")
    .get().tables;
  if (application === 0 && version === 0 && tables === 0) return false;
  if (application !== APPLICATION_ID) throw notOurs(path);
  if (version > SCHEMA_VERSION) throw newerSchema(path, version, SCHEMA_VERSION);
  return true;
}

function closingOnError<T>(connection: Connection, work: () => T): T {
  try {
    return work();
  } catch (error) {
    connection.close();
    throw error;
  }
}
