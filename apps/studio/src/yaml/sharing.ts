/** A value that is shared through an anchor is given a copy of its own before it is changed, so that only it changes. */
import { NULL } from "@turnlog/packs";
import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  visit,
} from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { addMember } from "./members.ts";
import { type ParsedFile, startOf } from "./parsed-file.ts";
import { anchored, replace } from "./replace.ts";
import { isPairs, type Site, trailOf } from "./site.ts";
import { deletion, type Slot } from "./splice.ts";
import { Verbatim } from "./style.ts";

const MERGE_KEY = new Verbatim("<<");

interface Use {
  readonly alias: Alias;
  readonly slot: Slot;
}

/**
 * One step towards a site that is written in place and that nothing else uses, or nothing once it is.
 * With `isWhole` its value is to be replaced or removed, and otherwise to be added to.
 */
export function unshare(file: ParsedFile, site: Site, isWhole: boolean): TextEdit[] | undefined {
  const uses = usesIn(site.document);
  for (const each of trailOf(site)) {
    const { node, slot, parent } = each;
    if (node === undefined && each.inPair) return [];
    if (node === undefined) return parent && addMember(file, parent, String(each.key), mergedCopyOf(each));
    if (isAlias(node) && slot && !(isWhole && node === site.node)) {
      const target = node.resolve(site.document);
      const copy = isMap(target) && !isPairs(each) ? new Map([[MERGE_KEY, copyOf(node)]]) : copyOf(target);
      return replace(file, slot, copy, true);
    }
    const found = uses.get(node);
    if (found) return handOver(file, node, found);
  }
  let inner: TextEdit[] | undefined;
  if (isWhole && site.node) {
    visit(site.node, {
      Node(_, node) {
        const found = uses.get(node);
        inner = found && handOver(file, node, found);
        return inner && visit.BREAK;
      },
    });
  }
  return inner;
}

/** The value and its anchor move to the first of its aliases. */
function handOver(file: ParsedFile, node: Node, [first, ...others]: readonly Use[]): TextEdit[] | undefined {
  if (first === undefined) return undefined;
  const { alias, slot } = first;
  const copy = copyOf(node);
  const value = others.length > 0 ? anchored(file, alias.source, copy, slot.collection.flow === true) : copy;
  const from = file.text.lastIndexOf(`&${alias.source}`, startOf(node));
  const to = from + alias.source.length + 1;
  const anchor = file.text[from - 1] === " " ? deletion(from - 1, to) : deletion(from, to);
  return [anchor, ...replace(file, slot, value, isScalar(node) || isAlias(node) || node.flow === true)];
}

function usesIn(document: Document): Map<Node, Use[]> {
  const anchors = new Map<string, Node>();
  const uses = new Map<Node, Use[]>();
  visit(document, {
    Node(key, node, ancestors) {
      if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
      const target = anchors.get(node.source);
      const member = isPair(ancestors.at(-1)) ? ancestors.at(-1) : node;
      const collection = ancestors.at(member === node ? -1 : -2);
      if (!target || key === "key" || !(isMap(collection) || isSeq(collection))) return;
      const items: readonly unknown[] = collection.items;
      uses.set(target, [
        ...(uses.get(target) ?? []),
        { alias: node, slot: { collection, index: items.indexOf(member) } },
      ]);
    },
  });
  return uses;
}

function mergedCopyOf({ document, keyOffset }: Site): unknown {
  let found: Pair | undefined;
  visit(document, {
    Pair(_, pair) {
      if (startOf(pair) === keyOffset) found = pair;
    },
  });
  return copyOf(found?.value);
}

/** To be written again. It keeps its aliases, and drops its anchors. */
export function copyOf(node: unknown): unknown {
  if (!isNode(node)) return null;
  if (isAlias(node)) return new Verbatim(`*${node.source}`);
  if (isMap(node)) return new Map(node.items.map(({ key, value }) => [copyOf(key), copyOf(value)]));
  if (isSeq(node)) return node.items.map(copyOf);
  const text = node.source ?? "";
  if (node.type === "PLAIN" && text === "<<") return MERGE_KEY;
  return node.type === "PLAIN" && NULL.test(text) ? new Verbatim(text || "null") : text;
}
