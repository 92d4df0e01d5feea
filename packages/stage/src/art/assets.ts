/** The one place where the page turns what content says of an asset into something to show. */
import { type AssetSource, type Assets, isAssetName, sourceOf } from "@turnlog/core";
import { type Context, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

/** Gives the data URI of the asset with a name, or null if there is none. */
export type FetchAsset = (name: string) => Promise<string | null>;

/** Without it, only the assets that were handed to `rememberAssets` are shown. */
export const FetchAssetContext: Context<FetchAsset | undefined> = createContext<FetchAsset | undefined>(
  undefined,
);

// A name is a hash, so whoever brought an asset, it is right for every game on the page.
const known = new Map<string, string>();
const asked = new Map<string, Promise<void>>();

/** Those that the page has shown, or that came in its logs. */
export const knownAssets: AssetSource = sourceOf(known);

export function rememberAssets(assets: Assets): void {
  for (const [name, uri] of assets) known.set(name, uri);
}

export interface ShownAsset {
  /** For a `src`. Nothing if it is missing, or still coming. */
  readonly address: string | undefined;
  readonly isComing: boolean;
}

/** `asset` is a name, or else already an address. It is fetched when it is first shown. */
export function useAsset(asset: string | undefined): ShownAsset {
  const fetchAsset = useContext(FetchAssetContext);
  const [settled, setSettled] = useState<string>();
  const address = asset !== undefined && isAssetName(asset) ? known.get(asset) : asset;
  const wanted = address === undefined && fetchAsset ? asset : undefined;
  useEffect(() => {
    let isShown = true;
    if (wanted && fetchAsset) void fetchOnce(wanted, fetchAsset).then(() => isShown && setSettled(wanted));
    return () => {
      isShown = false;
    };
  }, [wanted]);
  return { address, isComing: wanted !== undefined && settled !== wanted };
}

/** The data URI of an asset, unless it cannot be had. */
export async function loadAsset(
  name: string,
  fetchAsset: FetchAsset | undefined,
): Promise<string | undefined> {
  if (fetchAsset && !known.has(name)) await fetchOnce(name, fetchAsset);
  return known.get(name);
}

/** One that does not come, as when the network is down, is asked for again when it is next shown. */
function fetchOnce(name: string, fetchAsset: FetchAsset): Promise<void> {
  const asking =
    asked.get(name) ??
    fetchAsset(name)
      .then(
        (uri) => void (uri && known.set(name, uri)),
        () => undefined,
      )
      .finally(() => asked.delete(name));
  asked.set(name, asking);
  return asking;
}
