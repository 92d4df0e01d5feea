/** The inverse of loading: merged content as one pack that stands alone would write it. */
import {
  type Assets,
  type ContentSchema,
  extensionOf,
  isObject,
  type JsonObject,
  MEDIA,
  memberSchema,
  printableJson,
  withAssetsInline,
} from "@turnlog/core";
import { Document, isCollection, isScalar, visit } from "yaml";
import type { LoadedPacks } from "../load/load.ts";

const FLOW_LENGTH = 110;

/** It loads again to the same content, assets included. */
export function packAsJson(packs: LoadedPacks): string {
  return jsonOf(asOnePack(packs), "");
}

/** For reading, and for copying an entry from. An asset is only mentioned. */
export function packAsYaml(packs: LoadedPacks): string {
  return printed(asOnePack(packs));
}

/** The same for a part of some content. */
export function yamlOf(value: unknown, schema: ContentSchema, assets: Assets): string {
  return printed(asWritten(withAssetsInline(value, assets), schema));
}

function printed(written: unknown): string {
  const document = new Document(written, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      const text = String(node.value);
      const medium = Object.entries(MEDIA).find(([name]) => text.startsWith(`data:${name}/`))?.[1];
      if (medium) node.value = `(${extensionOf(text).toUpperCase()} ${medium.noun})`;
    },
    Pair(_, { value }) {
      if (!isCollection(value)) return;
      const values: unknown[] = value.items.map((item) =>
        isObject(item) && "key" in item ? item.value : item,
      );
      value.flow = values.every(isScalar) && JSON.stringify(value).length <= FLOW_LENGTH;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd();
}

/** In `Map`s, because an object would put an id such as `151` before all others, and order matters. */
function asOnePack({ game, pinned, layers }: LoadedPacks): Map<string, unknown> {
  const { id, name, version, description } = layers.at(-1) ?? {};
  const manifest = Object.entries({ id, name, version, description, game: game.id, extends: [] });
  return new Map([
    ...manifest.filter(([, value]) => value !== undefined),
    ...fieldsOf(withAssetsInline(pinned.content, pinned.assets), game.schemas.content),
  ]);
}

/** A value of content in the form that authors write, with its keys in `Map`s. */
export function asWritten(value: unknown, schema: ContentSchema): unknown {
  if (isObject(value)) {
    const fields = fieldsOf(value, schema);
    const short = fields.size === 1 ? fields.get(schema["x-short"] ?? "") : undefined;
    return short === undefined || typeof short === "object" ? fields : short;
  }
  if (!Array.isArray(value)) return value;
  const { items = {} } = schema;
  if (!schema["x-table"]) return value.map((item) => asWritten(item, items));
  const entries = new Map(value.filter(isObject).map(({ id, ...fields }) => [id, fields]));
  return new Map(
    [...entries].map(([id, fields]) => [
      id,
      fieldsOf({ ...withoutBase(fields, entries, items), ...fields }, items),
    ]),
  );
}

/** A null for each key that the entry would otherwise get from its base. */
function withoutBase(
  fields: JsonObject,
  entries: ReadonlyMap<unknown, JsonObject>,
  schema: ContentSchema,
): JsonObject {
  const rule = schema["x-inherits"];
  const inherited = Object.keys((rule && entries.get(fields[rule.from])) ?? {});
  return Object.fromEntries(inherited.filter((key) => !rule?.except.includes(key)).map((key) => [key, null]));
}

function fieldsOf(value: unknown, schema: ContentSchema): Map<string, unknown> {
  const fields = isObject(value) ? value : {};
  const keys = Object.keys(schema.properties ?? fields).filter((key) => fields[key] !== undefined);
  return new Map(keys.map((key) => [key, asWritten(fields[key], memberSchema(schema, key) ?? {})]));
}

function jsonOf(value: unknown, indent: string): string {
  if (Array.isArray(value)) return `[${value.map((item) => jsonOf(item, indent)).join(", ")}]`;
  if (!(value instanceof Map)) return printableJson(value);
  if (value.size === 0) return "{}";
  const inner = `${indent}  `;
  const members = [...value].map(
    ([key, member]) => `${inner}${printableJson(key)}: ${jsonOf(member, inner)}`,
  );
  return `{\n${members.join(",\n")}\n${indent}}`;
}
