import { type ContentSchema, isObject } from "@turnlog/core";
import { EntryKeys } from "./style.ts";
import { membersOf, schemaUnder } from "./values.ts";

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
    const items = value.map((item) => toWrite(item, schema.items ?? {}, true));
    return isInList && items.length === 1 && isObject(items[0]) ? items[0] : items;
  }
  if (!isObject(value)) return value;
  const order = Object.keys(schema.properties ?? {});
  const members = membersOf(value, schema, isInList).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const [only, second] = members;
  // Elsewhere a short form would replace what the pack inherits, instead of adding to it.
  if (isInList && only && !second && only[0] === schema["x-short"] && typeof only[1] !== "object")
    return only[1];
  return new Map(members.map(([key, member]) => [key, toWrite(member, schemaUnder(schema, key), isInList)]));
}
