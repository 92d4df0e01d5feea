/** What each route takes. A field's description ends the sentence that turns a wrong value down. */
import { isObject, type JsonObject, listWords, whole } from "@turnlog/core";
import type { Context } from "hono";
import * as Type from "typebox";
import { Check } from "typebox/schema";
import { SOURCE_KINDS, TOPICS } from "../protocol.ts";
import { Rejection } from "./rejection.ts";

const text = Type.String({ description: "text" });
const count = whole(0, undefined, { description: "a whole number" });

function oneOf<const Words extends string[]>(words: readonly [...Words]): Type.TEnum<Words> {
  return Type.Enum(words, { description: listWords(words, "or") });
}

const source = { kind: oneOf(SOURCE_KINDS), name: text };
const naming = { save: Type.Optional(text), seed: Type.Optional(text) };
const cursor = { revision: count, menu: Type.Array(count, { description: "a list of whole numbers" }) };
const dexEntry = { pack: text, table: text, id: text };

export const REQUESTS = {
  log: Type.Object(source),
  saves: Type.Object({
    search: Type.Optional(text),
    offset: Type.Optional(count),
    limit: Type.Optional(count),
  }),
  live: Type.Object({ save: Type.Optional(text), topic: Type.Optional(oneOf(TOPICS)) }),
  follow: Type.Object({ save: text, from: count, seen: Type.Optional(text) }),
  start: Type.Object({ game: text, ...naming, pack: Type.Optional(text) }),
  fork: Type.Object({ ...source, at: count, ...naming, id: Type.Optional(text) }),
  // Only the save's game can tell what a command is.
  command: Type.Object({
    revision: count,
    seen: Type.Optional(text),
    command: Type.Optional(Type.Unknown()),
  }),
  cursor: Type.Object(cursor),
  handover: Type.Object({ ...cursor, holder: oneOf(["console", "nobody"]) }),
  dex: Type.Object({
    pack: text,
    table: Type.Optional(text),
    search: Type.Optional(text),
    limit: Type.Optional(count),
  }),
  dexEntry: Type.Object(dexEntry),
  dexTrial: Type.Object({ ...dexEntry, level: Type.Optional(count), seed: Type.Optional(text) }),
  upload: Type.Object({ name: text, offset: count }),
};

export type Asked<Name extends keyof typeof REQUESTS> = Type.Static<(typeof REQUESTS)[Name]>;

export function queryOf<Schema extends Type.TObject>(context: Context, schema: Schema): Type.Static<Schema> {
  return parse(schema, context.req.query());
}

export async function bodyOf<Schema extends Type.TObject>(
  context: Context,
  schema: Schema,
): Promise<Type.Static<Schema>> {
  const body: unknown = await context.req.json().catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  if (!isObject(body)) throw new Rejection(400, "The request's body must be a JSON object.");
  return parse(schema, body);
}

function parse<Schema extends Type.TObject>(schema: Schema, given: JsonObject): Type.Static<Schema> {
  const fields = Object.entries(schema.properties);
  const values = Object.fromEntries(
    fields.filter(([name]) => name in given).map(([name, field]) => [name, converted(field, given[name])]),
  );
  const [name, field] =
    fields.find(([each, field]) =>
      each in values ? !Check(field, values[each]) : !Type.IsOptional(field),
    ) ?? [];
  if (Check(schema, values)) return values;
  throw new Rejection(400, `"${name}" must be ${isObject(field) ? field.description : "valid"}.`);
}

/** A query has only text. Digits alone count as a number, where TypeBox's `Convert` would take "1.5" and `true`. */
function converted(field: Type.TSchema, value: unknown): unknown {
  return Type.IsInteger(field) && typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}
