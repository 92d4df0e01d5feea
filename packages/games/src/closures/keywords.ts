/** The keywords of JSON Schema that a game may use. */
import { canonicalJson, isObject, type JsonObject, sameJson } from "@turnlog/core";
import { type Check, checkAt, errorOf, errorsIn, every, rule } from "./check.ts";

/** Makes the check of one keyword, from what the schema says under it. */
type Keyword = (given: unknown, compile: (schema: unknown) => Check, schema: JsonObject) => Check;

const TYPES: Readonly<Record<string, (value: unknown) => boolean>> = {
  object: isObject,
  array: Array.isArray,
  string: (value) => typeof value === "string",
  number: Number.isFinite,
  integer: Number.isInteger,
  boolean: (value) => typeof value === "boolean",
  null: (value) => value === null,
};

/** In the order in which ajv reports their errors. */
export const KEYWORDS: Readonly<Record<string, Keyword>> = {
  type: (type) => rule("type", { type }, TYPES[String(type)] ?? unsupported(`the type ${type}`)),
  const: (allowedValue) => rule("const", { allowedValue }, (value) => sameJson(value, allowedValue)),
  enum(allowedValues) {
    const allowed = new Set(listOf(allowedValues));
    return rule("enum", { allowedValues }, (value) => allowed.has(value));
  },
  anyOf(given, compile) {
    const checks = listOf(given).map(compile);
    const each = every([...checks, rule("anyOf", {}, () => false)]);
    return (value, errors) => {
      if (!checks.some((check) => errorsIn(value, check).length === 0)) each(value, errors);
    };
  },
  allOf: (given, compile) => every(listOf(given).map(compile)),
  if(given, compile, schema) {
    const [condition, consequence] = [compile(given), compile(schema.then)];
    return (value, errors) => {
      if (errorsIn(value, condition).length > 0) return;
      const from = errors.length;
      consequence(value, errors);
      if (errors.length > from) errors.push(errorOf("if"));
    };
  },
  ...limits("maximum", "minimum", (value) => (Number.isFinite(value) ? Number(value) : undefined)),
  ...limits("maxLength", "minLength", (value) => (typeof value === "string" ? lengthOf(value) : undefined)),
  pattern(pattern) {
    const expression = new RegExp(String(pattern), "u");
    return rule("pattern", { pattern }, (value) => typeof value !== "string" || expression.test(value));
  },
  ...limits("maxItems", "minItems", (value) => (Array.isArray(value) ? value.length : undefined)),
  items(given, compile) {
    const check = compile(given);
    return (value, errors) => {
      if (Array.isArray(value))
        for (let at = 0; at < value.length; at++) checkAt(at, check, value[at], errors);
    };
  },
  uniqueItems: (given) =>
    rule(
      "uniqueItems",
      {},
      (value) => !given || !Array.isArray(value) || new Set(value.map(canonicalJson)).size === value.length,
    ),
  ...limits("maxProperties", "minProperties", (value) =>
    isObject(value) ? Object.keys(value).length : undefined,
  ),
  required: (keys) =>
    every(
      listOf(keys).map((key) =>
        rule(
          "required",
          { missingProperty: key },
          (value) => !isObject(value) || value[String(key)] !== undefined,
        ),
      ),
    ),
  propertyNames(given, compile) {
    const check = compile(given);
    return eachMember((_, errors, propertyName) => {
      const found = errorsIn(propertyName, check);
      for (const error of found) errors.push({ ...error, propertyName });
      if (found.length > 0) errors.push(errorOf("propertyNames", { propertyName }));
    });
  },
  additionalProperties(given, _, { properties, patternProperties }) {
    if (given !== false) unsupported("additionalProperties other than false");
    const known = new Set(membersOf(properties).map(([key]) => key));
    const patterns = membersOf(patternProperties).map(([pattern]) => new RegExp(pattern, "u"));
    return eachMember((_, errors, key) => {
      if (!known.has(key) && !patterns.some((pattern) => pattern.test(key)))
        errors.push(errorOf("additionalProperties", { additionalProperty: key }));
    });
  },
  properties(given, compile) {
    const fields = membersOf(given).map(([key, schema]) => ({ key, check: compile(schema) }));
    return (value, errors) => {
      if (!isObject(value)) return;
      for (const { key, check } of fields)
        if (value[key] !== undefined) checkAt(key, check, value[key], errors);
    };
  },
  patternProperties: (given, compile) =>
    every(
      membersOf(given).map(([pattern, schema]) => {
        const [expression, check] = [new RegExp(pattern, "u"), compile(schema)];
        return eachMember(
          (member, errors, key) => expression.test(key) && checkAt(key, check, member, errors),
        );
      }),
    ),
};

export function unsupported(what: string): never {
  throw new TypeError(`A game's schema cannot use ${what}.`);
}

/** `sizeOf` gives nothing for a value of a type that these limits do not concern. */
function limits(
  most: string,
  least: string,
  sizeOf: (value: unknown) => number | undefined,
): Record<string, Keyword> {
  const bound = (keyword: string, limit: number, fits: (size: number, limit: number) => boolean): Check =>
    rule(keyword, { limit }, (value) => fits(sizeOf(value) ?? limit, limit));
  return {
    [most]: (given) => bound(most, Number(given), (size, limit) => size <= limit),
    [least]: (given) => bound(least, Number(given), (size, limit) => size >= limit),
  };
}

/** In code points, as JSON Schema counts. */
function lengthOf(text: string): number {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length;
}

function eachMember(check: (...of: [...Parameters<Check>, key: string]) => void): Check {
  return (value, errors) => {
    if (isObject(value)) for (const key of Object.keys(value)) check(value[key], errors, key);
  };
}

function listOf(given: unknown): readonly unknown[] {
  return Array.isArray(given) ? given : [];
}

function membersOf(given: unknown): [string, unknown][] {
  return isObject(given) ? Object.entries(given) : [];
}
