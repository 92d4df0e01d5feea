import type { AssetSource } from "../content/assets.ts";
import type { PinnedContent } from "../content/pin.ts";
import { TurnlogError } from "../failures/errors.ts";
import type { LoggedEvent } from "../game/engine-events.ts";
import { advance, type Head } from "../game/head.ts";

/** The newest format, which adds assets. A log whose content names none is written as format 1. */
export const LOG_FORMAT = 2;

/** A game's events, whether they come from a file or a store. Each has passed its schema. */
export interface Log {
  /** The name of the save. */
  readonly save: string;
  /** How many events it has. */
  readonly length: number;
  readonly start: Head;
  /** Every event from `GameStarted` on. Can be read once. Whatever is whole comes before any error. */
  readonly pages: AsyncIterable<readonly LoggedEvent[]>;
  /** Content that an event already read has named. */
  readonly contentOf: (hash: string) => PinnedContent;
  /** Whether any of its content names an asset, be it content that is yet to be read. */
  readonly namesAssets: () => Promise<boolean>;
  /** A file has the assets of the events that have been read, and a store all that it was ever given. */
  readonly assets: AssetSource;
}

export interface Step {
  readonly before: Head;
  readonly event: LoggedEvent;
  readonly after: Head;
}

/** Folds the log, a page at a time: awaiting each event would cost more than folding it. */
export async function* stepsOf(log: Log): AsyncGenerator<Step[]> {
  let head = log.start;
  for await (const page of log.pages) {
    yield page.map((event) => {
      const before = head;
      head = advance(before, event, log.contentOf);
      return { before, event, after: head };
    });
  }
}

export function assertHasRevision({ save, length }: Log, revision: number): void {
  if (Number.isInteger(revision) && revision >= 0 && revision < length) return;
  throw new TurnlogError(`There is no revision ${revision}: "${save}" has revisions 0 to ${length - 1}.`);
}
