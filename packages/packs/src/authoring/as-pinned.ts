import { type ContentSchema, canonicalJson, perContent } from "@turnlog/core";
import { tablesIn, withTables } from "../merge/tables.ts";

function canonical(value: unknown): unknown {
  return JSON.parse(canonicalJson(value));
}

const canonicalEntry = perContent<object, unknown>(canonical);
// A game may remember by an entry what it found in the rest of that table, such as a form's base. So a table that has
// changed gets a new object for each entry.
const canonicalTable = perContent((entries: readonly unknown[]) =>
  entries.map((entry) => ({ ...Object(canonicalEntry(Object(entry))) })),
);

/** The value that `pinContent` gives for sound content, to the order of its keys. A table that it has met is not copied again. */
export function asPinned(schema: ContentSchema, content: unknown): unknown {
  const tables = new Map(tablesIn(schema, content).map(({ key, entries }) => [key, canonicalTable(entries)]));
  const rest = canonical(withTables(schema, content, () => []));
  return withTables(schema, rest, ({ key }) => tables.get(key) ?? []);
}
