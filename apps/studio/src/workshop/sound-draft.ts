import type { DexListing, DexTable, GameCommand } from "@turnlog/core";
import type { Inspection } from "@turnlog/packs";
import { type DexEntry, dexEntryOf } from "@turnlog/web/browser";
import type { EntryRef } from "./workshop.ts";

/** A draft that has no error. Its dex is made only when it is asked for. */
export class SoundDraft {
  readonly inspection: Inspection;
  readonly #pages = new Map<string, DexEntry>();
  #tables: readonly DexTable<GameCommand>[] | undefined;

  constructor(inspection: Inspection) {
    this.inspection = inspection;
  }

  /** The preview and the editor both ask for it. */
  pageOf(ref: EntryRef): DexEntry | undefined {
    const key = `${ref.table} ${ref.id}`;
    const found = this.find(ref);
    if (found && !this.#pages.has(key)) this.#pages.set(key, dexEntryOf(found.table, found.listing));
    return this.#pages.get(key);
  }

  find(ref: EntryRef): { table: DexTable<GameCommand>; listing: DexListing } | undefined {
    this.#tables ??= this.inspection.game?.dex?.tables(this.inspection.playable());
    const table = this.#tables?.find(({ id }) => id === ref.table);
    const listing = table?.listings.find(({ id }) => id === ref.id);
    return table && listing && { table, listing };
  }
}
