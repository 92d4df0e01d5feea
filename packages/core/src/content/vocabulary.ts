/**
 * The vocabulary in which a game describes its content. The schema is that of the pinned form, in which a
 * table is a list in the order of first definition. Its annotations tell the pack loader how authors write
 * the same thing, so a game needs no loading code.
 */
import * as Type from "typebox";
import { NAME_LIMIT } from "../text/text.ts";
import { shape } from "../values/schema.ts";
import { ASSET_NAME_PATTERN, INLINE_ASSET_LIMIT, INLINE_ASSET_PATTERN } from "./assets.ts";
import { ASSET_KINDS, type AssetKind, MEDIA, sizeInWords } from "./media.ts";

export const TABLE_LIMIT = 20_000;
const ID_LIMIT = 64;
const PROSE_LIMIT = 4000;

/** The parts of JSON Schema that content schemas use, with Turnlog's annotations. */
export interface ContentSchema {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, ContentSchema>>;
  readonly patternProperties?: Readonly<Record<string, ContentSchema>>;
  readonly propertyNames?: ContentSchema;
  readonly items?: ContentSchema;
  /** A list of entries that authors write as a map by id. The value is the word for one entry. */
  readonly "x-table"?: string;
  /** The id of an entry in this top-level table. */
  readonly "x-refers-to"?: string;
  /** A map that a later pack replaces whole instead of merging into. */
  readonly "x-whole"?: boolean;
  /** An asset, by its name or inline, that authors write as the path of a picture. */
  readonly "x-image"?: "sprite" | "backdrop";
  /** The same for a sound. */
  readonly "x-sound"?: "sound" | "tune";
  /** What text with a pattern, or a set of keys, must be, to follow "must be" in a message. */
  readonly "x-expected"?: string;
  /** Text that fits the pattern. */
  readonly examples?: readonly unknown[];
  /** A set of keys that authors may write as one value, which is then the value of this key. */
  readonly "x-short"?: string;
  /** A list that authors may write as a map, which then keeps its order. These are the keys of its items. */
  readonly "x-pairs"?: { readonly key: string; readonly value: string };
  /** A set of keys that does one thing, in a list that is played in order. */
  readonly "x-step"?: StepKeys;
  /** A name that no table defines: authors coin it by using it. The value is the word for one, such as "flag". */
  readonly "x-coined"?: string;
  /** Names a schema that stands in many places, or in itself, so that validators and editors hold it once. */
  readonly "x-shared"?: string;
  /** For keys that authors try here and that do not exist: what to write instead, or that there is no such thing. */
  readonly "x-instead"?: Readonly<Record<string, string>>;
  /** It goes when a later pack removes an entry that it names, which would otherwise be an error. */
  readonly "x-lapses"?: boolean;
  /** A tagged union. The shape has the keys of all its variants. */
  readonly "x-variants"?: Variants;
  /** On a table's entry: it may name another as its base, and then has what it leaves out from that. */
  readonly "x-inherits"?: Inheritance;
  /** On the root: ids that differ only in case, spaces and punctuation are one id, spelt as first defined. */
  readonly "x-loose-ids"?: boolean;
}

export interface Variants {
  /** The key whose value says which variant this is. */
  readonly tag: string;
  /** For each key that only some variants have, those variants. */
  readonly owners: Readonly<Record<string, readonly string[]>>;
}

export interface StepKeys {
  /** A step has at most one of these. */
  readonly deeds: readonly string[];
  /** For each key that means something only beside one of certain others, those. */
  readonly beside: Readonly<Record<string, readonly string[]>>;
  /** The steps that editors offer, by name. Each has these keys, where `a.b` is `b` inside `a`. */
  readonly kinds: Readonly<Record<string, readonly string[]>>;
}

export interface Inheritance {
  /** The key that names the base. */
  readonly from: string;
  /** The keys that are never taken from it, beside the name. */
  readonly except: readonly string[];
}

export const ANNOTATIONS: readonly string[] = [
  "x-table",
  "x-refers-to",
  "x-whole",
  "x-image",
  "x-sound",
  "x-expected",
  "x-short",
  "x-pairs",
  "x-step",
  "x-coined",
  "x-shared",
  "x-instead",
  "x-lapses",
  "x-variants",
  "x-inherits",
  "x-loose-ids",
];

type EntryFields = { id: Type.TString; name: Type.TString };

/** Entries by id. Each has a `name`, which defaults from the id as it was written. */
export function table<Fields extends Type.TProperties>(
  noun: string,
  fields: Fields,
  description: string,
  entryOptions: Type.TSchemaOptions = {},
): Type.TArray<Type.TObject<EntryFields & Fields>> {
  const id = Type.String({ minLength: 1, maxLength: ID_LIMIT });
  const name = label({ description: "The name that players see. By default, the id as you wrote it." });
  return Type.Array(shape({ id, name, ...fields }, entryOptions), {
    "x-table": noun,
    maxItems: TABLE_LIMIT,
    default: [],
    description,
  });
}

