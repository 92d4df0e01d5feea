import { type ContentSchema, isObject } from "@turnlog/core";
import { EntryKeys, StepKeys, StepLines } from "./style.ts";
import { isOutline, membersOf, schemaUnder, wordSchemaOf } from "./values.ts";

/** As a person would write it: with its keys in the schema's order, and in a list as briefly as can be. */
export function toWrite(value: unknown, schema: ContentSchema, isInList: boolean): unknown {
  if (schema["x-table"] && isObject(value)) {
    return new Map(
      Object.entries(value).map(([id, entry]) => {
        const keys = toWrite(entry, schemaUnder(schema, id), false);
        return [id, keys instanceof Map ? new EntryKeys(keys) : keys];
      }),
    );
  }
  if (Array.isArray(value)) {
    const pairs = new Map(
      value.flatMap((item) => pairToWrite(item, schema) ?? []).map(({ key, held }) => [key, held]),
    );
    if (pairs.size > 0 && pairs.size === value.length) return pairs;
    const items = value.map((item) => toWrite(item, schema.items ?? {}, true));
    if (isOutline(schema)) return StepLines.from(items);
    const goesAlone = wordSchemaOf(schema)["x-coined"] !== undefined || (isInList && isObject(items[0]));
    return goesAlone && items.length === 1 ? items[0] : items;
  }
  if (!isObject(value)) return value;
  const order = Object.keys(schema.properties ?? {});
  const members = membersOf(value, schema, isInList).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const [only, second] = members;
  // Elsewhere a short form would replace what the pack inherits, instead of adding to it.
  if (isInList && only && !second && only[0] === schema["x-short"] && typeof only[1] !== "object")
    return only[1];
  const Keys = schema["x-step"] ? StepKeys : Map;
  return new Keys(members.map(([key, member]) => [key, toWrite(member, schemaUnder(schema, key), isInList)]));
}

/** An item of the list as a member of a mapping, if the list may be written so and the item has nothing else. */
export function pairToWrite(item: unknown, list: ContentSchema): { key: string; held: unknown } | undefined {
  const { "x-pairs": names, items: schema = {} } = list;
  if (names === undefined || !isObject(item) || membersOf(item, schema, true).length !== 2) return undefined;
  const [key, held] = [item[names.key], item[names.value]];
  if (typeof key !== "string" || key.trim() === "" || held === undefined) return undefined;
  return { key, held: toWrite(held, schemaUnder(schema, names.value), true) };
}
