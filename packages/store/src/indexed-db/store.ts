import { type Access, type Backend, type Purpose, storeOn } from "../port/backend.ts";
import type { EventStore } from "../port/event-store.ts";
import { backendOn, type Database, openDatabase } from "./backend.ts";
import { explainFailure, explainOpening, LOCATION, noAnswer } from "./failures.ts";

/** A tab that the browser has frozen can hold a database up for good. */
const PATIENCE_MILLISECONDS: Readonly<Record<Purpose, number>> = {
  read: 30_000,
  append: 30_000,
  cache: 2000,
};

/**
 * The store in the IndexedDB database of this name, for a page or a worker. Tabs may share it. Nothing is touched
 * until it is used, and a call throws `StorageRefused` if the browser's storage is blocked or full.
 */
export function indexedDbStore(name: string): EventStore {
  return storeOn(new IndexedDbAccess(name));
}

class IndexedDbAccess implements Access {
  readonly location = LOCATION;
  readonly #name: string;
  #database: Promise<Database> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(noAnswer()), PATIENCE_MILLISECONDS[purpose]);
      this.#attempt(work, 1)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** The next call opens the database again. */
  async close(): Promise<void> {
    this.#database?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#database = undefined;
  }

  async #attempt<T>(work: (backend: Backend) => Promise<T>, retries: number): Promise<T> {
    this.#database ??= this.#open();
    const opening = this.#database;
    try {
      return await work(backendOn(await opening));
    } catch (error) {
      // Phones drop the connections of a page that is out of sight, and do not always say so.
      if (opening === this.#database) await this.close();
      if (!(error instanceof DOMException)) throw error;
      if (retries === 0) throw explainFailure(error);
      return this.#attempt(work, retries - 1);
    }
  }

  async #open(): Promise<Database> {
    try {
      return await openDatabase(this.#name, () => this.close());
    } catch (error) {
      throw explainOpening(error);
    }
  }
}
