import {
  type Asset,
  type AssetSource,
  type Assets,
  assetProblem,
  hashText,
  isObject,
  sourceOf,
} from "@turnlog/core";
import {
  APPEND_LIMIT_BYTES,
  DamagedEvent,
  type EventStore,
  expectLength,
  type NewEvent,
  RevisionConflict,
} from "@turnlog/store";
import { v4 as randomUUID } from "uuid";

const INDEX_STREAM = "turnlog-assets";
const ENVELOPE_BYTES = 400;
// Part of the stored format: writers that race on one asset must cut it at the same places.
const PIECE_LENGTH = 880_000;

/** One that is too long for an append has a stream to itself, with an event for each piece. */
interface Place {
  readonly stream: string;
  readonly revision: number;
  readonly isInPieces: boolean;
}

/** Where each asset is, as far as the index has been read. */
interface Index {
  readonly places: Map<string, Place>;
  length: number;
}

/**
 * A store's assets, each kept once whatever contents name it. A commit for each would make a large game's first
 * save take seconds, so they are written in batches, and one stream indexes the batches.
 */
export class StoredAssets {
  readonly #store: EventStore;
  readonly #inMemory = new Map<string, string>();
  #index: Index = { places: new Map(), length: 0 };

  constructor(store: EventStore) {
    this.#store = store;
  }

  /** Those that this process has kept or found. It does not ask the store. */
  readonly inMemory: AssetSource = sourceOf(this.#inMemory);

  /** One that is damaged counts as missing. */
  readonly find: AssetSource = async (names) => {
    await this.hold(names);
    for (const name of names) {
      const place = this.#index.places.get(name);
      if (place?.isInPieces && !this.#inMemory.has(name))
        await this.#readPieces(name, place).catch(unlessDamage);
    }
    return this.inMemory(names);
  };

  /** Reads into memory those that a log could carry, and so no long music. */
  async hold(names: readonly string[]): Promise<void> {
    const wanted = names.filter((name) => !this.#inMemory.has(name));
    if (wanted.some((name) => !this.#index.places.has(name)))
      await this.#catchUp(this.#index).catch(unlessDamage);
    const revisions = new Map<string, number[]>();
    for (const { stream, revision, isInPieces } of wanted.flatMap(
      (name) => this.#index.places.get(name) ?? [],
    )) {
      if (!isInPieces) revisions.set(stream, [...(revisions.get(stream) ?? []), revision]);
    }
    for (const [stream, each] of revisions)
      await this.#read(stream, Math.min(...each), Math.max(...each)).catch(unlessDamage);
  }

  /** Stores those that the store lacks and the source has. The source vouches for them. */
  async keep(names: readonly string[], source: AssetSource): Promise<void> {
    if (names.length === 0) return;
    // A store that was restored may have lost what an earlier reading listed.
    const index: Index = { places: new Map(), length: 0 };
    await this.#catchUp(index);
    this.#index = index;
    const lacking = [...new Set(names)].filter((name) => !index.places.has(name)).sort();
    if (lacking.length === 0) return;
    for (const batch of batchesOf(await source(lacking))) await this.#write(batch, index);
    // For `areNamed`, though the source had none.
    if (index.length === 0) await this.#tryAppend(INDEX_STREAM, 0, [eventOf("AssetsIndexed", { names: [] })]);
  }

  /** Whether any content in the store names one. */
  async areNamed(): Promise<boolean> {
    await this.#catchUp(this.#index);
    return this.#index.length > 0;
  }

  /** A batch's stream is named for what it holds, so writers that race or start again after a crash share it. */
  async #write(batch: readonly Asset[], index: Index): Promise<void> {
    const names = batch.map(({ name }) => name);
    const stream = `${INDEX_STREAM}-${hashText(names.join())}`;
    const long = batch.find(({ uri }) => uri.length > PIECE_LENGTH);
    const appends = long ? piecesOf(long) : [batch.map((asset) => eventOf("AssetStored", asset))];
    for (const [length, events] of appends.entries()) await this.#tryAppend(stream, length, events);
    const entry = { stream, names, ...(long && { inPieces: true }) };
    while (names.some((name) => !index.places.has(name))) {
      const { length } = index;
      await this.#tryAppend(INDEX_STREAM, length, [eventOf("AssetsIndexed", entry)]);
      await this.#catchUp(index);
      // Only a store that was restored meanwhile refuses an append and has nothing new to read.
      if (index.length === length) break;
    }
    for (const { name, uri } of batch) this.#inMemory.set(name, uri);
  }

  async #tryAppend(stream: string, length: number, events: readonly NewEvent[]): Promise<void> {
    try {
      await this.#store.append(stream, expectLength(length), events);
    } catch (error) {
      if (!(error instanceof RevisionConflict)) throw error;
    }
  }

  async #catchUp(index: Index): Promise<void> {
    for await (const page of this.#store.read(INDEX_STREAM, { from: index.length })) {
      for (const { data, revision } of page) {
        index.length = Math.max(index.length, revision + 1);
        if (!isObject(data) || !Array.isArray(data.names)) continue;
        const stream = String(data.stream);
        const isInPieces = data.inPieces === true;
        for (const [revision, name] of data.names.entries())
          index.places.set(name, { stream, revision, isInPieces });
      }
    }
  }

  async #readPieces(name: string, { stream }: Place): Promise<void> {
    let uri = "";
    for await (const page of this.#store.read(stream))
      for (const { data } of page) uri += isObject(data) ? data.piece : "";
    if (!assetProblem({ name, uri })) this.#inMemory.set(name, uri);
  }

  async #read(stream: string, from: number, through: number): Promise<void> {
    for await (const page of this.#store.read(stream, { from, limit: through - from + 1 })) {
      for (const { name, uri } of page.map(({ data }) => data).filter(isObject)) {
        if (typeof name === "string" && typeof uri === "string" && !assetProblem({ name, uri }))
          this.#inMemory.set(name, uri);
      }
    }
  }
}

function piecesOf({ uri }: Asset): NewEvent[][] {
  return Array.from({ length: Math.ceil(uri.length / PIECE_LENGTH) }, (_, index) => [
    eventOf("AssetPieceStored", { piece: uri.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH) }),
  ]);
}

/** Each fits one append, or is one asset that is stored in pieces. */
function batchesOf(assets: Assets): Asset[][] {
  const batches: Asset[][] = [];
  let room = 0;
  for (const [name, uri] of assets) {
    const bytes = uri.length > PIECE_LENGTH ? APPEND_LIMIT_BYTES : uri.length + ENVELOPE_BYTES;
    if (bytes > room) {
      batches.push([]);
      room = APPEND_LIMIT_BYTES;
    }
    batches.at(-1)?.push({ name, uri });
    room -= bytes;
  }
  return batches;
}

function unlessDamage(error: unknown): void {
  if (!(error instanceof DamagedEvent)) throw error;
}

function eventOf(type: string, data: object): NewEvent {
  return { id: randomUUID(), type, data, metadata: {} };
}
