/** What the page and the server agree on. docs/http-api.md lists the routes. */
import { type LoggedEvent, type PinnedContent, TurnlogError } from "@turnlog/core";
import type { SaveListing } from "@turnlog/saves";

export const REQUEST_LIMIT_BYTES = 64 * 1024;
const LOG_LIMIT_BYTES = 256 * 1024 * 1024;

/** In a page that shows one log: the element that holds it, gzipped and in base64, or links to it. */
export const EMBEDDED_LOG_ID = "log";
/** In a hosted site's replay: the element in which the site's own script calls the player away. */
export const CALLS_ID = "calls";
/** On a save's log: the save's id, which unlike its name never passes to another save. */
export const SAVE_ID_HEADER = "Turnlog-Save-Id";
/** On the log of a save that is a fork, which the log itself may not show. */
export const FORK_HEADER = "Turnlog-Fork";

/** On a list of saves: how many match, on all pages together. */
export const TOTAL_HEADER = "Turnlog-Total";

/** The name of the `meta` element that holds a served page's settings, as JSON. */
export const SETTINGS_NAME = "turnlog-settings";
export const COMMAND_WORDS = "TURNLOG_WORDS";

export interface PageSettings {
  /** A command line as this user would type it, with `COMMAND_WORDS` in place of its words. */
  readonly command: string;
  /** Only for a request that showed it, so that an old address cannot replace a good token. */
  readonly token?: string | undefined;
}

export const SOURCE_KINDS = ["save", "example", "file", "upload"] as const;

/** A log: a save, a game's bundled example, the file on the command line, or one that the page opened. */
export interface Source {
  readonly kind: (typeof SOURCE_KINDS)[number];
  readonly name: string;
}

/** The question on show: the prompt at a revision, and the index of each submenu entered from there. */
export interface Cursor {
  readonly revision: number;
  readonly menu: readonly number[];
}

/** A game that runs at a terminal, and which view has it now. */
export interface HandoverStatus extends Cursor {
  /** The save's id. */
  readonly save: string;
  readonly holder: "browser" | "console" | "nobody";
}

export interface ServerStatus {
  /** The request carried the token. */
  readonly writable: boolean;
  readonly handover: HandoverStatus | null;
  /** The command line that resumes the followed save. */
  readonly resume: string | null;
}

/** A save's new events, with any content that they name. */
export interface Appended {
  readonly events: readonly LoggedEvent[];
  readonly contents: readonly PinnedContent[];
}

/** A picture as a data URI. That there is none is no failure. */
export interface FoundAsset {
  readonly uri: string | null;
}

/** What a page can ask to hear of: any change to the list of saves, the battles that have ended, or a dex's files. */
export const TOPICS = ["saves", "battles", "packs"] as const;
export type Topic = (typeof TOPICS)[number];

/** What comes over a standing connection. A failure ends it. */
export type LiveMessage =
  | { readonly event: "status"; readonly data: ServerStatus }
  | { readonly event: "appended"; readonly data: Appended }
  | { readonly event: "changed"; readonly data: { readonly topic: Topic } }
  | { readonly event: "failure"; readonly data: Failure };

/** One page of the saves that match a search. */
export interface FoundSaves {
  readonly search: string;
  readonly offset: number;
  readonly saves: readonly SaveListing[];
  readonly total: number;
}

/** Content that a new game can start with. */
export interface OfferedPack {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly description: string | undefined;
  /** It was named on the command line. */
  readonly given: boolean;
}

/** The body of every response that is not a success. */
export interface Failure {
  readonly error: string;
  readonly nextStep?: string | undefined;
}

export function checkLogSize(bytes: number, name: string): void {
  if (bytes <= LOG_LIMIT_BYTES) return;
  throw new TurnlogError(`"${name}" is larger than the browser's limit of 256 MiB.`, {
    nextStep: "`turnlog replay show` reads a log of any length.",
  });
}
