/** A short form has no room for more, so it is spelt out before anything is added to it. */
import { shortKeyOf } from "@turnlog/packs";
import { isMap, isScalar, isSeq, type Node, type Pair } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { columnOf } from "./lines.ts";
import { endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { replace } from "./replace.ts";
import { scalarText } from "./scalars.ts";
import { copyOf } from "./sharing.ts";
import { isPairs, type Site } from "./site.ts";
import { insertion, newLine } from "./splice.ts";
import { StepLines } from "./style.ts";
import { toWrite } from "./to-write.ts";
import { isOutline, itemsWritten, valueIn } from "./values.ts";

/** `damage: 1/8` becomes `damage: { times: 1/8 }`, and a list on lines of its own gets its key above it. */
export function spelledInFull(file: ParsedFile, { schema, slot, tree, node, keyOffset }: Site): TextEdit[] {
  const short = shortKeyOf(tree, schema);
  if (short === undefined || slot === undefined) return [];
  if (tree.kind === "scalar")
    return tree.isNull ? [] : replace(file, slot, new Map([[short, tree.text]]), true);
  if (!isSeq(node) || node.flow) return replace(file, slot, new Map([[short, copyOf(node)]]), false);
  const { text } = file;
  const column = columnOf(text, startOf(node));
  // Dashes may stand level with the key above them, and keys may not.
  const pad = column > columnOf(text, keyOffset) ? "" : "  ";
  const head = `${pad}${short}:${newLine(column, `${pad}  `)}`;
  return [insertion(startOf(node), head), ...indented(text, node, `${pad}  `)];
}

/** `types: fire` becomes `types: [fire]`, and a mapping on lines of its own gets a dash. */
export function spelledAsList(file: ParsedFile, site: Site): TextEdit[] {
  const { node, slot, tree, schema } = site;
  if (tree.kind === "list" || slot === undefined) return [];
  if (isPairs(site)) return spelledAsItems(file, site);
  if (!isMap(node) || node.flow)
    return replace(file, slot, (isOutline(schema) ? StepLines : Array).from([copyOf(node)]));
  return [insertion(startOf(node), "- "), ...indented(file.text, node, "  ")];
}

/** `Yes: []` becomes `- answer: Yes`, with `then: []` under it. */
function spelledAsItems(file: ParsedFile, { node, slot, tree, schema }: Site): TextEdit[] {
  const { text } = file;
  const { "x-pairs": names, items: item = {} } = schema;
  if (names === undefined || slot === undefined) return [];
  const items = itemsWritten(tree, schema);
  if (!isMap(node) || node.flow) {
    const written = items.map((each, index) => toWrite(valueIn(each, item, index), item, true));
    return replace(file, slot, StepLines.from(written));
  }
  return node.items.flatMap((pair) => {
    const { key, value } = pair;
    if (!isScalar(key)) return [];
    const from = startOf(key);
    const head = `- ${names.key}: ${scalarText(key.source, false, key)}`;
    const isBlank = isScalar(value) && value.type === "PLAIN" && value.source === "";
    const insert = isBlank ? head : head + newLine(columnOf(text, from), `  ${names.value}:`);
    return [{ from, to: text.indexOf(":", endOf(text, key)) + 1, insert }, ...indented(text, pair, "  ")];
  });
}

/** Each of its lines but the first. */
function indented(text: string, part: Node | Pair, by: string): TextEdit[] {
  const from = startOf(part);
  const later = text
    .slice(from, endOf(text, part))
    .matchAll(new RegExp(`\\n(?= {${columnOf(text, from)}})`, "g"));
  return [...later].map(({ index }) => insertion(from + index + 1, by));
}
