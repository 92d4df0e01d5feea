import { canonicalJson, hashText, sameJson } from "../values/json.ts";
import { type Assets, withAssetsNamed } from "./assets.ts";

/** Merged pack data, and the hash by which logs name it. */
export interface PinnedContent<Content = unknown> {
  readonly hash: string;
  readonly content: Content;
  /** The assets that it names, if it has just come from packs. A store or a log is asked for them instead. */
  readonly assets?: Assets;
  /** The text that was hashed, if it has just been read from that. A store then need not write it out again. */
  readonly text?: string;
}

/**
 * The content is read back from the text that is hashed, so one hash always gives a game the same value, to the
 * order of its keys, whether it came from packs, a store or a log.
 */
export function pinContent<Content>(content: Content): PinnedContent<Content> {
  const text = canonicalJson(content);
  return { hash: hashText(text), content: JSON.parse(text) };
}

/** Whether packs that load to `loaded` still give a save's content, which may hold its assets inline. */
export function isSameContent(saved: PinnedContent, loaded: PinnedContent): boolean {
  return saved.hash === loaded.hash || sameJson(withAssetsNamed(saved.content), loaded.content);
}
