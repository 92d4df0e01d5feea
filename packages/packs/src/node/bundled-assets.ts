import { type AssetSource, firstOf, type Plugin, sourceOf } from "@turnlog/core";
import { PackError } from "../problems/report.ts";
import { bundledPackIds, loadPacks } from "./on-disk.ts";

/** The bundled packs' assets, for a game that came in a log with only some. A pack is loaded when it is needed. */
export function bundledAssets(games: readonly Plugin[]): AssetSource {
  const isLarge = (id: string): boolean => games.some(({ largePacks }) => largePacks?.includes(id));
  // Whoever asks mostly wants a picture from a small one.
  const ids = bundledPackIds().sort((a, b) => Number(isLarge(a)) - Number(isLarge(b)));
  const sources = ids.map((id): AssetSource => {
    let source: AssetSource | undefined;
    return (names) => {
      source ??= assetsOf(id, games);
      return source(names);
    };
  });
  return firstOf(...sources);
}

function assetsOf(id: string, games: readonly Plugin[]): AssetSource {
  try {
    return sourceOf(loadPacks({ references: [id], games }).pinned.assets);
  } catch (error) {
    // Whoever has broken a bundled pack hears of it when they play that pack.
    if (error instanceof PackError) return sourceOf();
    throw error;
  }
}
