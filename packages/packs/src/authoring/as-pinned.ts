import { type ContentSchema, canonicalJson, perContent } from "@turnlog/core";
import { tablesIn, withTables } from "../merge/tables.ts";

function canonical(value: unknown): unknown {
  return JSON.parse(canonicalJson(value));
}

const canonicalEntry = perContent<object, unknown>(canonical);
const canonicalTable = perContent((entries: readonly unknown[]) =>
  entries.map((entry) => canonicalEntry(Object(entry))),
);

/** The value that `pinContent` gives for sound content, to the order of its keys. What it has met is not copied again. */
export function asPinned(schema: ContentSchema, content: unknown): unknown {
  const tables = new Map(tablesIn(schema, content).map(({ key, entries }) => [key, canonicalTable(entries)]));
  const rest = canonical(withTables(schema, content, () => []));
  return withTables(schema, rest, ({ key }) => tables.get(key) ?? []);
}
