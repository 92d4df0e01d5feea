import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { newerSchema, notOurs, StoreError } from "../errors.ts";
import { readOnly } from "./failures.ts";

export type Database = DatabaseSyncInstance;

/** "TLOG" in ASCII. */
const APPLICATION_ID = 0x544c4f47;
const SCHEMA_VERSION = 1;
/** Short, because SQLite blocks the whole process while it waits. The backend tries again for longer. */
const BUSY_TIMEOUT_MILLISECONDS = 100;

const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    stream   TEXT NOT NULL,
    revision INTEGER NOT NULL,
    id       TEXT NOT NULL,
    type     TEXT NOT NULL,
    data     TEXT NOT NULL,
    metadata TEXT NOT NULL,
    UNIQUE (stream, revision)
  ) STRICT;
  CREATE TABLE caches (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

/** The database at `path` if it has been set up. Creates nothing. */
export function openExisting(path: string): Database | undefined {
  if (!existsSync(path)) return undefined;
  const database = connect(path);
  if (closingOnError(database, () => isSetUp(database, path))) return database;
  database.close();
  return undefined;
}

export function openOrCreate(path: string): Database {
  assertWritable(path);
  mkdirSync(dirname(path), { recursive: true });
  const database = connect(path);
  closingOnError(database, () => {
    if (isSetUp(database, path)) return;
    database.exec("PRAGMA journal_mode = WAL");
    // Another process may be creating the same file, so look again under the write lock.
    inTransaction(database, () => isSetUp(database, path) || database.exec(SCHEMA));
  });
  return database;
}

export function assertWritable(path: string): void {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (!(nearest === path ? isWritable(path) : mayWrite(nearest))) throw readOnly(path);
}

/** IMMEDIATE, because a deferred transaction that another writer overtakes fails whatever the timeout. */
export function inTransaction<T>(database: Database, work: () => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

function connect(path: string): Database {
  const exists = existsSync(path);
  if (exists && statSync(path).isDirectory()) {
    throw new StoreError(`The store ${path} is a folder.`, { nextStep: "Give --store the path of a file." });
  }
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (exists && statSync(path).size === 1) throw notOurs(path);
  const writable = !exists || isWritable(path);
  // Even reading a WAL database makes files beside it, unless it is declared immutable.
  const frozen = !writable && !existsSync(`${path}-wal`);
  const database = new DatabaseSync(frozen ? new URL(`${pathToFileURL(path)}?immutable=1`) : path, {
    readOnly: !writable,
    timeout: BUSY_TIMEOUT_MILLISECONDS,
  });
  closingOnError(database, () => database.exec("PRAGMA synchronous = FULL"));
  return database;
}

/** SQLite writes beside the file too. */
function isWritable(path: string): boolean {
  return mayWrite(path) && mayWrite(dirname(path));
}

/** What has no write bit counts as read-only even for root, who could override it. */
function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** False for a blank file. Throws for somebody else's database, or a newer Turnlog's. */
function isSetUp(database: Database, path: string): boolean {
  const marks: { application: number; version: number; tables: number } = database
    .prepare(
      `SELECT application_id AS application, user_version AS version,
              (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get();
  if (marks.application === 0 && marks.version === 0 && marks.tables === 0) return false;
  if (marks.application !== APPLICATION_ID) throw notOurs(path);
  if (marks.version > SCHEMA_VERSION) throw newerSchema(path, marks.version, SCHEMA_VERSION);
  return true;
}

function closingOnError<T>(database: Database, work: () => T): T {
  try {
    return work();
  } catch (error) {
    database.close();
    throw error;
  }
}
