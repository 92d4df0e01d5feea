import { randomUUID } from "node:crypto";
import {
  binaryEvent,
  type EventData,
  type RecordedEvent,
  type ResolvedEvent,
  type StreamingRead,
  StreamNotFoundError,
  WrongExpectedVersionError,
} from "@eventstore/db-client";
import { isObject } from "@turnlog/core";
import type { PageRequest } from "../backend.ts";
import { DamagedEvent } from "../errors.ts";
import {
  APPEND_LIMIT_BYTES,
  type ExpectedRevision,
  type NewEvent,
  type Position,
  type StoredEvent,
} from "../event-store.ts";
import type { Connection } from "../server/server.ts";
import { Client } from "./client.ts";
import { knock } from "./knock.ts";
import type { Settings } from "./settings.ts";

const STREAM_PREFIX = "turnlog-";
/** A cache is the last event of a stream, whose name keeps it out of `readAllPage`. */
const CACHE_PREFIX = "turnlog_cache-";

export class EsdbConnection implements Connection {
  readonly opened: Promise<void>;
  /** gRPC connects again by itself. */
  readonly usable = true;
  readonly #location: string;
  readonly #closing = new AbortController();
  #connected: Client | undefined;
  /** Nothing of ours lies between these two, so a poll need not read that stretch again. */
  #barren: { readonly after: Position | undefined; readonly through: Position } | undefined;

  constructor(settings: Settings, location: string) {
    this.#location = location;
    this.opened = knock(settings, this.#closing.signal).then((endpoint) => {
      this.#closing.signal.throwIfAborted();
      this.#connected = new Client(endpoint, settings);
    });
  }

  get received(): number {
    return this.#connected?.received ?? 0;
  }

  async tryAppend(stream: string, expected: ExpectedRevision, events: readonly NewEvent[]): Promise<boolean> {
    const expectedRevision = expected === "no_stream" ? expected : BigInt(expected);
    try {
      await this.#client.appendToStream(stream, events.map(proposalOf), { expectedRevision });
      return true;
    } catch (error) {
      if (error instanceof WrongExpectedVersionError) return false;
      throw error;
    }
  }

  async readPage(stream: string, { from, backwards, limit }: PageRequest): Promise<StoredEvent[]> {
    let fromRevision = BigInt(from);
    if (backwards) {
      // The port reads from the end when `from` lies beyond it, which the protocol does not promise.
      const last = await this.#last(stream);
      if (last === undefined) return [];
      if (last.revision <= fromRevision && limit === 1) return [this.#parse(last)];
      if (last.revision < fromRevision) fromRevision = last.revision;
    }
    const direction = backwards ? "backwards" : "forwards";
    const records = await recordsOf(
      this.#client.readStream(stream, { fromRevision, direction, maxCount: limit }),
    );
    return records.map((record) => this.#parse(record));
  }

  /** The server's log also holds its own events and other applications', and a read includes its start. */
  async readAllPage(after: Position | undefined, limit: number): Promise<StoredEvent[]> {
    let from = this.#barren && this.#barren.after === after ? this.#barren.through : after;
    for (;;) {
      const [commit, prepare] = from?.split("/").map(BigInt) ?? [];
      const fromPosition = commit === undefined || prepare === undefined ? "start" : { commit, prepare };
      const records = await recordsOf(this.#client.readAll({ fromPosition, maxCount: limit + 1 }));
      const fresh = records.filter((record) => positionOf(record) !== from);
      const ours = fresh.filter(({ streamId }) => streamId.startsWith(STREAM_PREFIX)).slice(0, limit);
      const last = fresh.at(-1);
      if (ours.length > 0 || last === undefined) return ours.map((record) => this.#parse(record));
      from = positionOf(last);
      this.#barren = { after, through: from };
    }
  }

  async readCache(key: string): Promise<string | undefined> {
    const data = (await this.#last(CACHE_PREFIX + key))?.data;
    return data instanceof Uint8Array ? Buffer.from(data).toString() : undefined;
  }

  async writeCache(key: string, value: string): Promise<void> {
    const data = Buffer.from(value);
    if (data.length > APPEND_LIMIT_BYTES) return;
    const stream = CACHE_PREFIX + key;
    const event = binaryEvent({ id: randomUUID(), type: "Cached", data });
    const written = await this.#client.appendToStream(stream, event, { expectedRevision: "any" });
    // This lets the server scavenge the older values.
    if (written.nextExpectedRevision === 0n) await this.#client.setStreamMetadata(stream, { maxCount: 1 });
  }

  close(): void {
    this.#closing.abort();
    this.#connected?.close();
  }

  get #client(): Client {
    if (!this.#connected) throw new Error("The connection is not open yet.");
    return this.#connected;
  }

  async #last(stream: string): Promise<RecordedEvent | undefined> {
    const reading = this.#client.readStream(stream, {
      fromRevision: "end",
      direction: "backwards",
      maxCount: 1,
    });
    return (await recordsOf(reading))[0];
  }

  #parse(record: RecordedEvent): StoredEvent {
    const { id, type, data, metadata = {}, streamId: stream } = record;
    const at = { stream, revision: Number(record.revision), position: positionOf(record) };
    if (!record.isJson || !isObject(metadata) || metadata instanceof Uint8Array) {
      throw new DamagedEvent(this.#location, at);
    }
    return { id, type, data, metadata, ...at };
  }
}

/** A payload that is no JSON throws here: inside the client it would be an unhandled rejection. */
function proposalOf({ id, type, data, metadata }: NewEvent): EventData {
  return { id, type, contentType: "application/json", ...JSON.parse(JSON.stringify({ data, metadata })) };
}

function positionOf({ position }: RecordedEvent): Position {
  return `${position?.commit}/${position?.prepare}`;
}

async function recordsOf(reading: StreamingRead<ResolvedEvent>): Promise<RecordedEvent[]> {
  const records: RecordedEvent[] = [];
  // The client may report a second error after the loop has ended on the first.
  reading.on("error", () => undefined);
  try {
    for await (const { event } of reading) if (event) records.push(event);
  } catch (error) {
    if (!(error instanceof StreamNotFoundError)) throw error;
  }
  return records;
}
