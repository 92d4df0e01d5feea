/** What an item of a list of steps or of pairs shows, and what a new one starts as. */
import { type ContentSchema, isObject, type JsonObject } from "@turnlog/core";
import type { CheckedTable } from "../workshop/workshop.ts";
import { schemaAt } from "../yaml/values.ts";
import { labelOf, rowsOf } from "./form.ts";
import { partOf, withPart } from "./merged.ts";
import { starterOf } from "./starters.ts";

export interface Kind {
  readonly name: string;
  /** Of the values that make it one. The first is what it is about. */
  readonly paths: readonly (readonly string[])[];
}

export function kindsIn({ "x-pairs": pairs, items }: ContentSchema): Kind[] {
  if (pairs) return [{ name: labelOf(pairs.key), paths: [[pairs.key], [pairs.value]] }];
  return Object.entries(items?.["x-step"]?.kinds ?? {}).map(([name, keys]) => ({
    name,
    paths: keys.map((key) => key.split(".")),
  }));
}

/** The kind of which it has the most. A step that has all the keys of none has no kind. */
export function kindOf(item: unknown, list: ContentSchema): Kind | undefined {
  const has = (path: readonly string[]): boolean => partOf(list, list.items ?? {}, item, path) !== undefined;
  return kindsIn(list)
    .filter(({ paths }) => list["x-pairs"] || paths.every(has))
    .sort((a, b) => b.paths.length - a.paths.length)[0];
}

export function newItem(
  { paths }: Kind,
  list: ContentSchema,
  others: readonly unknown[],
  tables: readonly CheckedTable[],
): unknown {
  const { "x-pairs": pairs, items: schema = {} } = list;
  if (pairs) return newPair(pairs, others);
  return paths.reduce<unknown>(
    (step, path) => withPart(list, schema, step, path, starterOf(schemaAt(schema, path), [], tables)),
    {},
  );
}

/** With a key of its own, so that the list can stay a mapping. */
function newPair(
  { key, value }: NonNullable<ContentSchema["x-pairs"]>,
  others: readonly unknown[],
): JsonObject {
  const taken = new Set(others.map((other) => isObject(other) && other[key]));
  let number = others.length + 1;
  while (taken.has(`${labelOf(key)} ${number}`)) number++;
  return { [key]: `${labelOf(key)} ${number}`, [value]: [] };
}

export function keysIn(item: unknown): string[] {
  return rowsOf(item).map(([key]) => key);
}
