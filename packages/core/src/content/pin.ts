import { canonicalJson, hashText } from "../json.ts";
import { LONGEST_LINE_BYTES } from "../log/limits.ts";

/** Content is one line of a log, which also holds its hash. */
export const CONTENT_LIMIT_BYTES = LONGEST_LINE_BYTES - 128;

/** Merged pack data, and the hash by which logs name it. */
export interface PinnedContent<Content = unknown> {
  readonly hash: string;
  readonly content: Content;
}

export function pinContent<Content>(content: Content): PinnedContent<Content> {
  return { hash: hashText(canonicalJson(content)), content };
}
