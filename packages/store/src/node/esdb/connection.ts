import { randomUUID } from "node:crypto";
import {
  binaryEvent,
  type EndPoint,
  type EventData,
  type RecordedEvent,
  WrongExpectedVersionError,
} from "@eventstore/db-client";
import { isObject } from "@turnlog/core";
import type { PageRequest } from "../../port/backend.ts";
import { DamagedEvent } from "../../port/errors.ts";
import {
  APPEND_LIMIT_BYTES,
  type Expectation,
  type NewEvent,
  nextRevision,
  type Position,
  type StoredEvent,
} from "../../port/event-store.ts";
import type { Connection } from "../server/server.ts";
import { AllStream } from "./all-stream.ts";
import { Client } from "./client.ts";
import { knock } from "./knock.ts";
import { lastRecord, positionOf, recordsOf } from "./records.ts";
import type { Settings } from "./settings.ts";

/** A cache is the last event of a stream, whose name keeps it out of `readAllPage`. */
const CACHE_PREFIX = "turnlog_cache-";

export class EsdbConnection implements Connection {
  readonly opened: Promise<void>;
  /** gRPC connects again by itself. */
  readonly usable = true;
  /** The node that answered. */
  endpoint: EndPoint | undefined;
  readonly #location: string;
  readonly #closing = new AbortController();
  #connected: Client | undefined;
  #all: AllStream | undefined;

  constructor(settings: Settings, location: string) {
    this.#location = location;
    this.opened = knock(settings, this.#closing.signal).then((endpoint) => {
      this.#closing.signal.throwIfAborted();
      this.endpoint = endpoint;
      this.#connected = new Client(endpoint, settings);
    });
  }

  get received(): number {
    return this.#connected?.received ?? 0;
  }

  async tryAppend(stream: string, expected: Expectation, events: readonly NewEvent[]): Promise<boolean> {
    if (typeof expected === "object") {
      // The server compares revisions only. To be restored it must stop, which takes longer than these two calls.
      const [there] = await this.readPage(stream, { from: expected.revision, backwards: false, limit: 1 });
      if (there?.id !== expected.id) return false;
    }
    const expectedRevision = expected === "no_stream" ? expected : BigInt(nextRevision(expected) - 1);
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
      const last = await lastRecord(this.#client, stream);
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

  async readAllPage(after: Position | undefined, limit: number): Promise<StoredEvent[]> {
    this.#all ??= new AllStream(this.#client, this);
    return (await this.#all.readPage(after, limit)).map((record) => this.#parse(record));
  }

  async readCache(key: string): Promise<string | undefined> {
    const data = (await lastRecord(this.#client, CACHE_PREFIX + key))?.data;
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
