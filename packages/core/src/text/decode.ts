/** Bytes as text. Node 20's own TextDecoder takes Windows-1252 for Latin-1, and so loses its quotes and dashes. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { utf8toString } from "@exodus/bytes/utf8.js";

export interface DecodedText {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
}

/** A byte order mark decides. With none, a file that is not UTF-8 is from an older Windows editor. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  const text = marked ? undefined : asUtf8(bytes);
  if (text !== undefined) return { text, encoding: "utf-8" };
  const encoding = marked ?? "windows-1252";
  return { text: new TextDecoder(encoding).decode(bytes), encoding };
}

export function isUtf8(bytes: Uint8Array): boolean {
  return asUtf8(bytes) !== undefined;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8toString(bytes);
  } catch {
    return undefined;
  }
}
