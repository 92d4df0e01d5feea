import { type AssetSource, type Assets, assetOf, bytesOfAsset, firstOf, sourceOf } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import { assetFileOf, type Edition } from "../wire/edition.ts";
import type { Fetcher } from "./edition-shelf.ts";

const GATHER_MILLISECONDS = 500;

/**
 * A published game's assets, each fetched when it is first asked for. The store then keeps it, so it is there
 * offline, and for an old save after a new version has dropped it.
 */
export function editionAssets(
  { assetFiles, largeAssets }: Edition,
  fetchFile: Fetcher,
  saves: Saves,
): AssetSource {
  const files = new Map<string, Promise<Assets>>();
  const keep = keeperIn(saves);

  const fileAt = (address: string): Promise<Assets> => {
    const file =
      files.get(address) ??
      assetsIn(address, fetchFile, assetFiles.includes(address)).catch((): Assets => {
        // The player may be back online by the next try.
        files.delete(address);
        return new Map();
      });
    files.set(address, file);
    return file;
  };

  return firstOf(saves.assets.find, async (names) => {
    const addresses = new Set(
      names.flatMap((name) => largeAssets[name] ?? assetFileOf(name, assetFiles) ?? []),
    );
    const fetched = await Promise.all([...addresses].map(fileAt));
    const found = await firstOf(...fetched.map(sourceOf))(names);
    keep(found);
    return found;
  });
}

/** Those that come close together are stored together, so that a player's turn does not queue behind many commits. */
function keeperIn(saves: Saves): (assets: Assets) => void {
  let waiting = new Map<string, string>();
  let keeping: Promise<unknown> = Promise.resolve();
  const store = (): void => {
    const batch = waiting;
    waiting = new Map();
    // A store that is full loses only a copy, and the next turn tells the player of it.
    keeping = keeping
      .then(() => saves.assets.keep([...batch.keys()], sourceOf(batch)))
      .catch(() => undefined);
  };
  return (assets) => {
    if (waiting.size === 0) setTimeout(store, GATHER_MILLISECONDS);
    for (const [name, uri] of assets) waiting.set(name, uri);
  };
}

/** Each is named by its own hash, so one that the host has changed is missing. */
async function assetsIn(address: string, fetchFile: Fetcher, isList: boolean): Promise<Assets> {
  const response = await fetchFile(address);
  const all = isList ? listedIn(await response.json()) : [new Uint8Array(await response.arrayBuffer())];
  return new Map(all.flatMap((bytes) => assetOf(bytes) ?? []).map(({ name, uri }) => [name, uri]));
}

function listedIn(file: unknown): Uint8Array[] {
  const texts = Array.isArray(file) ? file.map(String) : [];
  return texts.map((text) => bytesOfAsset(text) ?? new TextEncoder().encode(text));
}
