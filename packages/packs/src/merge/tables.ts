import { type ContentSchema, isObject, memberSchema } from "@turnlog/core";

interface Table {
  readonly key: string;
  readonly schema: ContentSchema;
  readonly entries: readonly unknown[];
}

/** Those of content that may be malformed. */
export function tablesIn(root: ContentSchema, content: unknown): Table[] {
  return Object.entries(isObject(content) ? content : {}).flatMap(([key, entries]) => {
    const schema = memberSchema(root, key);
    return schema?.["x-table"] && Array.isArray(entries) ? { key, schema, entries } : [];
  });
}

/** A copy of it with other entries in each table. */
export function withTables(
  root: ContentSchema,
  content: unknown,
  change: (table: Table) => readonly unknown[],
): unknown {
  const changed = tablesIn(root, content).map((table) => [table.key, change(table)]);
  return isObject(content) ? { ...content, ...Object.fromEntries(changed) } : content;
}
