import pg from "pg";
import { type Expectation, expectedId, type NewEvent, nextRevision } from "../../port/event-store.ts";

export const SCHEMA_VERSION = 1;

/** "TLOG" in ASCII. Every version of Turnlog must take the same lock. */
const LOCK_KEY = 0x544c4f47;

// One look at the catalogue sees all of the tables or none, even while another process is creating them.
export const FIND_TABLES = `
  SELECT count(*) > 0 AS taken, count(*) FILTER (WHERE relname = 'turnlog_schema') > 0 AS marked,
         current_setting('server_encoding') AS encoding
  FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE relname IN ('turnlog_schema', 'turnlog_events', 'turnlog_caches')
    AND nspname = ANY (current_schemas(false))`;

// Payloads are text: jsonb refuses NUL and lone surrogates, and reorders keys.
export const CREATE_TABLES = alone(`
  CREATE TABLE IF NOT EXISTS turnlog_events (
    position bigint PRIMARY KEY,
    stream   text COLLATE "C" NOT NULL,
    revision integer NOT NULL,
    id       text NOT NULL,
    type     text NOT NULL,
    data     text NOT NULL,
    metadata text NOT NULL,
    UNIQUE (stream, revision)
  );
  CREATE TABLE IF NOT EXISTS turnlog_caches (key text COLLATE "C" PRIMARY KEY, value text NOT NULL);
  CREATE TABLE IF NOT EXISTS turnlog_schema (version integer NOT NULL);
  INSERT INTO turnlog_schema SELECT ${SCHEMA_VERSION} WHERE NOT EXISTS (SELECT FROM turnlog_schema)`);

/** Inserts every event if the stream ends as expected, and otherwise none. It must run `alone`. */
export function insertEvents(stream: string, expected: Expectation, events: readonly NewEvent[]): string {
  const name = pg.escapeLiteral(stream);
  const first = nextRevision(expected);
  const lastId = expectedId(expected);
  const sameHistory =
    lastId === undefined
      ? "true"
      : `${pg.escapeLiteral(lastId)} = (SELECT id FROM turnlog_events WHERE stream = ${name} AND revision = ${first - 1})`;
  const rows = events.map(({ id, type, data, metadata }, index) => {
    const texts = [id, type, JSON.stringify(data), JSON.stringify(metadata)].map(pg.escapeLiteral);
    return `(${index}, ${texts.join(", ")})`;
  });
  return `
    INSERT INTO turnlog_events (position, stream, revision, id, type, data, metadata)
    SELECT (SELECT coalesce(max(position), 0) + 1 FROM turnlog_events) + index,
           ${name}, ${first} + index, id, type, data, metadata
    FROM (VALUES ${rows.join(", ")}) AS added (index, id, type, data, metadata)
    WHERE ${sameHistory} AND ${first} = coalesce(
      (SELECT revision + 1 FROM turnlog_events WHERE stream = ${name} ORDER BY revision DESC LIMIT 1), 0)`;
}

/**
 * A durable transaction under the store's one lock, so that positions become visible in order.
 * It travels as a single message, which rules out parameters: the server then never holds the lock while it
 * waits for a client, and one player's dead network cannot stop the others.
 */
export function alone(statements: string): string {
  return `
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '4s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock(${LOCK_KEY});
    ${statements};
    COMMIT`;
}
