import { type ContentSchema, toLooseId } from "@turnlog/core";
import { outlineOf, type ReadText, readText, withPlainSpaces } from "@turnlog/packs";
import { isCollection, isNode, isPair, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import { lineEnd } from "./lines.ts";
import { schemaUnder } from "./values.ts";

export type Collection = YAMLMap | YAMLSeq;

export interface ParsedFile extends ReadText {
  readonly text: string;
}

const ANCHOR_OR_ALIAS = /[:,[-] *[&*][^\s*]/;
const PLAIN_HEADING = /^ *[^\s\\{[?<&*!][^\\]*:/;

/**
 * A file may hold a thousand entries, and is parsed at each key press. So only the entries that `isWanted` are read,
 * with those that others may depend on, and the first and last of each table, from which new ones take their style.
 */
export function parseFile(
  written: string,
  root: ContentSchema,
  isWanted: (entry: string) => boolean,
): ParsedFile {
  const text = withPlainSpaces(written);
  const headings = [...outlineOf(text)];
  let isTable = false;
  const pieces = headings.map(({ offset, isTop }, index) => {
    const next = headings[index + 1];
    const piece = text.slice(offset, next?.offset);
    if (isTop) isTable = schemaUnder(root, piece.slice(0, piece.indexOf(":")))["x-table"] !== undefined;
    else isTable &&= PLAIN_HEADING.test(firstLineOf(piece));
    const isInner = isTable && !isTop && next?.isTop === false && headings[index - 1]?.isTop === false;
    // A comment of the same length keeps every offset.
    return isInner && !isWanted(piece) && !ANCHOR_OR_ALIAS.test(piece)
      ? `${"#".repeat(piece.length - 1)}\n`
      : piece;
  });
  return { text, ...readText(text.slice(0, headings[0]?.offset) + pieces.join("")) };
}

/** For `parseFile`. It may let other entries through too. */
export function headedBy(id: string): (entry: string) => boolean {
  const wanted = lettersOf(id);
  return (entry) => lettersOf(firstLineOf(entry)).startsWith(wanted);
}

export function mentioning(id: string): (entry: string) => boolean {
  const wanted = lettersOf(id);
  return (entry) => lettersOf(entry).includes(wanted) || entry.includes("\\");
}

function lettersOf(text: string): string {
  return toLooseId(text).replaceAll('"', "");
}

function firstLineOf(text: string): string {
  return text.slice(0, lineEnd(text, 0));
}

/** The value of a mapping's member, or a list's item. */
export function childOf(collection: Collection, index: number): Node | undefined {
  const item = collection.items[index];
  const node = isPair(item) ? item.value : item;
  return isNode(node) ? node : undefined;
}

export function startOf(part: unknown): number {
  if (isPair(part)) return startOf(part.key);
  return (isNode(part) && part.range?.[0]) || 0;
}

/** After its last character. The parser's own range may take in the comments and blank lines that follow. */
export function endOf(text: string, part: unknown): number {
  if (isPair(part)) return endOf(text, part.value ?? part.key);
  if (isCollection(part) && !part.flow) return endOf(text, part.items.at(-1));
  const end = (isNode(part) && part.range?.[1]) || 0;
  return text[end - 1] === "\n" ? end - 1 : end;
}
