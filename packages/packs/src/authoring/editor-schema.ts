/**
 * The JSON Schema of one file of a pack, derived from the schema of the game's merged content. A file may
 * override a single field, so nothing is required; references and the rest are for `pack check`.
 */
import {
  assetKindOf,
  type ContentSchema,
  isObject,
  type JsonObject,
  type Plugin,
  RATIO_PATTERN,
  variantAllows,
} from "@turnlog/core";
import { BOOLEANS } from "../merge/content.ts";
import { NUMBER } from "../merge/ids.ts";
import { PRIVATE_KEY } from "../merge/keys.ts";
import { MANIFEST_KEYS } from "../pack/manifest.ts";

/** A longer list of ids is written once, and not at each reference to its table. */
const IDS_REPEATED = 20;
const NULL = { type: "null" };
// An editor reads `151` and `No` as a number and a boolean. The loader reads them as text.
const NOT_TEXT = [{ type: "number" }, { type: "boolean" }];

/** `content` gives the ids that an editor offers wherever an entry is referred to. */
export function editorSchema(game: Plugin, content: unknown, bundledIds: readonly string[]): JsonObject {
  const idsIn = (table: string): unknown[] => {
    const entries = isObject(content) ? content[table] : undefined;
    return Array.isArray(entries) ? entries.filter(isObject).map(({ id }) => id) : [];
  };

  const nullable = (schema: ContentSchema): JsonObject => ({
    description: schema.description,
    default: typeof schema.default === "object" ? undefined : schema.default,
    anyOf: [...formsOf(schema), NULL],
  });

  const fieldsOf = ({ properties = {} }: ContentSchema): JsonObject =>
    Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, nullable(inner)]));

  const definitions = new Map<string, JsonObject>();

  const formsOf = (schema: ContentSchema): JsonObject[] => {
    const name = schema["x-shared"];
    if (name === undefined) return ownFormsOf(schema);
    // The name is taken first, since a schema may hold itself.
    if (!definitions.has(name)) definitions.set(name, {}).set(name, { anyOf: ownFormsOf(schema) });
    return [{ $ref: `#/definitions/${name}` }];
  };

  const idFrom = (table: string): JsonObject => {
    const form = { type: "string", examples: idsIn(table) };
    if (form.examples.length <= IDS_REPEATED) return form;
    definitions.set(`one-of-the-${table}`, form);
    return { $ref: `#/definitions/one-of-the-${table}` };
  };

  const ownFormsOf = (schema: ContentSchema): JsonObject[] => {
    const { type, items, minimum, maximum, minLength, maxLength, pattern, minItems, maxItems } = schema;
    const table = schema["x-refers-to"];
    if (table) return [idFrom(table), ...NOT_TEXT];
    if (assetKindOf(schema)) return [{ type: "string" }];
    if (schema.enum) return [{ enum: schema.enum }, spellingsOf(schema.enum.map(String))];
    if (items && schema["x-table"]) return [{ type: "object", additionalProperties: nullable(items) }];
    if (items) {
      const paired = items.properties?.[schema["x-pairs"]?.value ?? ""];
      const map = paired ? [{ type: "object", additionalProperties: nullable(paired) }] : [];
      return [{ type, items: { anyOf: formsOf(items) }, minItems, maxItems }, ...map, ...formsOf(items)];
    }
    if (schema.properties) {
      const short = schema.properties[schema["x-short"] ?? ""];
      const long = {
        type,
        properties: fieldsOf(schema),
        additionalProperties: false,
        allOf: variantRulesOf(schema),
      };
      return short ? [long, ...formsOf(short)] : [long];
    }
    if (type === "object") return [mapOf(schema)];
    if (type === "boolean") return [{ type }, spellingsOf([...BOOLEANS.keys()])];
    if (type === "string") return [{ type, minLength, maxLength, pattern }, ...NOT_TEXT];
    return [
      { type, minimum, maximum },
      { type: "string", pattern: NUMBER.source },
      ...(type === "number" ? [{ type: "string", pattern: RATIO_PATTERN }] : []),
    ];
  };

  const mapOf = ({ patternProperties = {}, propertyNames: keys = {} }: ContentSchema): JsonObject => {
    const table = keys["x-refers-to"];
    const anyKey = table ? idFrom(table) : { type: "string", pattern: keys.pattern };
    return {
      type: "object",
      propertyNames: keys.enum ? { anyOf: formsOf(keys) } : anyKey,
      additionalProperties: nullable(Object.values(patternProperties)[0] ?? {}),
    };
  };

  const text = (description: string): JsonObject => nullable({ type: "string", description });
  const parent = { type: "string", examples: bundledIds };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `A Turnlog pack for ${game.title}`,
    type: "object",
    properties: {
      ...Object.fromEntries(Object.entries(MANIFEST_KEYS).map(([key, help]) => [key, text(help)])),
      game: { description: MANIFEST_KEYS.game, type: "string", examples: [game.id] },
      extends: {
        description: MANIFEST_KEYS.extends,
        anyOf: [{ type: "array", items: parent }, parent, NULL],
      },
      ...fieldsOf(game.schemas.content),
    },
    patternProperties: { [PRIVATE_KEY.source]: {} },
    additionalProperties: false,
    definitions: definitions.size > 0 ? Object.fromEntries(definitions) : undefined,
  };
}

/** Which keys each variant cannot have. What it needs may be in another pack. */
function variantRulesOf(schema: ContentSchema): JsonObject[] | undefined {
  const variants = schema["x-variants"];
  if (variants === undefined) return undefined;
  const tags = schema.properties?.[variants.tag]?.enum ?? [];
  const rules = Object.keys(variants.owners).flatMap((key) => {
    const others = tags.filter((tag) => !variantAllows(schema, tag, key)).map(String);
    if (others.length === 0) return [];
    const test = { properties: { [variants.tag]: spellingsOf(others) }, required: [variants.tag] };
    return [{ if: test, then: { properties: { [key]: false } } }];
  });
  return rules.length > 0 ? rules : undefined;
}

/** These words in any case, and with a space, `_` or `-` between their parts. Patterns have no flags. */
function spellingsOf(words: readonly string[]): JsonObject {
  const patterns = words.map((word) =>
    word.replace(/./gu, (letter) => {
      if (/[ _-]/.test(letter)) return "[ _-]+";
      return /\p{L}/u.test(letter) ? `[${letter.toLowerCase()}${letter.toUpperCase()}]` : `[${letter}]`;
    }),
  );
  return { type: "string", pattern: `^(${patterns.join("|")})$` };
}
