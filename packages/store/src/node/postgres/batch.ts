import pg from "pg";
import { alone } from "./sql.ts";

/** Others wait for the lock while a transaction runs, so a batch of appends is kept short. */
const BATCH_CHARACTERS = 1_000_000;
/** A deadlock, a wait for the lock that timed out, or the server's own stop. No one append is to blame for these. */
const SHARED_FAILURE = /^(40|55P03|57)/;

interface Append {
  readonly insert: string;
  resolve(rowCount: number): void;
  reject(error: unknown): void;
}

/** Appends that share a transaction, and so one wait for the lock and one for the disk. Each fails by itself. */
export class Batch {
  readonly #appends: Append[] = [];
  #characters = 0;
  #isSent = false;

  get hasRoom(): boolean {
    return !this.#isSent && this.#characters <= BATCH_CHARACTERS;
  }

  /** Resolves to the number of rows that it inserted. */
  add(insert: string): Promise<number> {
    this.#characters += insert.length;
    return new Promise((resolve, reject) => this.#appends.push({ insert, resolve, reject }));
  }

  async send(client: pg.Client): Promise<void> {
    this.#isSent = true;
    const refusals = new Map<Append, unknown>();
    await commit(client, this.#appends, refusals);
    // Only now, because whoever hears of a failure closes the connection.
    for (const [append, error] of refusals) append.reject(error);
  }

  /** Fails those that have no result yet. */
  fail(error: unknown): void {
    this.#isSent = true;
    for (const append of this.#appends) append.reject(error);
  }
}

/** One refusal undoes the whole transaction, so its halves are tried again, in order, until the cause is alone. */
async function commit(client: pg.Client, appends: Append[], refusals: Map<Append, unknown>): Promise<void> {
  try {
    // Several statements give a list of results, which the driver's types leave out.
    const results = [await client.query(alone(appends.map(({ insert }) => insert).join(";")))].flat();
    const inserts = results.filter(({ command }) => command === "INSERT");
    for (const [index, append] of appends.entries()) append.resolve(inserts[index]?.rowCount ?? 0);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError) || SHARED_FAILURE.test(error.code ?? "")) throw error;
    await client.query("ROLLBACK").catch(() => Promise.reject(error));
    const [only] = appends;
    if (only && appends.length === 1) return void refusals.set(only, error);
    const half = Math.ceil(appends.length / 2);
    await commit(client, appends.slice(0, half), refusals);
    await commit(client, appends.slice(half), refusals);
  }
}
