import { type ContentLookup, contentNamedBy, jsonBytes, type LoggedEvent } from "@turnlog/core";
import { APPEND_LIMIT_BYTES, expectLength, type NewEvent } from "@turnlog/store";
import { v4 as randomUUID } from "uuid";
import { type Storage, streamOfSave } from "./save-stream.ts";

const ENVELOPE_BYTES = 100;

/** Copies a log's events to a new stream, in pieces. Nobody sees them until the catalogue names `id`. */
export class StreamWriter {
  readonly id: string = randomUUID();
  readonly #storage: Storage;
  readonly #contentOf: ContentLookup;
  #piece: NewEvent[] = [];
  #pieceBytes = 0;
  #written = 0;

  constructor(storage: Storage, contentOf: ContentLookup) {
    this.#storage = storage;
    this.#contentOf = contentOf;
  }

  async write(events: readonly LoggedEvent[]): Promise<void> {
    for (const event of events) {
      const hash = contentNamedBy(event);
      if (hash !== undefined) await this.#storage.contents.pin(this.#contentOf(hash));
      const bytes = jsonBytes(event) + ENVELOPE_BYTES;
      if (this.#pieceBytes + bytes > APPEND_LIMIT_BYTES) await this.flush();
      this.#piece.push({
        id: randomUUID(),
        type: event.type,
        data: event.data,
        metadata: { ...event.metadata },
      });
      this.#pieceBytes += bytes;
    }
  }

  async flush(): Promise<void> {
    if (this.#piece.length === 0) return;
    await this.#storage.store.append(streamOfSave(this.id), expectLength(this.#written), this.#piece);
    this.#written += this.#piece.length;
    this.#piece = [];
    this.#pieceBytes = 0;
  }
}
