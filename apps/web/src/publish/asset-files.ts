import { type Assets, bytesOfAsset, isUtf8 } from "@turnlog/core";
import { assetFileOf } from "../wire/edition.ts";

/** To show one picture, the page fetches about this much. */
const FILE_BYTES = 16 * 1024;
/** A game with no more than this fetches it all for playing offline, and one file of it gzips better than several. */
export const PRECACHED_ASSET_BYTES = 256 * 1024;
/** itch.io takes no game of 1,000 files. */
const MOST_FILES = 512;
const MOST_LARGE_FILES = 256;
const LARGE_BYTES = 4 * FILE_BYTES;

/** Those that get a file each, so that whoever wants a sprite does not fetch a tune with it. */
export function largestOf(assets: Assets): Assets {
  const large = [...assets].filter(([, uri]) => uri.length > LARGE_BYTES);
  return new Map(large.sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_LARGE_FILES));
}

/** Assets shared out among files, each a JSON list. `assetFileOf` says which holds which. */
export function assetFilesOf(assets: Assets): string[] {
  const bytes = [...assets.values()].reduce((sum, uri) => sum + uri.length, 0);
  if (bytes === 0) return [];
  if (bytes <= PRECACHED_ASSET_BYTES) {
    // Pictures of one kind are about as long, and gzip better side by side.
    const texts = [...assets.values()].map(textOf).sort();
    return [JSON.stringify(texts.sort((a, b) => a.length - b.length))];
  }
  // As a power of two it seldom changes, so a new version leaves most files as browsers have cached them.
  const count = Math.min(MOST_FILES, 2 ** Math.floor(Math.log2(bytes / FILE_BYTES)));
  const files = Array.from({ length: count }, (): string[] => []);
  for (const [name, uri] of [...assets].sort()) assetFileOf(name, files)?.push(textOf(uri));
  return files.map((file) => JSON.stringify(file));
}

/** An SVG as its own text, which gzips to half the size of its base64. Anything else stays a data URI. */
function textOf(uri: string): string {
  const bytes = bytesOfAsset(uri);
  return bytes && isUtf8(bytes) ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : uri;
}
