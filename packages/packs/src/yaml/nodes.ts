/** What the parser found, as plain data that can be kept. `at` is an offset in the text. */
import { isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { cutAfter } from "./cut-text.ts";

export type YamlNode = AliasNode | MapNode | ListNode | TextNode;

interface Marks {
  /** Nothing for a value that is left blank. */
  at?: number;
  anchor?: string;
  /** It has a tag of the author's own, such as `!big`. */
  isTagged?: true;
}

export interface AliasNode extends Marks {
  readonly alias: string;
}

export interface MapNode extends Marks {
  pairs: readonly YamlPair[];
  isInBraces?: true;
}

interface ListNode extends Marks {
  readonly items: readonly (YamlNode | null)[];
}

export interface TextNode extends Marks {
  readonly text: string;
  /** In quotes, or as a block. */
  isQuoted?: true;
  /** See `cutAfter`. */
  cutAt?: number;
}

export interface YamlPair {
  readonly key: YamlNode | null;
  readonly value: YamlNode | null;
  /** To be added to every offset within, since it was parsed apart from its file. */
  readonly shift?: number;
}

export function nodeOf(parsed: unknown, text: string): YamlNode | null {
  if (!isNode(parsed)) return null;
  const node = unmarked(parsed, text);
  const isBlank = isScalar(parsed) && parsed.type === "PLAIN" && parsed.source === "";
  if (parsed.range && !isBlank) node.at = parsed.range[0];
  if (isAlias(parsed)) return node;
  if (parsed.anchor !== undefined) node.anchor = parsed.anchor;
  if (parsed.tag?.startsWith("!")) Object.assign(node, { isTagged: true, at: parsed.range?.[0] });
  return node;
}

function unmarked(parsed: Node, text: string): YamlNode {
  if (isAlias(parsed)) return { alias: parsed.source };
  if (isSeq(parsed)) return { items: parsed.items.map((item) => nodeOf(item, text)) };
  if (isMap(parsed)) {
    const pairs = parsed.items.map(({ key, value }) => ({
      key: nodeOf(key, text),
      value: nodeOf(value, text),
    }));
    return parsed.flow ? { pairs, isInBraces: true } : { pairs };
  }
  const source = parsed.source ?? "";
  if (parsed.type !== "PLAIN") return { text: source, isQuoted: true };
  const cutAt = parsed.range ? cutAfter(text, parsed.range[1]) : undefined;
  return cutAt === undefined ? { text: source } : { text: source, cutAt };
}
