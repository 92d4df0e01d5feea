import { randomUUID } from "node:crypto";
import { jsonBytes, TurnlogError } from "@turnlog/core";
import { RevisionConflict, StoreError } from "../port/errors.ts";
import { APPEND_LIMIT_BYTES, type EventStore, expectLength, type StoredEvent } from "../port/event-store.ts";

const PROBE_KEY = "copy-probe";
const USE_EMPTY_STORE = "Nothing was copied. Copy to a new file or an empty database.";

interface CopyOptions {
  /** Where a stream may be cut between two appends. */
  startsCommit(event: StoredEvent): boolean;
  /** Events counted so far, and then events that are in the target out of the total. */
  onProgress(done: number, total?: number): void;
}

interface CopyResult {
  readonly copied: number;
  /** Events that an earlier copy had brought over. */
  readonly alreadyThere: number;
}

/**
 * Brings `target` up to what `source` holds now, with the same streams, ids and order. At every moment the
 * target is a beginning of the source that ends with a whole commit, so a copy needs no notes to be resumed.
 */
export async function copyStore(
  source: EventStore,
  target: EventStore,
  options: CopyOptions,
): Promise<CopyResult> {
  if (source.location === target.location) throw sameStore(target);
  let total = 0;
  for await (const page of source.readAll()) {
    total += page.length;
    options.onProgress(total);
  }

  const events = eventsOf(source);
  let done = 0;
  for await (const there of eventsOf(target)) {
    const { value: here } = await events.next();
    if (here?.id !== there.id || here.stream !== there.stream) throw notABeginning(source, target, done);
    options.onProgress(++done, total);
  }
  const alreadyThere = done;
  if (alreadyThere > 0 && (await areOneStore(source, target))) throw sameStore(target);

  // Stopping at the count keeps a copy from chasing players who are still at it.
  for await (const batch of batchesOf(events, total - done, options.startsCommit)) {
    await appendBatch(target, batch);
    done += batch.length;
    options.onProgress(done, total);
  }
  return { copied: done - alreadyThere, alreadyThere };
}

async function* eventsOf(store: EventStore): AsyncGenerator<StoredEvent, undefined> {
  for await (const page of store.readAll()) yield* page;
}

/** The first `count` events, in runs of one stream that each fit an append. */
async function* batchesOf(
  events: AsyncIterable<StoredEvent>,
  count: number,
  startsCommit: CopyOptions["startsCommit"],
): AsyncGenerator<StoredEvent[]> {
  let batch: StoredEvent[] = [];
  let bytes = 0;
  let left = count;
  for await (const event of events) {
    if (left-- <= 0) break;
    const size = jsonBytes(event);
    while (batch.length > 0 && (event.stream !== batch[0]?.stream || bytes + size > APPEND_LIMIT_BYTES)) {
      const midCommit = event.stream === batch[0]?.stream && !startsCommit(event);
      const cut = midCommit ? batch.findLastIndex(startsCommit) : 0;
      // A commit too large for any append stays whole, for the target to take or refuse.
      if (midCommit && cut === 0) break;
      const kept = cut > 0 ? batch.splice(cut) : [];
      yield batch;
      batch = kept;
      bytes = kept.reduce((sum, each) => sum + jsonBytes(each), 0);
    }
    batch.push(event);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

async function appendBatch(target: EventStore, batch: readonly StoredEvent[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  try {
    await target.append(first.stream, expectLength(first.revision), batch);
  } catch (cause) {
    if (!(cause instanceof RevisionConflict)) throw cause;
    throw new TurnlogError(`Somebody else wrote to ${target.location} during the copy.`, {
      nextStep: "Let nobody play there until the copy is done, and run it again.",
      cause,
    });
  }
}

/** One store has many addresses. What tells it from a faithful copy is that it shares its caches. */
async function areOneStore(source: EventStore, target: EventStore): Promise<boolean> {
  const token = randomUUID();
  try {
    await target.writeCache(PROBE_KEY, token);
    return (await source.readCache(PROBE_KEY)) === token;
  } catch (error) {
    if (error instanceof StoreError) return false;
    throw error;
  }
}

function sameStore(target: EventStore): TurnlogError {
  return new TurnlogError(`${target.location} is the store that is being copied.`, {
    nextStep: USE_EMPTY_STORE,
  });
}

function notABeginning(source: EventStore, target: EventStore, shared: number): TurnlogError {
  const problem =
    shared === 0
      ? "already holds other saves, and two stores cannot be merged"
      : `was copied from ${source.location}, but has been played on since, or holds events that its source has lost`;
  return new TurnlogError(`The store ${target.location} ${problem}.`, {
    nextStep: `${USE_EMPTY_STORE} To move one save, use replay export and replay import.`,
  });
}
