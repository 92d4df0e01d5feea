/** Where in a mapping or a list a new member goes, and in which style. */
import { isCollection, isMap, isScalar, isSeq, type YAMLMap } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { lineAbove } from "./lines.ts";
import { type Collection, childOf, endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { replace } from "./replace.ts";
import type { Site } from "./site.ts";
import { insert, insertion } from "./splice.ts";
import { EntryKeys, type Flow, Style } from "./style.ts";

/** To a mapping, or in place of a value that is none. */
export function addMember(file: ParsedFile, site: Site, key: string, value: unknown): TextEdit[] {
  const { node, slot, schema, depth } = site;
  const isTable = schema["x-table"] !== undefined;
  const isEntry = site.parent?.schema["x-table"] !== undefined;
  if (!isMap(node) || node.items.length === 0) {
    const members = new Map([[key, isTable && value instanceof Map ? new EntryKeys(value) : value]]);
    if (slot) return replace(file, slot, members, isEntry || depth === 1 ? false : undefined);
    return [
      { from: startOf(node), to: endOf(file.text, node), insert: new Style(file).inline(members, false) },
    ];
  }
  const index = positionFor(file.text, site, node, key);
  const isSection = depth === 0 && value instanceof Map;
  const isMapOfValues = schema.properties === undefined;
  const flow = isSection
    ? false
    : isMapOfValues
      ? (flowBeside(node, index) ?? (isTable ? false : undefined))
      : undefined;
  const last = node.items.at(-1);
  const isApart =
    isSection || (isTable && (node.items.length === 1 ? !flow : lineAbove(file.text, startOf(last)) === ""));
  return insert(file, { collection: node, index }, { key, value, flow, isApart });
}

export function addItem(file: ParsedFile, { node, slot }: Site, index: number, value: unknown): TextEdit[] {
  if (!isSeq(node) || node.items.length === 0) return slot ? replace(file, slot, [value]) : [];
  return insert(file, { collection: node, index }, { key: undefined, value, flow: flowBeside(node, index) });
}

/** To a list that is written as a mapping. */
export function addPair(
  file: ParsedFile,
  { node }: Site,
  index: number,
  key: string,
  value: unknown,
): TextEdit[] {
  return isMap(node) ? insert(file, { collection: node, index }, { key, value }) : [];
}

/** At the end of a file that has no keys, or else as a document of its own. */
export function addSection(file: ParsedFile, key: string, value: unknown): TextEdit[] {
  const { text, documents } = file;
  const lines = new Style(file).member(key, value, value instanceof Map ? false : undefined);
  const last = documents.at(-1)?.tree;
  const gap =
    (/(^|\n)$/.test(text) ? "" : "\n") +
    (last && !(last.kind === "scalar" && last.text === "") ? "---\n" : "");
  return [insertion(text.length, `${gap}${lines.join("\n")}\n`)];
}

/** Whether the mapping, with no keys, would say no more than its absence does. */
export function mergesAway({ schema, parent, key }: Site): boolean {
  return typeof key === "string" && !schema["x-whole"] && parent?.schema["x-table"] === undefined;
}

function flowBeside(collection: Collection, index: number): Flow {
  const neighbour = childOf(collection, Math.max(0, index - 1));
  return isCollection(neighbour) && neighbour.items.length > 0 ? neighbour.flow === true : undefined;
}

/** After the last key that the schema puts before it, or that is a lower number. Entries and sections go last. */
function positionFor(text: string, { schema, depth }: Site, { items }: YAMLMap, key: string): number {
  const order = Object.keys(schema.properties ?? {});
  const rank = (name: string): number => (schema.properties ? order.indexOf(name) : Number(name));
  const isSection = depth === 0 && schema.properties?.[key]?.type !== "string";
  if (schema["x-table"] || isSection || Number.isNaN(rank(key))) return items.length;
  const before = items.map((pair) => !(rank(isScalar(pair.key) ? String(pair.key.source) : "") > rank(key)));
  // In a file's own order the keys that belong before it may be anywhere, so it follows the first run of them.
  const first = before.indexOf(true);
  const index = first < 0 ? 0 : (before.indexOf(false, first) + 1 || items.length + 1) - 1;
  const isUnderComment = lineAbove(text, startOf(items[0]))?.trimStart().startsWith("#");
  return index === 0 && isUnderComment ? items.length : index;
}
