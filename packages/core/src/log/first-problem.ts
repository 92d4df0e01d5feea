import { contentErrors } from "../content/check.ts";
import { TABLE_LIMIT } from "../content/vocabulary.ts";
import type { ContentProblem } from "../game.ts";
import type { JsonObject } from "../json.ts";
import type { Plugin } from "../plugin.ts";

/**
 * The first thing wrong with a log's content. A validator collects every error, and a few megabytes of empty
 * entries have enough to exhaust the memory, so it is shown each table only up to its first bad entry.
 */
export function firstContentProblem(game: Plugin, content: JsonObject): ContentProblem | undefined {
  const shortened = Object.keys(game.schemas.content.properties ?? {}).flatMap((key) => {
    const entries = content[key];
    if (!Array.isArray(entries)) return [];
    const bad = entries.findIndex((entry, index) => index === TABLE_LIMIT || !fitsTable(game, key, entry));
    return bad < 0 ? [] : [[key, entries.slice(0, bad + 1)]];
  });
  return contentErrors(game, { ...content, ...Object.fromEntries(shortened) })[0];
}

function fitsTable({ validators }: Plugin, key: string, entry: unknown): boolean {
  validators.content({ [key]: [entry] });
  return !validators.content.errors?.some(({ instancePath }) => instancePath.startsWith(`/${key}/`));
}
