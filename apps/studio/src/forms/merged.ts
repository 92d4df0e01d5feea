/** The value that a form shows: what the draft writes this instant, over what the last check merged. */
import { type ContentSchema, isObject, type Path } from "@turnlog/core";
import { isList, keyUnder, schemaUnder } from "../yaml/values.ts";

/** It is replaced whole by a pack that writes it, and not merged. */
export function isWhole(schema: ContentSchema): boolean {
  return isList(schema) || schema["x-whole"] === true;
}

/** The key of `holder` that `step` is a spelling of. */
function keyIn(root: ContentSchema, schema: ContentSchema, holder: object, step: string): string | undefined {
  if (Object.hasOwn(holder, step)) return step;
  const wanted = keyUnder(root, schema, step);
  return Object.keys(holder).find((key) => keyUnder(root, schema, key) === wanted);
}

/** `value` has the schema `schema`, and `path` starts there. */
export function partOf(
  root: ContentSchema,
  schema: ContentSchema,
  value: unknown,
  [step, ...rest]: Path,
): unknown {
  if (step === undefined) return value;
  const key = isObject(value) ? keyIn(root, schema, value, String(step)) : undefined;
  const inner = Array.isArray(value)
    ? value[Number(step)]
    : isObject(value) && key !== undefined
      ? value[key]
      : undefined;
  return partOf(root, schemaUnder(schema, step), inner, rest);
}

/** A copy with another value at `path`, or with none. */
export function withPart(
  root: ContentSchema,
  schema: ContentSchema,
  value: unknown,
  [step, ...rest]: Path,
  part: unknown,
): unknown {
  if (step === undefined) return part;
  const inner = withPart(root, schemaUnder(schema, step), partOf(root, schema, value, [step]), rest, part);
  if (typeof step === "number")
    return (Array.isArray(value) ? value : []).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  const holder = isObject(value) ? value : {};
  return { ...holder, [keyIn(root, schema, holder, step) ?? step]: inner };
}

export function overlaid(root: ContentSchema, schema: ContentSchema, merged: unknown, own: unknown): unknown {
  if (own === undefined) return merged;
  if (own === null) return schema.default;
  if (!isObject(own) || isWhole(schema)) return own;
  const members = new Map(Object.entries(isObject(merged) ? merged : {}));
  for (const [key, value] of Object.entries(own)) {
    const known = keyIn(root, schema, Object.fromEntries(members), key) ?? key;
    members.set(known, overlaid(root, schemaUnder(schema, key), members.get(known), value));
  }
  return Object.fromEntries([...members].filter(([, value]) => value !== undefined));
}
