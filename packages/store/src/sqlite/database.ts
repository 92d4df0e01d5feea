import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { newerSchema, notOurs } from "../errors.ts";
import { Connection } from "./connection.ts";
import { assertWritable, sideFilesOf } from "./files.ts";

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

/** The database at `path` if it has been set up. Creates nothing. */
export function openExisting(path: string): Connection | undefined {
  if (!existsSync(path)) return undefined;
  const connection = new Connection(path);
  if (closingOnError(connection, () => connection.reading(() => isSetUp(connection, path))))
    return connection;
  connection.close();
  return undefined;
}

export function openOrCreate(path: string): Connection {
  assertWritable(path);
  mkdirSync(dirname(path), { recursive: true });
  const connection = new Connection(path);
  closingOnError(connection, () => {
    if (connection.reading(() => isSetUp(connection, path))) return;
    connection.writing(() => dropOrphanedIndex(path));
    connection.exec("PRAGMA store.journal_mode = WAL");
    // Another process may be creating the same file, so look again under the write lock.
    connection.writing(() => isSetUp(connection, path) || connection.exec(SCHEMA));
  });
  return connection;
}

/**
 * A process may still hold a store that was deleted from this path. SQLite would share that store's `-shm` with
 * the new one, and ruin both. An empty file under the write lock cannot have one of its own yet.
 */
function dropOrphanedIndex(path: string): void {
  if (statSync(path).size === 0) rmSync(sideFilesOf(path).index, { force: true });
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
