import { countOf, listWords } from "../text/text.ts";
import type { SchemaError, Validator } from "./schema.ts";

/** Where a value is in a JSON document. List positions are numbers. */
export type Path = readonly (string | number)[];

export interface SchemaProblem {
  readonly path: Path;
  /** A predicate for the value at `path`, such as "must be at most 100". */
  readonly message: string;
  readonly error: SchemaError;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  integer: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  null: "null",
};

/** These only say that something inside them failed, which has an error of its own. */
const SUMMARIES = ["anyOf", "propertyNames", "if"];

/** Why `value` does not fit, in plain words. Empty when it fits. */
export function schemaProblems(validate: Validator, value: unknown): SchemaProblem[] {
  if (validate(value)) return [];
  return (validate.errors ?? [])
    .filter((error) => !SUMMARIES.includes(error.keyword))
    .map((error) => ({ path: pathOf(error, value), message: explain(error), error }));
}

/** Whether it is about a key that only other variants of a tagged union have. */
export function isOfOtherVariant({ error }: SchemaProblem): boolean {
  return error.keyword === "false schema";
}

export function formatPath(path: Path): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step))
    .join("");
}

function pathOf({ instancePath, params, propertyName }: SchemaError, root: unknown): Path {
  const path: (string | number)[] = [];
  let value = root;
  for (const escaped of instancePath.split("/").slice(1)) {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(Array.isArray(value) ? Number(key) : key);
    value = Reflect.get(Object(value), key);
  }
  const key = params.missingProperty ?? params.additionalProperty ?? propertyName;
  return key === undefined ? path : [...path, String(key)];
}

function explain({ keyword, params, propertyName }: SchemaError): string {
  if (propertyName !== undefined) return "is not a valid key here";
  const limit = Number(params.limit);
  switch (keyword) {
    case "required":
      return "is missing";
    case "additionalProperties":
      return "is not a known field";
    case "false schema":
      return "does not go with the fields beside it";
    case "type":
      return `must be ${TYPE_WORDS[String(params.type)]}`;
    case "minimum":
      return `must be at least ${limit}`;
    case "maximum":
      return `must be at most ${limit}`;
    case "enum":
      return `must be ${listWords([params.allowedValues].flat().map(String), "or")}`;
    case "const":
      return `must be ${JSON.stringify(params.allowedValue)}`;
    case "minLength":
      return "cannot be empty";
    case "maxLength":
      return `can have at most ${countOf(limit, "character")}`;
    case "minItems":
      return `needs at least ${countOf(limit, "entry", "entries")}`;
    case "maxItems":
      return `can have at most ${countOf(limit, "entry", "entries")}`;
    case "uniqueItems":
      return "names the same entry twice";
    default:
      return "is not in the expected form";
  }
}
