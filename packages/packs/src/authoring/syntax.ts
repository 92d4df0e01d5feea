/** How the loader reads YAML, for a program that edits it. */
import type { Document } from "yaml";
import { Problems } from "../problems/problems.ts";
import { SourceText } from "../problems/spot.ts";
import { inMemory } from "../workspace/in-memory.ts";
import { nodeOf } from "../yaml/nodes.ts";
import { TreeReader } from "../yaml/read-tree.ts";
import { soundDocumentsIn } from "../yaml/syntax.ts";
import type { Tree } from "../yaml/tree.ts";

export { readScalar } from "../merge/content.ts";
export { childSchema, isWrittenAsMapping } from "../merge/draft.ts";
export { keyOf } from "../merge/ids.ts";
export { removes, shortKeyOf } from "../merge/merge.ts";
export { MANIFEST_KEYS } from "../pack/manifest.ts";
export { expected } from "../problems/wording.ts";
export { withPlainSpaces } from "../yaml/decode.ts";
export { outlineOf } from "../yaml/outline.ts";
export { listOfPairs } from "../yaml/pairs.ts";
export { NULL } from "../yaml/read-tree.ts";
export { itemsOf, type Tree } from "../yaml/tree.ts";

export interface ReadText {
  /** Each as the parser has it, and with its aliases and merge keys resolved. Malformed entries are left out. */
  readonly documents: readonly { readonly parsed: Document.Parsed; readonly tree: Tree }[];
  /** Whether this key may be written in a part that could not be read. */
  mayHide(key: string): boolean;
}

export function readText(text: string): ReadText {
  const problems = new Problems(inMemory(new Map(), new Map()));
  const source = new SourceText("", text);
  const budget = { spent: 0 };
  const sound = soundDocumentsIn(text);
  problems.gaps.add(sound.skipped);
  const documents = sound.documents.map((parsed) => ({
    parsed,
    tree: new TreeReader(source, budget, problems).read(nodeOf(parsed.contents, text), source.at(0)),
  }));
  return { documents, mayHide: (key) => problems.gaps.mayHold(key) };
}
