import {
  assetKindOf,
  type ContentSchema,
  isObject,
  parseRatio,
  perContent,
  RATIO_PATTERN,
  toId,
  variantAllows,
} from "@turnlog/core";
import type { Branch, Draft, Leaf } from "./draft.ts";
import { enumMember, idOf, NUMBER, References } from "./ids.ts";
import type { Built, KnownEntries } from "./known-entries.ts";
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
export function contentOf(root: Branch, sprites: Sprites, known?: KnownEntries): unknown {
  return new Builder(root, sprites, known).build(root);
}

class Builder {
  readonly #root: Branch;
  readonly #sprites: Sprites;
  readonly #known: KnownEntries | undefined;
  readonly #references: References;
  #assetsRead = 0;

  constructor(root: Branch, sprites: Sprites, known: KnownEntries | undefined) {
    this.#root = root;
    this.#sprites = sprites;
    this.#known = known;
    this.#references = known?.referencesIn(root) ?? new References(root);
  }

  build(draft: Draft): unknown {
    switch (draft.kind) {
      case "broken":
        return null;
      case "leaf":
        return this.#scalarOf(draft);
      case "sequence":
        return draft.items.map((item) => this.build(item));
      case "branch":
        return draft.slot.schema["x-table"] ? this.#tableOf(draft) : this.#fieldsOf(draft);
    }
  }

  #scalarOf(leaf: Leaf): unknown {
    const { schema } = leaf.slot;
    const table = schema["x-refers-to"];
    if (table) return this.#references.idOf(table, leaf.scalar.text);
    const kind = assetKindOf(schema);
    if (kind === undefined) return readScalar(leaf.scalar.text, schema);
    this.#assetsRead++;
    return this.#sprites.read(leaf, kind);
  }

  #fieldsOf({ slot: { schema }, children }: Branch): unknown {
    const table = schema.propertyNames?.["x-refers-to"];
    const fields = Array.from(children, ([key, child]) => [
      table ? this.#references.idOf(table, String(child.slot.key)) : key,
      this.build(child),
    ]);
    return withDefaults(Object.fromEntries(fields), schema);
  }

  #tableOf(table: Branch): unknown {
    return this.#known && table.slot.parent === this.#root
      ? this.#known.valuesOf(table, (entry) => this.#entryOf(entry))
      : Array.from(table.children.values(), (entry) => this.#entryOf(entry).value);
  }

  #entryOf(entry: Draft): Built {
    const before = this.#assetsRead;
    const fields = this.build(entry);
    const name = (entry.kind === "branch" && entry.name) || entry.slot.key;
    const value = { id: idOf(entry), name, ...(isObject(fields) ? fields : {}) };
    return { value, hasAssets: this.#assetsRead > before };
  }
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
const defaultedIn = perContent((schema: ContentSchema) =>
  Object.entries(schema.properties ?? {}).filter(([, inner]) => inner.default !== undefined),
);
