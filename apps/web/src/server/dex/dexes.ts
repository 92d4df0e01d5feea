import type { DexListing, DexTable, GameCommand } from "@turnlog/core";
import type { PackShelf } from "../pack-shelf.ts";
import { Rejection } from "../rejection.ts";
import { WatchedPack } from "./watched-pack.ts";

interface Found {
  readonly pack: WatchedPack;
  readonly table: DexTable<GameCommand>;
  readonly listing: DexListing;
}

/** The packs whose dexes have been opened, by their ids on the shelf. */
export class Dexes {
  readonly #shelf: PackShelf;
  readonly #opened = new Map<string, WatchedPack>();

  constructor(shelf: PackShelf) {
    this.#shelf = shelf;
  }

  /** Differs whenever the files of any of them have changed. */
  version(): number {
    const packs = [...this.#opened.values()];
    for (const pack of packs) pack.look();
    return packs.reduce((sum, { version }) => sum + version, 0);
  }

  open(id: string): WatchedPack {
    const pack = this.#opened.get(id) ?? this.#watch(id);
    this.#opened.set(id, pack);
    pack.look();
    return pack;
  }

  find(asked: { readonly pack: string; readonly table: string; readonly id: string }): Found {
    const pack = this.open(asked.pack);
    const table = pack.tables.find(({ id }) => id === asked.table);
    const listing = table?.listings.find(({ id }) => id === asked.id);
    if (table && listing) return { pack, table, listing };
    throw new Rejection(404, `This pack has no "${asked.id}" among its ${asked.table}.`);
  }

  #watch(id: string): WatchedPack {
    const { loaded, load } = this.#shelf.take(id);
    if (loaded.game.dex === undefined) throw new Rejection(404, `${loaded.game.title} has no dex.`);
    return new WatchedPack(loaded, load);
  }
}
