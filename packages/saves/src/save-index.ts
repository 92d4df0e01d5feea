import { DamagedEvent, type ReadOptions, type StoredEvent } from "@turnlog/store";
import { CATALOGUE_STREAM } from "./catalogue.ts";
import { latestFirst, listingOf, type SaveListing } from "./listing.ts";
import { saveIdOf, streamOfSave } from "./save-stream.ts";
import type { Saves } from "./saves.ts";

/** Each number rises when what it names may have changed. */
export interface Versions {
  readonly saves: number;
  /** The battles that have ended, and the names of their saves. */
  readonly battles: number;
}

/**
 * The list of saves, for a process that is asked for it again and again. It follows the store's events, and
 * reads a save again only when that save has a new one.
 */
export class SaveIndex {
  readonly #saves: Saves;
  readonly #listings = new Map<string, SaveListing>();
  readonly #versions = { saves: 0, battles: 0 };
  /** The last event that was followed. A damaged one has no id. */
  #last: (Pick<StoredEvent, "stream" | "revision" | "position"> & { readonly id?: string }) | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  /** What `listSaves` would give. */
  list(): Promise<SaveListing[]> {
    return this.#whenCaughtUp(async () => {
      const listings: SaveListing[] = [];
      for (const save of await this.#saves.catalogue.list()) {
        const listing = this.#listings.get(save.id) ?? (await listingOf(this.#saves, save));
        this.#listings.set(save.id, listing);
        listings.push(listing);
      }
      return latestFirst(listings);
    });
  }

  versions(): Promise<Versions> {
    return this.#whenCaughtUp(() => ({ ...this.#versions }));
  }

  /** Calls take turns, so that none can keep a listing that another has just found stale. */
  #whenCaughtUp<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(() => this.#catchUp()).then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #catchUp(): Promise<void> {
    if (!(await this.#isStillThere())) await this.#startAfresh();
    try {
      for await (const page of this.#saves.store.readAll(this.#last?.position)) {
        for (const { stream, metadata } of page) this.#note(stream, metadata.battleId !== undefined);
        this.#last = page.at(-1);
      }
    } catch (error) {
      if (!(error instanceof DamagedEvent)) throw error;
      this.#note(error.stream, true);
      this.#last = error;
      await this.#catchUp();
    }
  }

  /** A store that was restored from a backup gives its positions out again. */
  async #isStillThere(): Promise<boolean> {
    if (this.#last === undefined) return false;
    const { stream, revision, id } = this.#last;
    return (await this.#readOne(stream, { from: revision }))?.id === id;
  }

  #note(stream: string, endsBattle: boolean): void {
    const id = saveIdOf(stream);
    if (id === undefined && stream !== CATALOGUE_STREAM) return;
    if (id !== undefined) this.#listings.delete(id);
    this.#versions.saves++;
    if (id === undefined || endsBattle) this.#versions.battles++;
  }

  /** Following could start anywhere before the first listing. The newest event spares reading all the others. */
  async #startAfresh(): Promise<void> {
    const streams = (await this.#saves.catalogue.list()).map(({ id }) => streamOfSave(id));
    let newest: StoredEvent | undefined;
    for (const stream of [CATALOGUE_STREAM, ...streams]) {
      const last = await this.#readOne(stream, { direction: "backwards" });
      if (last && (!newest || String(last.metadata.at) > String(newest.metadata.at))) newest = last;
    }
    if (newest ?? this.#last) this.#note(CATALOGUE_STREAM, true);
    this.#listings.clear();
    this.#last = newest;
  }

  async #readOne(stream: string, options: ReadOptions): Promise<StoredEvent | undefined> {
    try {
      for await (const [event] of this.#saves.store.read(stream, { ...options, limit: 1 })) return event;
    } catch (error) {
      if (!(error instanceof DamagedEvent)) throw error;
    }
    return undefined;
  }
}
