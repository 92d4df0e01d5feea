import { canonicalJson, isObject } from "@turnlog/core";

/**
 * The same schema with each `x-shared` part written once, under `definitions`. A validator holds code for every
 * place in its schema, and a part that holds another shared part multiplies those places.
 */
export function withSharedHoisted(schema: object): object {
  const definitions = new Map<string, object>();
  // A schema may hold itself.
  const begun = new Set<string>();
  const hoisted = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(hoisted);
    if (!isObject(node)) return node;
    const name = node["x-shared"];
    if (typeof name !== "string") return membersHoisted(node);
    const { description: _description, default: _default, ...rules } = node;
    const reference = { $ref: `#/definitions/${name}` };
    if (begun.has(name)) return reference;
    begun.add(name);
    const definition = membersHoisted(rules);
    begun.delete(name);
    const earlier = definitions.get(name);
    if (earlier && canonicalJson(earlier) !== canonicalJson(definition)) {
      throw new TypeError(`Two different schemas are shared as "${name}".`);
    }
    definitions.set(name, definition);
    return reference;
  };
  const membersHoisted = (node: object): object =>
    Object.fromEntries(Object.entries(node).map(([key, member]) => [key, hoisted(member)]));
  const root = membersHoisted(schema);
  return definitions.size === 0 ? root : { ...root, definitions: Object.fromEntries(definitions) };
}
