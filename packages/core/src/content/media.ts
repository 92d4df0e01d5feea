/** The kinds of asset, and the files that each can be. */

const KIBIBYTE = 1024;
const MEBIBYTE = 1024 * KIBIBYTE;

export const MEDIA = {
  image: { noun: "picture", formats: "an SVG, PNG, JPEG or WebP" },
  audio: { noun: "sound", formats: "an Ogg, MP3, WAV or M4A" },
} as const;

export const ASSET_KINDS = {
  sprite: { medium: "image", limit: 256 * KIBIBYTE },
  // As a data URI it still fits one line of a log, and one append to a store.
  backdrop: { medium: "image", limit: 640 * KIBIBYTE },
  sound: { medium: "audio", limit: 256 * KIBIBYTE },
  // Four minutes at 128 kbit/s.
  tune: { medium: "audio", limit: 4 * MEBIBYTE },
} as const;
export type AssetKind = keyof typeof ASSET_KINDS;

/** Each byte is one character. An MP3 starts with its tags, or with the header of a frame of layer III. */
const BINARY_TYPES = [
  ["image/png", "png", /^\x89PNG\r\n\cZ\n/],
  ["image/jpeg", "jpg", /^\xff\xd8\xff/],
  ["image/webp", "webp", /^RIFF.{4}WEBP/s],
  ["audio/ogg", "ogg", /^OggS/],
  ["audio/mpeg", "mp3", /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/],
  ["audio/wav", "wav", /^RIFF.{4}WAVE/s],
  ["audio/mp4", "m4a", /^.{4}ftyp(M4A |mp4[12]|iso[m2-6]|dash)/s],
] as const;
const SIGNATURE_LENGTH = 12;
const SVG_START = /^\s*<(\?xml|!--|!DOCTYPE svg|svg)/;

export type MediaType = (typeof BINARY_TYPES)[number][0] | "image/svg+xml";

/** By what the file holds, whatever its name says. */
export function mediaTypeOf(bytes: Uint8Array): MediaType | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, SIGNATURE_LENGTH));
  const [type] = BINARY_TYPES.find(([, , signature]) => signature.test(opening)) ?? [];
  if (type) return type;
  const text = new TextDecoder().decode(bytes);
  return SVG_START.test(text) && /<svg[\s>/]/.test(text) ? "image/svg+xml" : undefined;
}

/** What the name of an asset's file ends in, after the dot. */
export function extensionOf(uri: string): string {
  return BINARY_TYPES.find(([type]) => uri.startsWith(`data:${type};`))?.[1] ?? "svg";
}

/** The most bytes that an asset of this media type can have, whatever it is used as. */
export function limitFor(type: string): number {
  return ASSET_KINDS[type.startsWith("audio/") ? "tune" : "backdrop"].limit;
}

/** Rounded up, so that what is over a limit never reads as within it. */
export function sizeInWords(bytes: number): string {
  if (bytes < MEBIBYTE) return `${Math.ceil(bytes / KIBIBYTE)} KiB`;
  return `${Math.ceil((10 * bytes) / MEBIBYTE) / 10} MiB`;
}
