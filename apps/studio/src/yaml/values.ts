/** What written YAML means, apart from how it is spelt. */
import { type ContentSchema, canonicalJson, isObject, type Path } from "@turnlog/core";
import {
  childSchema,
  isWrittenAsMapping,
  itemsOf,
  keyOf,
  listOfPairs,
  MANIFEST_KEYS,
  readScalar,
  removes,
  shortKeyOf,
  type Tree,
} from "@turnlog/packs";

type Step = Path[number];

const fileSchemas = new WeakMap<ContentSchema, ContentSchema>();

/** The schema of a pack's file: its game's content, and the keys that say what the pack is. */
export function fileSchema(content: ContentSchema): ContentSchema {
  const manifest = Object.entries(MANIFEST_KEYS).map(([key, description]): [string, ContentSchema] => [
    key,
    {
      description,
      ...(key === "extends" ? { type: "array", items: { type: "string" } } : { type: "string" }),
    },
  ]);
  const schema = fileSchemas.get(content) ?? {
    ...content,
    properties: { ...Object.fromEntries(manifest), ...content.properties },
  };
  fileSchemas.set(content, schema);
  return schema;
}

/** A table is a list in content, but is written as a mapping. */
export function isList(schema: ContentSchema): boolean {
  return schema.items !== undefined && !isWrittenAsMapping(schema);
}

/** A list of steps or of pairs, whose items hold such lists in turn. */
export function isOutline(schema: ContentSchema): boolean {
  return schema["x-pairs"] !== undefined || schema.items?.["x-step"] !== undefined;
}

/** What one word means where a list or a set of keys may be written as that. */
export function wordSchemaOf(schema: ContentSchema): ContentSchema {
  const step = isList(schema) ? 0 : schema["x-short"];
  return step === undefined ? schema : wordSchemaOf(schemaUnder(schema, step));
}

/** The items of a list, in whichever way it is written. */
export function itemsWritten(tree: Tree, { "x-pairs": pairs }: ContentSchema): readonly Tree[] {
  return itemsOf(pairs && tree.kind === "mapping" ? listOfPairs(tree, pairs) : tree);
}

/** In a path, a number is a position in a list, and any key is text, even a level. */
export function schemaUnder(schema: ContentSchema, step: Step): ContentSchema {
  return (typeof step === "number" ? schema.items : childSchema(schema, step)) ?? {};
}

export function schemaAt(root: ContentSchema, path: Path): ContentSchema {
  return path.reduce(schemaUnder, root);
}

/** What tells one key of a mapping from another, in the game whose content has the schema `root`. */
export function keyUnder(root: ContentSchema, schema: ContentSchema, key: string): string {
  return keyOf(schema, key, root["x-loose-ids"] === true);
}

export function idKey(root: ContentSchema, id: string): string {
  return keyUnder(root, {}, id);
}

/**
 * With short forms spelt out, and `null` for a removal. Keys and references stay as they were written, and so
 * does anything that the schema has no use for.
 */
export function valueIn(tree: Tree, schema: ContentSchema, key: Step): unknown {
  if (tree.kind === "unreadable") return undefined;
  if (typeof key === "string" && removes(tree, { key, schema })) return null;
  const short = shortKeyOf(tree, schema);
  if (short) return { [short]: valueIn(tree, schemaUnder(schema, short), 0) };
  if (tree.kind === "list" || isList(schema))
    return itemsWritten(tree, schema).map((item, index) => valueIn(item, schemaUnder(schema, index), index));
  if (tree.kind === "mapping") {
    return Object.fromEntries(
      tree.members.map((member) => [
        member.key,
        valueIn(member.value, schemaUnder(schema, member.key), member.key),
      ]),
    );
  }
  return readScalar(tree.text, schema);
}

/** Whether the loader would make the same of both. Nothing is inherited into a list, so there a default is as good as no key. */
export function isSame(root: ContentSchema, path: Path, a: unknown, b: unknown): boolean {
  const plain = (value: unknown, schema: ContentSchema, isInList: boolean): unknown => {
    if (value === null || value === undefined) return null;
    if (Array.isArray(value)) return value.map((item) => plain(item, schema.items ?? {}, true));
    if (isList(schema)) return plain([value], schema, isInList);
    if (isObject(value)) {
      const members = membersOf(value, schema, isInList).map(([key, member]) => [
        keyUnder(root, schema, key),
        plain(member, schemaUnder(schema, key), isInList),
      ]);
      return Object.fromEntries(members);
    }
    if (schema["x-short"]) return plain({ [schema["x-short"]]: value }, schema, isInList);
    return schema["x-refers-to"] ? idKey(root, String(value)) : readScalar(String(value), schema);
  };
  const [first, second] = [a, b].map((value) => plain(value, schemaAt(root, path), passesList(path)));
  return canonicalJson(first) === canonicalJson(second);
}

export function passesList(path: Path): boolean {
  return path.some((step) => typeof step === "number");
}

/** Those that are worth writing. */
export function membersOf(value: object, schema: ContentSchema, isInList: boolean): [string, unknown][] {
  return Object.entries(value).filter(
    ([key, member]) => member !== undefined && !(isInList && member === schemaUnder(schema, key).default),
  );
}
