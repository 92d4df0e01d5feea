import {
  assetKindOf,
  type ContentSchema,
  isObject,
  parseRatio,
  RATIO_PATTERN,
  toId,
  variantAllows,
} from "@turnlog/core";
import type { Draft, Leaf } from "./draft.ts";
import { enumMember, idOf, NUMBER, referredId } from "./ids.ts";
import type { Sprites } from "./sprites.ts";

const RATIO = new RegExp(RATIO_PATTERN);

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
    case "leaf": {
      const kind = assetKindOf(schema);
      return kind ? sprites.read(draft, kind) : scalarOf(draft);
    }
    case "sequence":
      return draft.items.map((item) => contentOf(item, sprites));
    case "branch": {
      const children = [...draft.children];
      if (schema["x-table"]) return children.map(([, entry]) => entryOf(entry, sprites));
      const table = schema.propertyNames?.["x-refers-to"];
      const fields = children.map(([key, child]) => [
        table ? referredId(child.slot, table, String(child.slot.key)) : key,
        contentOf(child, sprites),
      ]);
      return withDefaults(Object.fromEntries(fields), schema);
    }
  }
}

function entryOf(entry: Draft, sprites: Sprites): unknown {
  const fields = contentOf(entry, sprites);
  const name = (entry.kind === "branch" && entry.name) || entry.slot.key;
  return { id: idOf(entry), name, ...(isObject(fields) ? fields : {}) };
}

function scalarOf({ scalar: { text }, slot }: Leaf): unknown {
  const table = slot.schema["x-refers-to"];
  return table ? referredId(slot, table, text) : readScalar(text, slot.schema);
}

/** The word, number or boolean that this text stands for, or else the text. */
export function readScalar(text: string, schema: ContentSchema): unknown {
  if (schema.enum) return enumMember(schema, text) ?? text;
  if (schema.type === "boolean") return BOOLEANS.get(toId(text)) ?? text;
  if (schema.type === "number" && RATIO.test(text)) return parseRatio(text);
  const isNumeric = schema.type === "integer" || schema.type === "number";
  // Adding 0 turns -0 into 0, as writing it to a log would.
  return isNumeric && NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) + 0 : text;
}

function withDefaults(fields: Record<string, unknown>, schema: ContentSchema): Record<string, unknown> {
  const { properties, "x-variants": variants } = schema;
  const tag = variants && (fields[variants.tag] ?? properties?.[variants.tag]?.default);
  for (const [key, inner] of defaultedIn(schema)) {
    if (Object.hasOwn(fields, key) || !variantAllows(schema, tag, key)) continue;
    fields[key] = isObject(inner.default) ? withDefaults({ ...inner.default }, inner) : inner.default;
  }
  return fields;
}

// An effect has dozens of keys and hardly a default, and a pack has thousands of effects.
const defaulted = new WeakMap<ContentSchema, readonly (readonly [string, ContentSchema])[]>();

function defaultedIn(schema: ContentSchema): readonly (readonly [string, ContentSchema])[] {
  const known = defaulted.get(schema);
  if (known) return known;
  const members = Object.entries(schema.properties ?? {}).filter(([, inner]) => inner.default !== undefined);
  defaulted.set(schema, members);
  return members;
}
