import { canonicalJson, isObject } from "@turnlog/core";

/**
 * The same schema with each `x-shared` part written once, under `definitions`. A validator holds code for every
 * place in its schema, and a part that holds another shared part multiplies those places.
 */
export function withSharedHoisted(schema: object): object {
  const definitions = new Map<string, object>();
  const hoisted = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(hoisted);
    if (!isObject(node)) return node;
    const name = node["x-shared"];
    if (typeof name !== "string") return membersHoisted(node);
    const { description: _description, default: _default, ...rules } = node;
    const definition = membersHoisted(rules);
    const earlier = definitions.get(name);
    if (earlier && canonicalJson(earlier) !== canonicalJson(definition)) {
      throw new TypeError(`Two different schemas are shared as "${name}".`);
    }
    definitions.set(name, definition);
    return { $ref: `#/definitions/${name}` };
  };
  const membersHoisted = (node: object): object =>
    Object.fromEntries(Object.entries(node).map(([key, member]) => [key, hoisted(member)]));
  const root = membersHoisted(schema);
  return definitions.size === 0 ? root : { ...root, definitions: Object.fromEntries(definitions) };
}
