/**
 * `cp` takes no lock and keeps the inode, so only what a file holds can tell it from the one that was opened.
 * Every commit leaves a stamp: its number, and the inode that it was written to. The stamps take turns in two
 * tables, so on two pages. If a copy lands in the middle of a commit, the page that the commit left alone shows it.
 */
import type { EventRow } from "../../port/rows.ts";
import type { Connection } from "./connection.ts";
import { isDamage } from "./failures.ts";

const TABLES = ["even_stamp", "odd_stamp"] as const;

interface Stamp {
  readonly number: number;
  readonly inode: string;
}

interface Sighting {
  readonly stamps: readonly Stamp[];
  readonly lastEvent: Pick<EventRow, "position" | "id"> | undefined;
}

export class Overwritten extends Error {
  /** Whether a commit had begun on the old file, and so may have written some of its pages into the new one. */
  readonly midCommit: boolean;

  constructor(midCommit = false) {
    super("The file was overwritten.");
    this.midCommit = midCommit;
  }
}

export function hasStamps(connection: Connection): boolean {
  return connection.prepared("SELECT 1 FROM store.sqlite_schema WHERE name = ?").get(TABLES[0]) !== undefined;
}

export function createStamps(connection: Connection): void {
  for (const [number, table] of TABLES.entries()) {
    connection.exec(`
      CREATE TABLE store.${table} (number INTEGER NOT NULL, inode TEXT NOT NULL) STRICT;
      INSERT INTO ${table} VALUES (${number}, '${connection.inode}')`);
  }
}

/** Runs transactions, which throw `Overwritten` unless the file has only been committed to since the last one. */
export class Guard {
  readonly #connection: Connection;
  readonly #inode: string;
  #seen: Sighting;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#inode = String(connection.inode);
    this.#seen = connection.reading(() => this.#look());
  }

  reading<T>(work: () => T): T {
    return this.#checkingOnDamage(() =>
      this.#connection.reading(() => {
        this.#check();
        return work();
      }),
    );
  }

  /** `work` says whether it changed anything. */
  writing(work: () => boolean): void {
    const written = this.#checkingOnDamage(() =>
      this.#connection.writing(() => {
        this.#check();
        if (!work()) return undefined;
        const number = Math.max(...this.#seen.stamps.map((stamp) => stamp.number)) + 1;
        this.#connection
          .prepared(`UPDATE ${TABLES[number % 2]} SET number = ?, inode = ?`)
          .run(number, this.#inode);
        return this.#look();
      }),
    );
    if (!written) return;
    this.#seen = written;
    try {
      this.#verify();
    } catch (error) {
      throw error instanceof Overwritten ? new Overwritten(true) : error;
    }
  }

  /** A file that is only half copied looks damaged, even to BEGIN. */
  #checkingOnDamage<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isDamage(error)) this.#verify();
      throw error;
    }
  }

  #verify(): void {
    this.#connection.reading(() => this.#check());
  }

  #check(): void {
    try {
      const now = this.#look();
      if (!this.#followsOn(now)) throw new Overwritten();
      this.#seen = now;
    } catch (error) {
      throw isDamage(error) ? new Overwritten() : error;
    }
  }

  #followsOn(now: Sighting): boolean {
    const { stamps, lastEvent } = this.#seen;
    const stampsFollow = stamps.every((before, index) => {
      const stamp = now.stamps[index];
      if (stamp?.number === before.number) return stamp.inode === before.inode;
      return stamp?.inode === this.#inode && stamp.number > before.number;
    });
    if (!stampsFollow || !lastEvent) return stampsFollow;
    const there = this.#connection
      .prepared("SELECT id FROM events WHERE position = ?")
      .get(lastEvent.position);
    return there?.id === lastEvent.id;
  }

  #look(): Sighting {
    return {
      stamps: TABLES.flatMap((table) =>
        this.#connection.prepared(`SELECT number, inode FROM ${table}`).all(),
      ),
      lastEvent: this.#connection
        .prepared("SELECT position, id FROM events ORDER BY position DESC LIMIT 1")
        .get(),
    };
  }
}
