/** What `turnlog publish` tells the page that it writes. An address is relative to the page, or a data URI. */
import type { Figure, Setting } from "@turnlog/core";
import type { OfferedPack } from "./protocol.ts";

/** The elements that hold the edition, as JSON, and the page's script. */
export const EDITION_ID = "turnlog-edition";
export const SCRIPT_ID = "turnlog-script";

/** A site's page starts its worker before its own script has come, and leaves it in this global. */
export const EARLY_WORKER = "turnlogWorker";

/**
 * What the worker needs to fetch the game and open its saves. An early worker has it as JSON for its name, since
 * Chromium holds a new worker's messages back for as long as the page is busy.
 */
export interface Opening {
  readonly edition: Edition;
  /** The page's address. */
  readonly base: string;
}

export const PAGE_FILE = "index.html";
export const SERVICE_WORKER_FILE = "service-worker.js";

/** The ids of the entries that a pack adds to each table. */
export type OwnEntries = readonly { readonly table: string; readonly added: readonly string[] }[];

export interface EditionPack extends OfferedPack {
  readonly hash: string;
  /** The address of its pinned content, as JSON. */
  readonly content: string;
  readonly ownEntries: OwnEntries;
}

/** What the title screen shows of a game. */
export interface Cover extends Pick<Setting, "backdrop" | "music"> {
  readonly description: string | undefined;
  readonly cast: readonly Pick<Figure, "id" | "badges" | "sprite">[];
}

/** A zip of the kit that it publishes games with, a zip of the bundled packs, and its style sheet. */
export type StudioFile = "kit" | "datapacks" | "style";

export interface EditionStudio {
  readonly files: Readonly<Record<StudioFile, string>>;
  /** The page comes from `turnlog studio`, and edits the pack that this serves. */
  readonly isOnDisk: boolean;
}

export interface Edition {
  /** Names its database. It is the same in every version of one game, and differs between games. */
  readonly id: string;
  /** Differs whenever any of its files does. */
  readonly version: string;
  readonly title: string;
  readonly icon: string;
  /** Only for one game, which has one pack. Without it, this is all of Turnlog. */
  readonly cover?: Cover | undefined;
  readonly packs: readonly EditionPack[];
  /** The address of each game's example log, by its id. */
  readonly examples: Readonly<Record<string, string>>;
  /** The addresses of the files that its packs' assets are shared out among. */
  readonly assetFiles: readonly string[];
  /** By name, the address of each asset that is large enough for a file of its own. */
  readonly largeAssets: Readonly<Record<string, string>>;
  readonly studio?: EditionStudio | undefined;
}

/** An asset's hash decides which file holds it, so the page needs no list of them. */
export function assetFileOf<File>(name: string, files: readonly File[]): File | undefined {
  return files[Number.parseInt(name.slice(-4), 16) % files.length];
}

/** What the service worker keeps for playing offline, beside the page. */
export interface Precache {
  readonly version: string;
  readonly files: readonly string[];
  /** These are kept only once they have been fetched. */
  readonly onceUsed: readonly string[];
}
