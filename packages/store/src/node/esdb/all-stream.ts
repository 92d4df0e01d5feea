import type { RecordedEvent } from "@eventstore/db-client";
import type { Backend } from "../../port/backend.ts";
import type { Position } from "../../port/event-store.ts";
import type { Client } from "./client.ts";
import { lastRecord, positionOf, recordsFrom } from "./records.ts";

const STREAM_PREFIX = "turnlog-";
const GAP_KEY = "gap";
/** A note is itself an event on the server, so it is made only when it saves enough, and seldom by a poll. */
const WORTH_A_NOTE_BYTES = 4096;
const BETWEEN_NOTES_MILLISECONDS = 60_000;
const ENVELOPE_BYTES = 200;

/** Nothing of Turnlog's lies after `after`, up to the record at `through`, which has this id. */
interface Gap {
  readonly after: Position | undefined;
  readonly through: Position;
  readonly id: string;
}

type Caches = Pick<Backend, "readCache" | "writeCache">;

/**
 * Turnlog's part of `$all`, which also holds the server's own events and other applications'. What follows our
 * last event would be downloaded at every look, so the stretch that has been searched is noted in a cache.
 */
export class AllStream {
  readonly #client: Client;
  readonly #caches: Caches;
  readonly #liveStreams = new Set<string>();
  #gap: Gap | undefined;
  #noted: Promise<Gap | undefined> | undefined;
  #unnotedBytes = 0;
  #nextNoteAt = 0;

  constructor(client: Client, caches: Caches) {
    this.#client = client;
    this.#caches = caches;
  }

  async readPage(after: Position | undefined, limit: number): Promise<RecordedEvent[]> {
    let gap = await this.#gapAfter(after);
    for (;;) {
      const from = gap?.through ?? after;
      const records = await recordsFrom(this.#client, from, limit + 1);
      const fresh = records.filter((record) => positionOf(record) !== from);
      const ours = await this.#oursAmong(fresh);
      if (ours.length > 0) return ours.slice(0, limit);
      const last = fresh.at(-1);
      if (last === undefined) break;
      gap = { after, through: positionOf(last), id: last.id };
      this.#gap = gap;
      this.#unnotedBytes += fresh.reduce((sum, record) => sum + sizeOf(record), 0);
    }
    if (gap && this.#unnotedBytes > WORTH_A_NOTE_BYTES) await this.#note(gap);
    return [];
  }

  /**
   * A deleted stream's events stay in `$all` until the server scavenges them, a part at a time. A hard delete adds
   * a `$streamDeleted` that stays for good, and is no JSON.
   */
  async #oursAmong(records: readonly RecordedEvent[]): Promise<RecordedEvent[]> {
    const named = records.filter(({ streamId }) => streamId.startsWith(STREAM_PREFIX));
    const unknown = new Set(
      named.map(({ streamId }) => streamId).filter((name) => !this.#liveStreams.has(name)),
    );
    await Promise.all(
      [...unknown].map(async (name) => (await lastRecord(this.#client, name)) && this.#liveStreams.add(name)),
    );
    return named.filter(({ streamId, type }) => this.#liveStreams.has(streamId) && !type.startsWith("$"));
  }

  /** A gap counts only while its last record is in its place: after a restore, our events may lie there. */
  async #gapAfter(after: Position | undefined): Promise<Gap | undefined> {
    this.#noted ??= this.#caches.readCache(GAP_KEY).then(parseGap, () => undefined);
    const gap = [this.#gap, await this.#noted].find((each) => each && each.after === after);
    if (gap === undefined) return undefined;
    // The server refuses a position at which no record starts.
    const [there] = await recordsFrom(this.#client, gap.through, 1).catch(() => []);
    return there?.id === gap.id && positionOf(there) === gap.through ? gap : undefined;
  }

  async #note({ after = "", through, id }: Gap): Promise<void> {
    if (performance.now() < this.#nextNoteAt) return;
    this.#nextNoteAt = performance.now() + BETWEEN_NOTES_MILLISECONDS;
    this.#unnotedBytes = 0;
    // As with any cache, doing without costs only time.
    await this.#caches.writeCache(GAP_KEY, `${after} ${through} ${id}`).catch(() => undefined);
  }
}

function parseGap(note = ""): Gap | undefined {
  const [, after, through, id] = /^(\d+\/\d+)? (\d+\/\d+) (\S+)$/.exec(note) ?? [];
  return through === undefined || id === undefined ? undefined : { after, through, id };
}

function sizeOf({ data }: RecordedEvent): number {
  return ENVELOPE_BYTES + (data instanceof Uint8Array ? data : JSON.stringify(data)).length;
}
