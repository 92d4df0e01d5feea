import { type ContentSchema, forEachText, isAssetName, isObject, jsonBytes, perContent } from "@turnlog/core";
import type { Sprites } from "./sprites.ts";
import { tablesIn, withTables } from "./tables.ts";

interface Weight {
  readonly bytes: number;
  /** Once for each use. */
  readonly assets: readonly string[];
}

function weightOf(value: unknown): Weight {
  const assets: string[] = [];
  forEachText(value, (text) => isAssetName(text) && assets.push(text));
  return { bytes: jsonBytes(value), assets };
}

const weightOfEntry = perContent<object, Weight>(weightOf);

/** In bytes, as one file, which holds a copy for every use of a sprite. */
export function sizeOf(schema: ContentSchema, content: unknown, sprites: Sprites): number {
  const tables = tablesIn(schema, content);
  const weights = [
    weightOf(withTables(schema, content, () => [])),
    ...tables.flatMap(({ entries }) =>
      entries.map((entry) => (isObject(entry) ? weightOfEntry(entry) : weightOf(entry))),
    ),
  ];
  const commas = tables.reduce((sum, { entries }) => sum + Math.max(0, entries.length - 1), 0);
  let size = commas;
  const counted = new Set<string>();
  for (const { bytes, assets } of weights) {
    size += bytes;
    for (const name of assets) {
      if (counted.has(name)) continue;
      if (sprites.countedOnce.has(name)) counted.add(name);
      size += sprites.assets.get(name)?.length ?? 0;
    }
  }
  return size;
}
