import type { Content } from "@turnlog/campaign";
import type { PinnedContent, Plugin } from "@turnlog/core";

/** The content of packs that were loaded for League, with its type. */
export function contentOf({
  game,
  pinned,
}: {
  readonly game: Plugin;
  readonly pinned: PinnedContent;
}): Content {
  const fits = (content: unknown): content is Content => game.validators.content(content);
  if (!fits(pinned.content)) throw new TypeError("The loaded packs do not fit League's schema.");
  return pinned.content;
}
