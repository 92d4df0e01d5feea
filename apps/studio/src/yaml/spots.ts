import type { ContentSchema, Path } from "@turnlog/core";
import { childSchema, shortKeyOf, type Tree } from "@turnlog/packs";
import { isList, itemsWritten, schemaUnder } from "./values.ts";

/** The path of each key and value in a tree, by the offset at which a problem with it would be reported. */
export function pathsByOffset(
  tree: Tree,
  schema: ContentSchema,
  path: Path,
  paths = new Map<number, Path>(),
): Map<number, Path> {
  paths.set(tree.spot.offset, path);
  const short = tree.kind === "list" && shortKeyOf(tree, schema);
  if (short) pathsByOffset(tree, schemaUnder(schema, short), [...path, short], paths);
  else if (isList(schema)) {
    for (const [index, item] of itemsWritten(tree, schema).entries())
      pathsByOffset(item, schema.items ?? {}, [...path, index], paths);
  } else if (tree.kind === "mapping") {
    for (const { key, spot, value } of tree.members) {
      const inner = childSchema(schema, key);
      // An unknown key is a problem of the mapping that has it.
      paths.set(spot.offset, inner ? [...path, key] : path);
      if (inner) pathsByOffset(value, inner, [...path, key], paths);
    }
  }
  return paths;
}
