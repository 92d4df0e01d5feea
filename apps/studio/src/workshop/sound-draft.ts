import type { DexListing, DexTable, GameCommand } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import type { EntryRef } from "./workshop.ts";

/** A draft that has no error. Its content is hashed, and its dex made, only when they are asked for. */
export class SoundDraft {
  readonly #load: () => LoadedPacks;
  #packs: LoadedPacks | undefined;
  #tables: readonly DexTable<GameCommand>[] | undefined;

  constructor(load: () => LoadedPacks) {
    this.#load = load;
  }

  get packs(): LoadedPacks {
    this.#packs ??= this.#load();
    return this.#packs;
  }

  find(ref: EntryRef): { table: DexTable<GameCommand>; listing: DexListing } | undefined {
    const { game, pinned } = this.packs;
    this.#tables ??= game.dex?.tables(pinned.content);
    const table = this.#tables?.find(({ id }) => id === ref.table);
    const listing = table?.listings.find(({ id }) => id === ref.id);
    return table && listing && { table, listing };
  }
}
