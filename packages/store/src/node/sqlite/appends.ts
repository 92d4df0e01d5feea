import { setImmediate as nextTurn } from "node:timers/promises";
import { type Expectation, expectedId, type NewEvent, nextRevision } from "../../port/event-store.ts";
import type { EventRow } from "../../port/rows.ts";
import type { Connection } from "./connection.ts";
import { isBusy } from "./failures.ts";

/** A steady flow of appends must not put off the first for ever. */
const MOST_TURNS = 4;

/** Runs `work` in a transaction. `work` says whether it changed anything. */
type Write = (work: (connection: Connection) => boolean) => void;

interface Append {
  readonly stream: string;
  readonly expected: Expectation;
  readonly events: readonly NewEvent[];
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/** Appends that come close together share a transaction, and so its waits for the disk. Each fails by itself. */
export class Appends {
  readonly #write: Write;
  readonly #waiting: Append[] = [];

  constructor(write: Write) {
    this.#write = write;
  }

  add(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean> {
    if (this.#waiting.length === 0) void this.#gather();
    return new Promise((resolve, reject) =>
      this.#waiting.push({ stream, expected, events, resolve, reject }),
    );
  }

  flush(): void {
    if (this.#waiting.length > 0) this.#commit(this.#waiting.splice(0));
  }

  /** Goes on for as long as each turn of the event loop brings another. */
  async #gather(): Promise<void> {
    for (let turn = 0, count = 0; turn < MOST_TURNS; turn++) {
      await nextTurn();
      if (this.#waiting.length === count) break;
      count = this.#waiting.length;
    }
    this.flush();
  }

  #commit(appends: readonly Append[]): void {
    try {
      let written: boolean[] = [];
      this.#write((connection) => {
        written = appends.map((append) => tryInsert(connection, append));
        return written.includes(true);
      });
      for (const [index, append] of appends.entries()) append.resolve(written[index] === true);
    } catch (error) {
      for (const append of appends) {
        if (appends.length === 1 || isBusy(error)) append.reject(error);
        else this.#commit([append]);
      }
    }
  }
}

function tryInsert(connection: Connection, { stream, expected, events }: Append): boolean {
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
}
