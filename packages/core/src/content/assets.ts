/**
 * An asset is a file that views show and rules never read, such as a picture or a sound. Content names it by the hash of its
 * bytes, so it is stored and sent apart from content, and only once. Content may also hold one inline.
 */
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { forEachText } from "../values/json.ts";
import { ASSET_KINDS, limitFor, MEDIA, mediaTypeOf, sizeInWords } from "./media.ts";

/** Of a sprite, which is the one kind that content may hold inline. */
export const ASSET_LIMIT_BYTES: number = ASSET_KINDS.sprite.limit;
export const ASSET_NAME_PATTERN = "^sha256:[0-9a-f]{64}$";
export const INLINE_ASSET_PATTERN = "^data:image/(svg\\+xml|png);base64,[A-Za-z0-9+/=]*$";
export const INLINE_ASSET_LIMIT = "data:image/svg+xml;base64,".length + Math.ceil(ASSET_LIMIT_BYTES / 3) * 4;

const NAME = new RegExp(ASSET_NAME_PATTERN);
const URI_START = /^data:(image|audio)\/[a-z\d+]+;base64,/;

export interface Asset {
  /** `sha256:` and the hash of its bytes in hex. */
  readonly name: string;
  /** A data URI. A browser runs none of the scripts of an SVG that is shown as an image from one. */
  readonly uri: string;
}

/** Data URIs by name. */
export type Assets = ReadonlyMap<string, string>;

/** Gives those of the assets that it has. To lack one is no error: a view draws an emblem in its place. */
export type AssetSource = (names: readonly string[]) => Promise<Assets>;

export function isAssetName(text: string): boolean {
  return NAME.test(text);
}

/** Nothing if the file is of no type that an asset can have, or too large for any of its type. */
export function assetOf(bytes: Uint8Array): Asset | undefined {
  const type = mediaTypeOf(bytes);
  if (!type || bytes.length > limitFor(type)) return undefined;
  return { name: `sha256:${bytesToHex(sha256(bytes))}`, uri: `data:${type};base64,${toBase64(bytes)}` };
}

/** The bytes in an asset's data URI, or nothing if the text is not one. */
export function bytesOfAsset(uri: string): Uint8Array<ArrayBuffer> | undefined {
  if (!URI_START.test(uri)) return undefined;
  try {
    return fromBase64(uri.slice(uri.indexOf(",") + 1));
  } catch {
    return undefined;
  }
}

/** Why an asset that comes from outside cannot be trusted, to follow "the asset". */
export function assetProblem({ name, uri }: Asset): string | undefined {
  const bytes = bytesOfAsset(uri);
  const limit = limitFor(uri.slice("data:".length));
  if (bytes && bytes.length > limit) return `is over the limit of ${sizeInWords(limit)}`;
  const asset = bytes && assetOf(bytes);
  if (asset?.uri !== uri)
    return `is not ${MEDIA.image.formats} picture, or ${MEDIA.audio.formats} sound, as a data URI`;
  return asset.name === name ? undefined : "does not match its hash, so it was changed";
}

/** Each name once. `value` is content, a part of it, or what a game describes with it, such as a scene. */
export function assetsNamedBy(value: unknown): string[] {
  const names = new Set<string>();
  forEachText(value, (text) => isAssetName(text) && names.add(text));
  return [...names];
}

/** Asks each source for what those before it lack. */
export function firstOf(...sources: readonly AssetSource[]): AssetSource {
  return async (names) => {
    const found = new Map<string, string>();
    for (const source of sources) {
      const lacking = names.filter((name) => !found.has(name));
      if (lacking.length > 0) for (const [name, uri] of await source(lacking)) found.set(name, uri);
    }
    return found;
  };
}

/** A source of assets that are at hand. */
export function sourceOf(assets: Assets = new Map()): AssetSource {
  return async (names) => {
    const found = new Map<string, string>();
    for (const name of names) {
      const uri = assets.get(name);
      if (uri !== undefined) found.set(name, uri);
    }
    return found;
  };
}

/** The same content with these assets in place of their names. */
export function withAssetsInline(content: unknown, assets: Assets = new Map()): unknown {
  return withTexts(content, (text) => assets.get(text) ?? text);
}

/** The same content with names in place of the assets that it holds inline. */
export function withAssetsNamed(content: unknown): unknown {
  return withTexts(content, (text) => {
    const bytes = bytesOfAsset(text);
    return (bytes && assetOf(bytes)?.name) ?? text;
  });
}

function withTexts(value: unknown, change: (text: string) => string): unknown {
  return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "string" ? change(each) : each));
}
