/** Follows a path through a file as the loader would. */
import type { ContentSchema, Path } from "@turnlog/core";
import { shortKeyOf, type Tree } from "@turnlog/packs";
import { type Document, isMap, isScalar, isSeq, type Node } from "yaml";
import { childOf, type ParsedFile, startOf } from "./parsed-file.ts";
import type { Slot } from "./splice.ts";
import { isList, itemsWritten, keyUnder, schemaUnder } from "./values.ts";

/** A value that a file writes. */
export interface Site {
  readonly document: Document.Parsed;
  readonly parent?: Site;
  /** How many steps lead here. */
  readonly depth: number;
  /** The last of them, as it is spelt in the file, and where. */
  readonly key: string | number;
  readonly keyOffset: number;
  readonly schema: ContentSchema;
  readonly tree: Tree;
  /** Nothing if the value is written elsewhere, and comes by an alias or a merge key. */
  readonly node?: Node | undefined;
  readonly slot?: Slot | undefined;
  /** It is written in place of its parent: one value for a list, or a short form. */
  readonly isShort?: boolean;
  /** In a list that is written as a mapping: a whole item, or what is written as its key. Both have the pair's slot. */
  readonly inPair?: "item" | "key";
}

/** The longest start of the path that is written. Of equally long ones, the last. */
export function siteIn({ documents }: ParsedFile, root: ContentSchema, path: Path): Site | undefined {
  let best: Site | undefined;
  for (const { parsed, tree } of documents) {
    if (tree.kind !== "mapping" && tree.kind !== "unreadable") continue;
    let site: Site = {
      document: parsed,
      depth: 0,
      key: "",
      keyOffset: 0,
      schema: root,
      tree,
      node: parsed.contents ?? undefined,
    };
    for (const step of path) {
      const child = childSite(root, site, step);
      if (child === undefined) break;
      site = child;
    }
    if (best === undefined || rankOf(site) >= rankOf(best)) best = site;
  }
  return best;
}

/** A table that is `null` is no place for an entry, since that would bring back all that it removes. */
export function rankOf(site: Site): number {
  return isEmptiedTable(site) ? -1 : site.depth;
}

export function isEmptiedTable({ schema, tree }: Site): boolean {
  return schema["x-table"] !== undefined && tree.kind === "scalar" && tree.isNull && tree.text !== "";
}

function childSite(root: ContentSchema, parent: Site, step: string | number): Site | undefined {
  const { document, tree, node } = parent;
  const child = {
    document,
    parent,
    depth: parent.depth + 1,
    key: step,
    keyOffset: 0,
    schema: schemaUnder(parent.schema, step),
  };
  if (tree.kind === "unreadable" || (tree.kind === "scalar" && tree.isNull)) return undefined;
  const short = { ...child, tree, node, slot: parent.slot, isShort: true };
  if (typeof step === "number") {
    const item = itemsWritten(tree, parent.schema)[step];
    if (item === undefined) return undefined;
    if (isPairs(parent)) return { ...child, tree: item, inPair: "item", ...memberAt(node, item.spot.offset) };
    if (tree.kind !== "list") return isList(parent.schema) ? short : undefined;
    return { ...child, tree: item, ...(isSeq(node) && at({ collection: node, index: step })) };
  }
  if (tree.kind !== "mapping") return step === shortKeyOf(tree, parent.schema) ? short : undefined;
  const wanted = keyUnder(root, parent.schema, step);
  const member = tree.members.find(({ key }) => keyUnder(root, parent.schema, key) === wanted);
  if (member === undefined) return undefined;
  const { key, value, spot } = member;
  const found = { key, keyOffset: spot.offset, tree: value };
  if (parent.inPair !== "item") return { ...child, ...found, ...memberAt(node, spot.offset) };
  return member === tree.members[0]
    ? { ...short, ...found, inPair: "key", node: parent.slot && keyAt(parent.slot) }
    : { ...short, ...found };
}

/** A list that is written as a mapping. */
export function isPairs({ schema, tree }: Site): boolean {
  return schema["x-pairs"] !== undefined && tree.kind === "mapping";
}

function memberAt(node: Node | undefined, offset: number): Pick<Site, "node" | "slot"> {
  const index = isMap(node) ? node.items.findIndex((pair) => startOf(pair) === offset) : -1;
  return isMap(node) && index >= 0 ? at({ collection: node, index }) : {};
}

function keyAt({ collection, index }: Slot): Node | undefined {
  const key = isMap(collection) && collection.items[index]?.key;
  return isScalar(key) ? key : undefined;
}

function at(slot: Slot): Pick<Site, "node" | "slot"> {
  return { slot, node: childOf(slot.collection, slot.index) };
}

/** From the root down. */
export function trailOf(site: Site): Site[] {
  return [...(site.parent ? trailOf(site.parent) : []), site];
}
