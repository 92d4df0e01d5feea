/**
 * The vocabulary in which a game describes its content. The schema is that of the pinned form, in which a
 * table is a list in the order of first definition. Its annotations tell the pack loader how authors write
 * the same thing, so a game needs no loading code.
 */
import * as Type from "typebox";
import { shape } from "../schema.ts";
import { NAME_LIMIT } from "../text.ts";

export const SPRITE_LIMIT_BYTES = 256 * 1024;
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
  /** A data URI that authors write as the path of an SVG or PNG file. */
  readonly "x-image"?: boolean;
}

export const ANNOTATIONS: readonly string[] = ["x-table", "x-refers-to", "x-whole", "x-image"];

type EntryFields = { id: Type.TString; name: Type.TString };

/** Entries by id. Each has a `name`, which defaults from the id as it was written. */
export function table<Fields extends Type.TProperties>(
  noun: string,
  fields: Fields,
  description: string,
): Type.TArray<Type.TObject<EntryFields & Fields>> {
  const id = Type.String({ minLength: 1, maxLength: ID_LIMIT });
  const name = label({ description: "The name that players see. By default, the id as you wrote it." });
  return Type.Array(shape({ id, name, ...fields }), {
    "x-table": noun,
    maxItems: TABLE_LIMIT,
    default: [],
    description,
  });
}

export function reference(tableName: string, options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ "x-refers-to": tableName, minLength: 1, ...options });
}

/** A map whose keys fit `keys`. Key order is not kept, so rules must not depend on it. */
export function mapOf<Value extends Type.TSchema>(
  keys: Type.TString,
  value: Value,
  options: Type.TSchemaOptions = {},
): Type.TRecord<"^.*$", Value> {
  return Type.Record(Type.String(), value, { propertyNames: keys, additionalProperties: false, ...options });
}

export function label(options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ minLength: 1, maxLength: NAME_LIMIT, ...options });
}

export function prose(options: Type.TSchemaOptions = {}): Type.TString {
  return Type.String({ maxLength: PROSE_LIMIT, ...options });
}

export function image(): Type.TString {
  return Type.String({
    "x-image": true,
    pattern: "^data:image/(svg\\+xml|png);base64,[A-Za-z0-9+/=]*$",
    maxLength: "data:image/svg+xml;base64,".length + Math.ceil(SPRITE_LIMIT_BYTES / 3) * 4,
    description: "An SVG or PNG file in this pack.",
  });
}
