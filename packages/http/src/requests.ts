/** Reads a request by a schema. A field's description ends the sentence that turns a wrong value down. */
import { isObject, type JsonObject, TurnlogError } from "@turnlog/core";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as Type from "typebox";
import { Check } from "typebox/schema";

export class BadRequest extends TurnlogError {
  override readonly name: string = "BadRequest";
}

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
  if (!isObject(body)) throw new BadRequest("The request's body must be a JSON object.");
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
  throw new BadRequest(`"${name}" must be ${isObject(field) ? field.description : "valid"}.`);
}

/** A query has only text. Digits alone count as a number, where TypeBox's `Convert` would take "1.5" and `true`. */
function converted(field: Type.TSchema, value: unknown): unknown {
  return Type.IsInteger(field) && typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}

/** Calls `refuse` for a body of more than `maxSize` bytes, without reading the rest of it. */
export function limitBody(maxSize: number, refuse: () => never): MiddlewareHandler {
  const whileReading = bodyLimit({ maxSize, onError: refuse });
  return (context, next) => {
    const { req: request } = context;
    if (request.header("Transfer-Encoding") === undefined || request.raw.body === null) {
      return Number(request.header("Content-Length")) > maxSize ? refuse() : next();
    }
    // Hono copies the request, and Node can copy only one of its own, not the adaptor's lighter kind.
    const { url, method, headers, body } = request.raw;
    const streamed = { method, headers, body, duplex: "half" };
    request.raw = new Request(url, streamed);
    return whileReading(context, next);
  };
}
