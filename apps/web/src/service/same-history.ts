import type { SaveEntry, Saves } from "@turnlog/saves";
import { Rejection } from "../wire/rejection.ts";

/**
 * A store that is restored gives its revisions out again. So a page also sends `seen`, the time of the event that
 * it has at that revision, and is neither given another history's events nor allowed to answer in it.
 */
export async function assertSameHistory(
  saves: Saves,
  save: SaveEntry,
  revision: number,
  seen: string | undefined,
): Promise<void> {
  if (seen === undefined || seen === (await saves.timeOf(save, revision))) return;
  throw new Rejection(
    409,
    "The store no longer has this game as it is shown here: it may have been restored to an earlier point.",
    "Reload the page to go on from what it holds now.",
  );
}
