import type { SaveIndex } from "@turnlog/saves";
import type { Dexes } from "./dex/dexes.ts";
import type { Handover } from "./handover.ts";
import type { Library } from "./library.ts";
import type { PackShelf } from "./pack-shelf.ts";

/** What the routes work with. */
export interface Services {
  readonly library: Library;
  readonly index: SaveIndex;
  readonly packs: PackShelf;
  readonly dexes: Dexes;
  readonly handover: Handover;
  /** A command line with these words, as this user would type it. */
  command(...words: readonly string[]): string;
}
