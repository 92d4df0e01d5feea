import { promptAt, summaryAt, TurnlogError } from "@turnlog/core";
import { StoreError } from "@turnlog/store";
import type { SaveEntry } from "./catalogue.ts";
import type { Saves } from "./saves.ts";

/** A save as lists show it. */
export interface SaveListing {
  readonly name: string;
  readonly game: string;
  readonly status: "playing" | "finished" | "unreadable";
  /** Where things stand, or why the save cannot be read. */
  readonly summary: string;
  readonly events: number | null;
  readonly seed: string | null;
  readonly lastPlayed: string | null;
}

/** Every save, the last played first. One that cannot be read does not hide the others. */
export async function listSaves(saves: Saves): Promise<SaveListing[]> {
  const listings: SaveListing[] = [];
  for (const save of await saves.catalogue.list()) listings.push(await listingOf(saves, save));
  return latestFirst(listings);
}

/** Takes listings in the catalogue's order, so that of two with one time the newer save comes first. */
export function latestFirst(listings: readonly SaveListing[]): SaveListing[] {
  return listings
    .toReversed()
    .sort((a, b) => Date.parse(b.lastPlayed ?? "0") - Date.parse(a.lastPlayed ?? "0"));
}

export async function listingOf(saves: Saves, save: SaveEntry): Promise<SaveListing> {
  const known = { name: save.name, game: save.game };
  try {
    const { head } = await saves.resume(save);
    return {
      ...known,
      status: promptAt(head).kind === "over" ? "finished" : "playing",
      summary: summaryAt(head),
      events: head.revision + 1,
      seed: head.seed,
      lastPlayed: (await saves.lastPlayed(save)) ?? null,
    };
  } catch (error) {
    if (!(error instanceof TurnlogError) || error instanceof StoreError) throw error;
    return {
      ...known,
      status: "unreadable",
      summary: error.message,
      events: null,
      seed: null,
      lastPlayed: null,
    };
  }
}
