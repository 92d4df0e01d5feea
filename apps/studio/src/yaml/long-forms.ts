/** A short form has no room for more, so it is spelt out before anything is added to it. */
import { isMap } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { columnOf } from "./lines.ts";
import { endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { replace } from "./replace.ts";
import { copyOf } from "./sharing.ts";
import type { Site } from "./site.ts";
import { insertion } from "./splice.ts";

/** `damage: 1/8` becomes `damage: { times: 1/8 }`. */
export function spelledInFull(file: ParsedFile, { schema, slot, tree }: Site): TextEdit[] {
  const short = schema["x-short"];
  return short && slot && tree.kind === "scalar" && !tree.isNull
    ? replace(file, slot, new Map([[short, tree.text]]), true)
    : [];
}

/** `types: fire` becomes `types: [fire]`, and a mapping on lines of its own gets a dash. */
export function spelledAsList(file: ParsedFile, { node, slot, tree }: Site): TextEdit[] {
  if (tree.kind === "list" || slot === undefined) return [];
  if (!isMap(node) || node.flow) return replace(file, slot, [copyOf(node)]);
  const { text } = file;
  const from = startOf(node);
  const later = [
    ...text.slice(from, endOf(text, node)).matchAll(new RegExp(`\\n(?= {${columnOf(text, from)}})`, "g")),
  ];
  return [insertion(from, "- "), ...later.map(({ index }) => insertion(from + index + 1, "  "))];
}
