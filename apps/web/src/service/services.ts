import type { AssetSource, DexTable, GameCommand, PinnedContent, Plugin } from "@turnlog/core";
import type { SaveIndex } from "@turnlog/saves";
import type { DexProblem } from "../wire/dex.ts";
import type { OfferedPack } from "../wire/protocol.ts";
import type { Library } from "./library.ts";

export interface PinnedPack {
  readonly game: Plugin;
  readonly pinned: PinnedContent;
  /** What a save remembers, to find the pack again. */
  readonly references: readonly string[];
}

export interface PackDex {
  readonly name: string;
  readonly loaded: PinnedPack;
  readonly tables: readonly DexTable<GameCommand>[];
  readonly problems: readonly DexProblem[];
  /** The id that an entry has had since its author renamed it. */
  renamed?(table: string, id: string): string | undefined;
}

/** The packs that a new game may have. A request names one by its id here, and never by a path. */
export interface Shelf {
  list(): readonly OfferedPack[];
  /** With no id, the game's usual pack. */
  load(game: Plugin, id: string | undefined): Promise<PinnedPack>;
  dex(id: string): Promise<PackDex>;
  /** Differs whenever a dex that was opened has changed. */
  version(): number;
}

/** What a request works with, whether a server or a published page's worker answers it. */
export interface Services {
  readonly library: Library;
  readonly index: SaveIndex;
  readonly packs: Shelf;
  /** The store's, and those of packs that no save has yet. */
  readonly assets: AssetSource;
}
