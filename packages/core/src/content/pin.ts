import { canonicalJson, hashText } from "../json.ts";

/** Merged pack data, and the hash by which logs name it. */
export interface PinnedContent<Content = unknown> {
  readonly hash: string;
  readonly content: Content;
}

export function pinContent<Content>(content: Content): PinnedContent<Content> {
  return { hash: hashText(canonicalJson(content)), content };
}
