import {
  assetsNamedBy,
  canonicalJson,
  hashText,
  isObject,
  jsonBytes,
  type PinnedContent,
  perContent,
  sourceOf,
  TurnlogError,
} from "@turnlog/core";
import {
  APPEND_LIMIT_BYTES,
  type EventStore,
  expectLength,
  type NewEvent,
  RevisionConflict,
} from "@turnlog/store";
import { v4 as randomUUID } from "uuid";
import { StoredAssets } from "./stored-assets.ts";

// Part of the stored format: writers that race on one content must cut it at the same places.
// JSON spends at most six bytes on a UTF-16 unit, so a piece always fits an append.
const PIECE_LENGTH = 128 * 1024;

const assetNamesOnce = perContent<object, readonly string[]>(assetsNamedBy);

/** Finding them reads all of the content, and a start asks twice. */
export function assetNamesIn(content: unknown): readonly string[] {
  return isObject(content) ? assetNamesOnce(content) : assetsNamedBy(content);
}

/** Pinned content, stored once under its hash, in pieces. */
export class Contents {
  readonly assets: StoredAssets;
  readonly #store: EventStore;
  readonly #loaded = new Map<string, PinnedContent>();

  constructor(store: EventStore) {
    this.#store = store;
    this.assets = new StoredAssets(store);
  }

  /**
   * Writes the pieces and assets that are not there yet, so it also finishes what a crash left half done. It asks the store
   * every time, since one that was restored may have lost content that is loaded here.
   */
  async pin({ hash, content, assets, text = canonicalJson(content) }: PinnedContent): Promise<void> {
    await this.assets.keep(assetNamesIn(content), sourceOf(assets));
    const stream = streamOf(hash);
    const pieces = Math.ceil(text.length / PIECE_LENGTH);
    for (let stored = await this.#lengthOf(stream); stored < pieces; ) {
      const batch = batchFrom(stored, pieces, text);
      try {
        await this.#store.append(stream, expectLength(stored), batch);
        stored += batch.length;
      } catch (error) {
        if (!(error instanceof RevisionConflict)) throw error;
        stored = await this.#lengthOf(stream);
      }
    }
    this.#loaded.set(hash, { hash, content });
  }

  async #lengthOf(stream: string): Promise<number> {
    for await (const [last] of this.#store.read(stream, { direction: "backwards", limit: 1 }))
      if (last) return last.revision + 1;
    return 0;
  }

  async load(hash: string): Promise<PinnedContent> {
    if (!this.#loaded.has(hash)) {
      let text = "";
      for await (const page of this.#store.read(streamOf(hash))) {
        for (const { data } of page) text += isObject(data) ? data.text : "";
      }
      if (hashText(text) === hash) this.#loaded.set(hash, { hash, content: JSON.parse(text) });
    }
    return this.loaded(hash);
  }

  /** Content that has been pinned or loaded. */
  readonly loaded = (hash: string): PinnedContent => {
    const pinned = this.#loaded.get(hash);
    if (pinned) return pinned;
    throw new TurnlogError(
      `The content ${hash.slice(0, 12)} in ${this.#store.location} is missing or damaged.`,
      {
        nextStep: "Restore the store from a backup.",
      },
    );
  };
}

function streamOf(hash: string): string {
  return `turnlog-content-${hash}`;
}

/** As many of the pieces from `first` on as fit one append, since each append waits for the disk. */
function batchFrom(first: number, pieces: number, text: string): NewEvent[] {
  const batch: NewEvent[] = [];
  let room = APPEND_LIMIT_BYTES;
  for (let index = first; index < pieces; index++) {
    const data = { pieces, text: text.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH) };
    const piece = { id: randomUUID(), type: "ContentPiece", data, metadata: {} };
    room -= jsonBytes(piece);
    if (room < 0) break;
    batch.push(piece);
  }
  return batch;
}
