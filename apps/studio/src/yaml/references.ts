import type { ContentSchema } from "@turnlog/core";
import { removes, shortKeyOf, type Tree } from "@turnlog/packs";
import { isPair, type Scalar, visit } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { scalarText } from "./scalars.ts";
import { idKey, isList, itemsWritten, schemaUnder } from "./values.ts";

/** The offsets at which a file names an entry: as a value, as the key of a map, and as the entry's own key. */
export function mentionsOf(
  { documents }: ParsedFile,
  root: ContentSchema,
  table: string,
  id: string,
): Set<number> {
  const wanted = idKey(root, id);
  const offsets = new Set<number>();
  const search = (tree: Tree, schema: ContentSchema): void => {
    const short = shortKeyOf(tree, schema);
    if (short) search(tree, schemaUnder(schema, short));
    else if (isList(schema)) {
      for (const item of itemsWritten(tree, schema)) search(item, schemaUnder(schema, 0));
    } else if (tree.kind === "mapping") {
      const hasIds = schema === root.properties?.[table] || schema.propertyNames?.["x-refers-to"] === table;
      for (const { key, spot, value } of tree.members) {
        const inner = schemaUnder(schema, key);
        if (hasIds && idKey(root, key) === wanted) offsets.add(spot.offset);
        if (!removes(value, { key, schema: inner })) search(value, inner);
      }
    } else if (tree.kind === "scalar") {
      if (schema["x-refers-to"] === table && idKey(root, tree.text) === wanted) offsets.add(tree.spot.offset);
    }
  };
  for (const { tree } of documents) search(tree, root);
  return offsets;
}

/** Writes other text in place of the keys and values that start at these offsets. */
export function respell(
  { text, documents }: ParsedFile,
  offsets: ReadonlySet<number>,
  spell: (old: string, offset: number) => string,
): TextEdit[] {
  const edits: TextEdit[] = [];
  for (const { parsed } of documents) {
    visit(parsed, {
      Scalar(_, node: Scalar, ancestors) {
        const from = startOf(node);
        if (!offsets.has(from) || node.source === "") return;
        const isInFlow = ancestors.some((each) => !isPair(each) && "flow" in each && each.flow);
        edits.push({
          from,
          to: endOf(text, node),
          insert: scalarText(spell(node.source ?? "", from), isInFlow, node),
        });
      },
    });
  }
  return edits;
}
