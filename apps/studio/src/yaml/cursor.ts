/** What a cursor is in, even in a line that is half typed or has a bracket left open. */
import type { ContentSchema, Path } from "@turnlog/core";
import { outlineOf, withPlainSpaces } from "@turnlog/packs";
import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { lineEnd, lineStart } from "./lines.ts";
import { endOf, startOf } from "./parsed-file.ts";
import { isList, schemaUnder } from "./values.ts";

/** Put at the cursor, it makes a word where there is none yet. It is a character for private use. */
const MARK = "\ue000";

export interface Cursor {
  /** To the value, or for a key to its mapping. */
  readonly path: Path;
  readonly schema: ContentSchema;
  readonly isKey: boolean;
  /** Of the word, without its quotes. */
  readonly from: number;
  readonly to: number;
  readonly isQuoted: boolean;
  readonly isInFlow: boolean;
  /** For a key, the others of its mapping, each with its value if that is one word. */
  readonly siblings: ReadonlyMap<string, string | undefined>;
}

/** `root` is the schema of a file. Nothing in a comment. */
export function cursorAt(text: string, offset: number, root: ContentSchema): Cursor | undefined {
  const marked = withPlainSpaces(text.slice(0, offset) + MARK + text.slice(offset));
  const { source, shift } = excerptAround(marked, offset);
  const mark = offset - shift;
  let cursor: Cursor | undefined;
  visit(parseDocument(source, { schema: "failsafe", uniqueKeys: false }), {
    Scalar(role, node, ancestors) {
      if (mark < startOf(node) || mark >= endOf(source, node)) return;
      const isKey = role === "key";
      const holder = ancestors.at(-2);
      const isQuoted = node.type === "QUOTE_DOUBLE" || node.type === "QUOTE_SINGLE";
      const quote = isQuoted ? 1 : 0;
      // The parser runs a word with no colon together with the lines around it.
      const line = lineStart(source, mark);
      const from = Math.max(startOf(node) + quote, line + source.slice(line).search(/\S/));
      const to = Math.min(endOf(source, node) - quote, lineEnd(source, mark)) - MARK.length;
      cursor = {
        ...follow(isKey ? ancestors.slice(0, -1) : [...ancestors, node], root),
        isKey,
        from: from + shift,
        to: Math.max(offset, to + shift),
        isQuoted,
        isInFlow: ancestors.some((each) => isCollection(each) && each.flow),
        siblings: isKey && isMap(holder) ? siblingsIn(holder, node) : new Map(),
      };
      return visit.BREAK;
    },
  });
  return cursor;
}

/** The entry that holds the offset, under its table's key. No mistake elsewhere in the file can then mislead. */
function excerptAround(text: string, offset: number): { source: string; shift: number } {
  let [top, start, end] = [0, 0, text.length];
  for (const heading of outlineOf(text)) {
    if (heading.offset > offset) {
      end = heading.offset;
      break;
    }
    start = heading.offset;
    if (heading.isTop) top = start;
  }
  const head = top === start ? "" : text.slice(top, lineEnd(text, top) + 1);
  return { source: head + text.slice(start, end), shift: start - head.length };
}

function follow(nodes: readonly unknown[], root: ContentSchema): Pick<Cursor, "path" | "schema"> {
  const path: (string | number)[] = [];
  let schema = root;
  /** Of a list that is written as a mapping, whose key is no step of the path. */
  let pair: unknown;
  const enter = (step: string | number): void => {
    path.push(step);
    schema = schemaUnder(schema, step);
  };
  for (const [depth, node] of nodes.entries()) {
    const { "x-pairs": pairs, "x-short": short } = schema;
    const next = nodes[depth + 1];
    if (isSeq(node) && short) enter(short);
    if (isSeq(node)) enter(node.items.indexOf(next));
    else if (pairs && (isMap(node) || isScalar(node))) {
      enter(isMap(node) && isPair(next) ? node.items.indexOf(next) : 0);
      enter(next === undefined ? pairs.key : pairs.value);
      pair = next;
    } else if (node === pair) continue;
    else if (isPair(node) && isScalar(node.key) && node.key.source !== "<<") enter(node.key.source ?? "");
    else if ((isMap(node) || isScalar(node)) && isList(schema)) enter(0);
  }
  return { path, schema };
}

function siblingsIn({ items }: YAMLMap, own: Scalar): Map<string, string | undefined> {
  return new Map(
    items.flatMap(({ key, value }) =>
      isScalar(key) && key !== own ? [[key.source ?? "", isScalar(value) ? value.source : undefined]] : [],
    ),
  );
}
