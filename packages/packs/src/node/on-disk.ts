/** The loader's calls, for packs on the disk. */
import type { Plugin } from "@turnlog/core";
import { checkPacksIn, type PackReport } from "../load/check-packs.ts";
import { type LoadedPacks, loadPacksIn, type PackRequest } from "../load/load.ts";
import { bundledPacksIn, type PackInfo } from "../load/pack-info.ts";
import { PackError } from "../problems/report.ts";
import { bundledIdsIn, locatePack } from "../workspace/locate.ts";
import { SyntaxCache } from "../yaml/syntax-cache.ts";
import { DISK } from "./disk.ts";
import { readPrebuilt, writePrebuilt } from "./prebuilt.ts";
import { prebuildingStore } from "./syntax-files.ts";

export function loadPacks(request: PackRequest): LoadedPacks {
  return readPrebuilt(request) ?? loadPacksIn(DISK, request);
}

export function checkPacks(references: readonly string[], games: readonly Plugin[]): PackReport {
  return checkPacksIn(DISK, references, games);
}

export function bundledPacks(games: readonly Plugin[]): PackInfo[] {
  return bundledPacksIn(DISK, games);
}

export function bundledPackIds(): string[] {
  return bundledIdsIn(DISK);
}

/** References as `loadPacks` would return them, without loading anything. */
export function resolveReferences(references: readonly string[]): string[] {
  return references.map((reference) => locatePack(DISK, reference)?.reference ?? reference);
}

/** Saves the bundle in this folder from loading the bundled packs, and from parsing them. One with a problem is left to report it. */
export function prebuildPacks(games: readonly Plugin[], bundleFolder: string): void {
  const workspace = { ...DISK, syntax: new SyntaxCache(prebuildingStore(bundleFolder)) };
  for (const id of bundledPackIds()) {
    try {
      const loaded = loadPacksIn(workspace, { references: [id], games });
      if (loaded.warnings.length === 0) writePrebuilt(loaded, bundleFolder);
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
    }
  }
}
