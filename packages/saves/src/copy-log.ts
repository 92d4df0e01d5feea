/** Import and fork: both copy a log, or its beginning, into a stream that is not yet named. */
import {
  type AssetSource,
  assertHasRevision,
  assetsNamedBy,
  contentNamedBy,
  describeMismatch,
  firstOf,
  type Log,
  LogError,
  type LoggedEvent,
  startsAnswer,
  TurnlogError,
  verifyLog,
} from "@turnlog/core";
import type { Storage } from "./save-stream.ts";
import { StreamWriter } from "./stream-writer.ts";

/** Opens a log from its start. It is called twice: once to check, so that a bad log writes nothing, and once to copy. */
export type LogSource = () => Promise<Log>;

export async function assertFollowsRules(log: Log): Promise<void> {
  const verdict = await verifyLog(log);
  if (!verdict.ok)
    throw new TurnlogError(describeMismatch(verdict.mismatch), { nextStep: "No save was made." });
}

/**
 * Returns the new stream's save id. The copy is verified as it goes, since a file can change between reads.
 * Assets that neither the store nor the log has are looked for `elsewhere`.
 */
export async function copyLog(storage: Storage, log: Log, elsewhere: AssetSource): Promise<string> {
  const hashes = new Set<string>();
  const writer = new StreamWriter(storage, log.contentOf);
  async function* copying(): AsyncGenerator<readonly LoggedEvent[]> {
    for await (const page of log.pages) {
      yield page;
      await writer.write(page);
      for (const hash of page.flatMap((event) => contentNamedBy(event) ?? [])) hashes.add(hash);
    }
  }
  await assertFollowsRules({ ...log, pages: copying() });
  await writer.flush();
  const names = assetsNamedBy([...hashes].map(log.contentOf));
  await storage.contents.assets.keep(names, firstOf(log.assets, elsewhere));
  return writer.id;
}

/** The assets of a whole log, or of all that comes before its damage. A fork may yet meet what came after it. */
export function assetsOfWhole(open: LogSource): AssetSource {
  return async (names) => {
    const log = await open();
    try {
      for await (const _ of log.pages);
    } catch (error) {
      if (!(error instanceof LogError)) throw error;
    }
    return log.assets(names);
  };
}

/** The last revision that a fork at `at` keeps: `at` if an answer ends there, or else the one before that answer. */
export async function forkPoint(log: Log, at: number): Promise<number> {
  assertHasRevision(log, at);
  let point = 0;
  for await (const page of log.pages) {
    for (const event of page) {
      if (event.revision > 0 && startsAnswer(log.start.game, event)) point = event.revision - 1;
      if (event.revision > at) return point;
    }
  }
  return at;
}

export async function* pagesThrough(log: Log, through: number): AsyncGenerator<readonly LoggedEvent[]> {
  for await (const page of log.pages) {
    yield page.filter(({ revision }) => revision <= through);
    if (page.some(({ revision }) => revision === through)) return;
  }
}

/** The log up to and including a revision, and then with a seed the event that changes the dice. */
export function branchOf(log: Log, through: number, seed: string | undefined): Log {
  const metadata = { at: new Date().toISOString() };
  const reseeding =
    seed === undefined ? [] : [{ revision: through + 1, type: "Reseeded", data: { seed }, metadata }];
  async function* pages(): AsyncGenerator<readonly LoggedEvent[]> {
    yield* pagesThrough(log, through);
    if (reseeding.length > 0) yield reseeding;
  }
  return { ...log, length: through + 1 + reseeding.length, pages: pages() };
}
