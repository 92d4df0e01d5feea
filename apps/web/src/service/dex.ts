import {
  type DexListing,
  type DexTable,
  diceFor,
  type GameCommand,
  isShownToPlayers,
  pageOfEntry,
  type TrialSettings,
} from "@turnlog/core";
import { randomSeed, type SaveEntry } from "@turnlog/saves";
import type { DexEntry } from "../wire/dex.ts";
import type { OwnEntries } from "../wire/edition.ts";
import { Rejection } from "../wire/rejection.ts";
import type { Asked } from "../wire/requests.ts";
import { named } from "./play.ts";
import type { PackDex, PinnedPack, Services } from "./services.ts";

interface Found {
  readonly pack: PackDex;
  readonly table: DexTable<GameCommand>;
  readonly listing: DexListing;
}

/** Those that hold anything. The pack's own entries come before those that it inherits. */
export function tablesOf({ game, pinned }: PinnedPack, ownEntries: OwnEntries = []): DexTable<GameCommand>[] {
  if (game.dex === undefined) throw new Rejection(404, `${game.title} has no dex.`);
  return game.dex
    .tables(pinned.content)
    .filter(isShownToPlayers)
    .map((table) => {
      const own = new Set(ownEntries.find((each) => each.table === table.id)?.added);
      const listings = table.listings.toSorted((a, b) => Number(own.has(b.id)) - Number(own.has(a.id)));
      return { ...table, listings };
    });
}

export async function dexEntry(services: Services, asked: Asked<"dexEntry">): Promise<DexEntry> {
  const { table, listing } = await find(services, asked);
  return dexEntryOf(table, listing);
}

export function dexEntryOf(table: DexTable<GameCommand>, listing: DexListing): DexEntry {
  const trial = table.trialOf?.(listing.id);
  return {
    ...pageOfEntry(table, listing),
    trial: trial && {
      action: trial.action ?? "Try in battle",
      usualLevel: trial.usualLevel,
      maxLevel: trial.maxLevel,
      options: trial.options,
    },
  };
}

export async function startTrial(services: Services, asked: Asked<"dexTrial">): Promise<SaveEntry> {
  const { pack, table, listing } = await find(services, asked);
  if (pack.problems.some(({ severity }) => severity === "error")) {
    throw new Rejection(422, "The pack has errors, so the battle would lack your edits.", "Fix them first.");
  }
  const { game, pinned, references } = pack.loaded;
  const { seed, opening } = trialStartOf(table, listing, asked);
  const { saves } = services.library;
  return named(saves, undefined, "trial", (name) =>
    saves.start({ name, game, pinned, seed, packs: references, opening }),
  );
}

export function trialStartOf(
  table: DexTable<GameCommand>,
  listing: DexListing,
  wishes: Pick<Asked<"dexTrial">, "level" | "seed">,
  settings?: TrialSettings,
): { seed: string; opening: GameCommand } {
  const trial = table.trialOf?.(listing.id);
  if (trial === undefined) throw new Rejection(422, `${listing.name} cannot be tried in battle.`);
  const { level = trial.usualLevel, seed = randomSeed() } = wishes;
  if (!Number.isInteger(level) || level < 1 || level > trial.maxLevel)
    throw new Rejection(400, `"level" must be from 1 to ${trial.maxLevel}.`);
  return { seed, opening: trial.opening(level, diceFor(seed).bot(0), settings) };
}

async function find({ packs }: Services, asked: Asked<"dexEntry">): Promise<Found> {
  const pack = await packs.dex(asked.pack);
  const table = pack.tables.find(({ id }) => id === asked.table);
  const listed = (wanted: string | undefined): DexListing | undefined =>
    table?.listings.find(({ id }) => id === wanted);
  const listing = listed(asked.id) ?? listed(pack.renamed?.(asked.table, asked.id));
  if (table && listing) return { pack, table, listing };
  throw new Rejection(404, `This pack has no "${asked.id}" among its ${asked.table}.`);
}
