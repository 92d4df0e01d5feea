import {
  type Assets,
  CONTENT_LIMIT_BYTES,
  forEachText,
  jsonBytes,
  type PinnedContent,
  type Plugin,
  pinContent,
} from "@turnlog/core";
import { checkContent } from "../check/check-content.ts";
import type { Layer } from "../merge/borrowing.ts";
import { changesBy, type PackChanges } from "../merge/changes.ts";
import { contentOf } from "../merge/content.ts";
import type { Branch } from "../merge/draft.ts";
import { fillFromBases } from "../merge/inherit.ts";
import { dropLapsed } from "../merge/lapse.ts";
import { mergePack } from "../merge/merge.ts";
import type { Sprites } from "../merge/sprites.ts";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";

export interface Compiled {
  /** As checked. Use it only if there was no error. */
  readonly content: unknown;
  readonly assets: Assets;
  readonly root: Branch;
  readonly changes: ReadonlyMap<Pack, PackChanges>;
}

/** Merges packs that are already in order and checks the result. */
export function compile(
  game: Plugin,
  layers: readonly Layer[],
  sprites: Sprites,
  problems: Problems,
): Compiled | undefined {
  const packs = layers.map(({ pack }) => pack);
  const top = packs.at(-1);
  if (top === undefined) return undefined;
  const slot = { parent: undefined, key: "", keySpot: top.spot, schema: game.schemas.content };
  const root: Branch = { kind: "branch", slot, pack: top, spot: top.spot, children: new Map() };
  const changes = new Map<Pack, PackChanges>();
  for (const layer of layers) {
    mergePack(root, game, layer, problems);
    changes.set(layer.pack, changesBy(layer, game, root));
  }
  dropLapsed(root, packs);
  fillFromBases(root, problems);
  const content = contentOf(root, sprites);
  checkContent(game, content, root, packs, problems);
  const { assets } = sprites;
  // As one file the packs hold a copy for every use of a sprite.
  let assetBytes = 0;
  const counted = new Set<string>();
  forEachText(content, (text) => {
    if (counted.has(text)) return;
    if (sprites.countedOnce.has(text)) counted.add(text);
    assetBytes += assets.get(text)?.length ?? 0;
  });
  if (jsonBytes(content) + assetBytes > CONTENT_LIMIT_BYTES) {
    const limit = `${Math.round(CONTENT_LIMIT_BYTES / 1024 ** 2)} MiB`;
    problems.error(top.spot, `Together these packs come to more than the ${limit} that a save can hold.`);
  }
  return { content, assets, root, changes };
}

export function pin(game: Plugin, { content, assets }: Compiled): PinnedContent {
  return { ...pinContent(completed(game, content)), assets };
}

export function completed(game: Plugin, content: unknown): unknown {
  return game.completeContent?.(content) ?? content;
}
