import { type Assets, CONTENT_LIMIT_BYTES, type PinnedContent, type Plugin, pinContent } from "@turnlog/core";
import { checkContent } from "../check/check-content.ts";
import type { Layer } from "../merge/borrowing.ts";
import { contentOf } from "../merge/content.ts";
import { fillFromBases } from "../merge/inherit.ts";
import { dropLapsed } from "../merge/lapse.ts";
import { type Merged, mergeLayers } from "../merge/merged-layers.ts";
import { sizeOf } from "../merge/size.ts";
import type { Sprites } from "../merge/sprites.ts";
import type { Problems } from "../problems/problems.ts";
import type { LoadCache } from "./load-cache.ts";

export interface Compiled extends Merged {
  /** As checked. Use it only if there was no error. */
  readonly content: unknown;
  readonly assets: Assets;
}

/** Merges packs that are already in order and checks the result. */
export function compile(
  game: Plugin,
  layers: readonly Layer[],
  sprites: Sprites,
  problems: Problems,
  cache?: LoadCache,
): Compiled | undefined {
  const known = cache?.of(game);
  const merged = known ? known.layers.merge(layers, problems) : mergeLayers(game, layers, problems);
  if (merged === undefined) return undefined;
  const { root } = merged;
  const packs = layers.map(({ pack }) => pack);
  dropLapsed(root, packs);
  fillFromBases(root, problems);
  const content = contentOf(root, sprites, known?.entries);
  checkContent(game, content, root, packs, problems, known?.faults);
  if (sizeOf(game.schemas.content, content, sprites) > CONTENT_LIMIT_BYTES) {
    const limit = `${Math.round(CONTENT_LIMIT_BYTES / 1024 ** 2)} MiB`;
    problems.error(root.spot, `Together these packs come to more than the ${limit} that a save can hold.`);
  }
  return { ...merged, content, assets: sprites.assets };
}

export function pin(game: Plugin, { content, assets }: Compiled): PinnedContent {
  return { ...pinContent(completed(game, content)), assets };
}

export function completed(game: Plugin, content: unknown): unknown {
  return game.completeContent?.(content) ?? content;
}
