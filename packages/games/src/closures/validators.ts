/**
 * Validators for a page that fetches its code. Ajv's compiled ones run faster, but League's are 68 KB gzipped, and a
 * strict page may not compile its own. These are closures made from the schemas that a game holds anyway, and they
 * report the same errors.
 */
import { ANNOTATIONS, isObject, type SchemaError, type Validator } from "@turnlog/core";
import { type Check, errorsIn, every, rule } from "./check.ts";
import { KEYWORDS, unsupported } from "./keywords.ts";

const KNOWN = new Set([
  ...Object.keys(KEYWORDS),
  ...ANNOTATIONS,
  "then",
  "description",
  "default",
  "examples",
]);

// One schema may stand in hundreds of places.
const compiled = new WeakMap<object, Check>();

/** A validator that is made when it is first used. */
export function validatorFor(_name: string, schema: object): Validator {
  let errors: readonly SchemaError[] = [];
  const validate = (value: unknown): boolean => {
    errors = errorsIn(value, compile(schema));
    return errors.length === 0;
  };
  return Object.defineProperty(validate, "errors", { get: () => errors });
}

function compile(schema: unknown): Check {
  if (!isObject(schema)) return rule("false schema", {}, () => schema !== false);
  const known = compiled.get(schema);
  if (known) return known;
  for (const keyword of Object.keys(schema)) if (!KNOWN.has(keyword)) unsupported(`the keyword ${keyword}`);
  // It is known before it is filled in, since a schema may hold itself.
  const checks: Check[] = [];
  const check = every(checks);
  compiled.set(schema, check);
  for (const [keyword, checkOf] of Object.entries(KEYWORDS))
    if (schema[keyword] !== undefined) checks.push(checkOf(schema[keyword], compile, schema));
  return check;
}
