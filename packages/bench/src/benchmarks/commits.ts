import { randomUUID } from "node:crypto";
import { DatabaseSync } from "@photostructure/sqlite";
import { expectLength, type NewEvent } from "@turnlog/store";
import { openStore } from "@turnlog/store/node";
import { assertSameWork, secondsOf, sideBySide, type Timed } from "../measure/compare.ts";
import { checksumOf, type Figure, whole } from "../measure/figure.ts";
import type { Workshop } from "../measure/workshop.ts";

const COMMITS = 1000;
const EVENTS_IN_A_COMMIT = 6;
const ROUNDS = 5;
const STREAM = "turnlog-bench";

export async function commits(workshop: Workshop): Promise<Figure[]> {
  const [store, bare] = await sideBySide(
    ROUNDS,
    () => throughStore(workshop.newStore()),
    () => throughDriver(workshop.newStore()),
  );
  assertSameWork(store, bare);
  const share = bare.seconds / store.seconds;
  return [
    {
      what: "Durable commits a second",
      measured: `${whole(COMMITS / store.seconds)}, and the bare driver ${whole(COMMITS / bare.seconds)}: ${whole(100 * share)}%`,
      target: "60%",
      holds: share >= 0.6,
      checksum: store.checksum,
    },
  ];
}

async function throughStore(path: string): Promise<Timed> {
  await createTables(path);
  const store = await openStore(path);
  const work = sampleCommits();
  const seconds = await secondsOf(async () => {
    for (const [index, events] of work.entries()) {
      await store.append(STREAM, expectLength(index * EVENTS_IN_A_COMMIT), events);
    }
  });
  await store.close();
  return { seconds, checksum: checksumOfRows(path) };
}

/** The same rows into the same tables, as durably, and nothing else: no revision is checked. */
async function throughDriver(path: string): Promise<Timed> {
  await createTables(path);
  const database = new DatabaseSync(path);
  database.exec("PRAGMA synchronous = EXTRA");
  const insert = database.prepare(
    "INSERT INTO events (stream, revision, id, type, data, metadata) VALUES (?, ?, ?, ?, ?, ?)",
  );
  const work = sampleCommits();
  const seconds = await secondsOf(() => {
    let revision = 0;
    for (const events of work) {
      database.exec("BEGIN IMMEDIATE");
      for (const { id, type, data, metadata } of events) {
        insert.run(STREAM, revision++, id, type, JSON.stringify(data), JSON.stringify(metadata));
      }
      database.exec("COMMIT");
    }
  });
  database.close();
  return { seconds, checksum: checksumOfRows(path) };
}

/** A store makes its file with its first write. */
async function createTables(path: string): Promise<void> {
  const store = await openStore(path);
  await store.writeCache("bench", "");
  await store.close();
}

/** Each is about the size of a turn of a battle. */
function sampleCommits(): NewEvent[][] {
  return Array.from({ length: COMMITS }, (_, turn) =>
    Array.from({ length: EVENTS_IN_A_COMMIT }, (_, damage) => ({
      id: randomUUID(),
      type: "DamageDealt",
      data: { side: "player", move: "tackle", damage, critical: false, effectiveness: 1, hpLeft: turn },
      metadata: { at: "2026-01-01T10:00:00.000Z" },
    })),
  );
}

function checksumOfRows(path: string): string {
  const database = new DatabaseSync(path);
  const rows = database
    .prepare("SELECT stream, revision, type, data, metadata FROM events ORDER BY position")
    .all();
  database.close();
  return checksumOf(rows);
}