/** A table that content holds only if a pack writes it, so adding one to a schema changes no content. */
export function optionalTable<Fields extends Type.TProperties>(
  noun: string,
  fields: Fields,
  description: string,
  entryOptions: Type.TSchemaOptions = {},
): Type.TOptional<Type.TArray<Type.TObject<EntryFields & Fields>>> {
  const { items } = table(noun, fields, description, entryOptions);
  return Type.Optional(Type.Array(items, { "x-table": noun, maxItems: TABLE_LIMIT, description }));
}

export type Recursive<Value> = Type.TUnsafe<Value> & { readonly type: string };

/**
 * A shape that holds itself, in which every key may be left out. The schema is then a graph, so whatever walks it
 * without a value to follow must stop at an `x-shared` name that it has met.
 */
export function recursiveShape<Value>(
  name: string,
  fieldsOf: (self: Recursive<Value>) => Type.TProperties,
  options: Type.TSchemaOptions = {},
): Recursive<Value> {
  const properties = {};
  const rules = { type: "object", properties, additionalProperties: false };
  const self: Recursive<Value> = Object.assign(Type.Unsafe<Value>({}), {
    ...rules,
    ...options,
    "x-shared": name,
  });
  Object.assign(properties, fieldsOf(self));
  return self;
}

/** What one variant of a tagged union has beyond the keys that all have. */
export interface Variant<Key extends string> {
  readonly allows?: readonly Key[];
  readonly needs?: readonly Key[];
}

/**
 * The options that make a shape a tagged union. The shape lists every key once, as optional, so a key means the
 * same in each variant that has it, and references, merging and completion work as in any other shape.
 */
export function taggedBy<Key extends string>(
  tag: string,
  variants: Readonly<Record<string, Variant<Key>>>,
): Type.TSchemaOptions {
  const owners: Record<string, string[]> = {};
  for (const [name, { allows = [], needs = [] }] of Object.entries(variants)) {
    for (const key of [...allows, ...needs]) owners[key] = [...(owners[key] ?? []), name];
  }
  const rule = (names: readonly string[], consequence: object): object[] =>
    names.length === 0
      ? []
      : [{ if: { properties: { [tag]: { enum: names } }, required: [tag] }, then: consequence }];
  const forbidding = Object.entries(owners).flatMap(([key, names]) =>
    rule(
      Object.keys(variants).filter((name) => !names.includes(name)),
      { properties: { [key]: false } },
    ),
  );
  const requiring = Object.entries(variants).flatMap(([name, { needs }]) =>
    needs ? rule([name], { required: needs }) : [],
  );
  return { "x-variants": { tag, owners }, allOf: [...forbidding, ...requiring] };
}

export function reference(tableName: string, options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ "x-refers-to": tableName, minLength: 1, ...options });
}

/** A map whose keys fit `keys`. Key order is not kept, so rules must not depend on it. */
export function mapOf<Value extends Type.TSchema>(
  keys: Type.TString,
  value: Value,
  options: Type.TSchemaOptions = {},
): Type.TUnsafe<Record<string, Type.Static<Value>>> & { readonly type: string } {
  // `Type.Record` gives the same schema, but brings a parser of template literals into every page.
  const map = { type: "object", patternProperties: { "^.*$": value } };
  const rules = { ...map, propertyNames: keys, additionalProperties: false, ...options };
  return Object.assign(Type.Unsafe<Record<string, Type.Static<Value>>>({}), rules);
}

export function label(options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ minLength: 1, maxLength: NAME_LIMIT, ...options });
}

export function prose(options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ maxLength: PROSE_LIMIT, ...options });
}

/** A picture of somebody. Released content holds these inline. */
export function image(purpose = "Its picture."): Type.TString {
  return Type.String({
    "x-image": "sprite",
    pattern: `${INLINE_ASSET_PATTERN}|${ASSET_NAME_PATTERN}`,
    maxLength: INLINE_ASSET_LIMIT,
    description: describeAsset("sprite", purpose),
  });
}

/** A picture that fills the stage. */
export function backdrop(purpose: string): Type.TString {
  const description = describeAsset("backdrop", purpose);
  return Type.String({ "x-image": "backdrop", pattern: ASSET_NAME_PATTERN, description });
}

/** A short sound is played once. A tune is played over and over, and no log carries it. */
export function sound(purpose: string, kind: "sound" | "tune" = "sound"): Type.TString {
  const description = describeAsset(kind, purpose);
  return Type.String({ "x-sound": kind, pattern: ASSET_NAME_PATTERN, description });
}

export function assetKindOf(schema: ContentSchema): AssetKind | undefined {
  return schema["x-image"] ?? schema["x-sound"];
}

function describeAsset(kind: AssetKind, purpose: string): string {
  const { medium, limit } = ASSET_KINDS[kind];
  return `${purpose} It is ${MEDIA[medium].formats} file in this pack, of up to ${sizeInWords(limit)}.`;
}
