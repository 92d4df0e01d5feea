import { type ContentSchema, isObject, toId } from "@turnlog/core";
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
        if (inner && mayHoldOne(inner)) search(member, inner);
      }
    }
  };
  search(content, schema);
  return Object.fromEntries(Object.entries(found).map(([noun, names]) => [noun, [...names.values()].sort()]));
}

const answers = new WeakMap<ContentSchema, boolean>();

/** Content is searched at each key press, and most of it, such as all species and moves, cannot. */
function mayHoldOne(schema: ContentSchema): boolean {
  const known = answers.get(schema);
  if (known !== undefined) return known;
  // A schema may hold itself. A set that grows is read to its end, and has each once.
  const within = new Set([schema]);
  for (const { items, properties = {} } of within)
    for (const inner of items ? [items] : Object.values(properties)) within.add(inner);
  const answer = [...within].some((each) => each["x-coined"]);
  answers.set(schema, answer);
  return answer;
}
