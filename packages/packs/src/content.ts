import { type ContentSchema, isObject, toId } from "@turnlog/core";
import type { Draft, Leaf } from "./draft.ts";
import type { Sprites } from "./sprites.ts";

export const NUMBER = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?\s*$/;
export const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ["true", true],
  ["false", false],
  ["yes", true],
  ["no", false],
  ["on", true],
  ["off", false],
]);

/**
 * Turns a draft into content: tables become lists, text becomes what the schema wants, and defaults fill in.
 * Text that is not what the schema wants stays as it is, for the validator to find.
 */
export function contentOf(draft: Draft, sprites: Sprites): unknown {
  const { schema } = draft.slot;
  switch (draft.kind) {
    case "broken":
      return null;
    case "leaf":
      return schema["x-image"] ? sprites.read(draft) : scalarOf(draft);
    case "sequence":
      return draft.items.map((item) => contentOf(item, sprites));
    case "branch": {
      const children = [...draft.children];
      if (schema["x-table"]) return children.map(([id, entry]) => entryOf(id, entry, sprites));
      const fields = children.map(([key, child]) => [key, contentOf(child, sprites)]);
      return withDefaults(Object.fromEntries(fields), schema);
    }
  }
}

function entryOf(id: string, entry: Draft, sprites: Sprites): unknown {
  const fields = contentOf(entry, sprites);
  return { id, name: entry.slot.key, ...(isObject(fields) ? fields : {}) };
}

function scalarOf({ scalar: { text }, slot: { schema } }: Leaf): unknown {
  if (schema["x-refers-to"]) return toId(text);
  if (schema.enum) return schema.enum.find((option) => toId(String(option)) === toId(text)) ?? text;
  if (schema.type === "boolean") return BOOLEANS.get(toId(text)) ?? text;
  const isNumeric = schema.type === "integer" || schema.type === "number";
  // Adding 0 turns -0 into 0, as writing it to a log would.
  return isNumeric && NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) + 0 : text;
}

function withDefaults(
  fields: Record<string, unknown>,
  { properties }: ContentSchema,
): Record<string, unknown> {
  for (const [key, inner] of Object.entries(properties ?? {})) {
    if (Object.hasOwn(fields, key) || inner.default === undefined) continue;
    fields[key] = isObject(inner.default) ? withDefaults({ ...inner.default }, inner) : inner.default;
  }
  return fields;
}
