import { type ContentSchema, isObject, toId } from "@turnlog/core";
import { mayHold } from "@turnlog/packs";
import type { Checked } from "./workshop.ts";

/** Each once, as it is first spelt. */
export function coinedNames(schema: ContentSchema, content: unknown): Checked["coined"] {
  const found: Record<string, Map<string, string>> = {};
  const search = (value: unknown, { "x-coined": noun, items, properties = {} }: ContentSchema): void => {
    if (noun && typeof value === "string") {
      found[noun] ??= new Map();
      if (!found[noun].has(toId(value))) found[noun].set(toId(value), value);
    } else if (Array.isArray(value) && items) for (const item of value) search(item, items);
    else if (isObject(value)) {
      for (const [key, member] of Object.entries(value)) {
        const inner = Object.hasOwn(properties, key) && properties[key];
        if (inner && mayHold(inner, "x-coined")) search(member, inner);
      }
    }
  };
  search(content, schema);
  return Object.fromEntries(Object.entries(found).map(([noun, names]) => [noun, [...names.values()].sort()]));
}
