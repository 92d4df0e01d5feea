import { readFileSync } from "node:fs";
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseAllDocuments,
  type YAMLMap,
} from "yaml";
import type { Place, Problems } from "./problems.ts";
import type { Mapping, Member, Tree } from "./tree.ts";

const NULL = /^(~|null|Null|NULL|)$/;

/** The top-level keys of every document in a file. `shownAs` is its name in messages. */
export function readYamlFile(path: string, shownAs: string, problems: Problems): Member[] {
  const text = decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: shownAs, line, column: col, source: lines[line - 1] ?? "" };
  };
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter } as const;
  return parseAllDocuments(text, options).flatMap((document) => {
    for (const error of document.errors) problems.error(placeAt(error.pos[0]), `${error.message}.`);
    if (document.errors.length > 0) return [];
    const tree = new TreeReader(placeAt, problems).read(document.contents, placeAt(0));
    if (tree.kind === "mapping") return tree.members;
    if (tree.kind === "list" || !tree.isNull) {
      problems.error(tree.place, 'A pack file holds keys and their values, such as "species:".');
    }
    return [];
  });
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

class TreeReader {
  readonly #placeAt: (offset: number) => Place;
  readonly #problems: Problems;
  readonly #anchors = new Map<string, Tree>();

  constructor(placeAt: (offset: number) => Place, problems: Problems) {
    this.#placeAt = placeAt;
    this.#problems = problems;
  }

  read(node: unknown, near: Place): Tree {
    if (isAlias(node)) {
      const target = this.#anchors.get(node.source);
      if (!target) this.#problems.error(near, `There is no anchor &${node.source} above this.`);
      return target ?? nothing(near);
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return nothing(near);
    const place = node.range ? this.#placeAt(node.range[0]) : near;
    let tree: Tree;
    if (isMap(node)) tree = this.#mapping(node, place);
    else if (isSeq(node))
      tree = { kind: "list", items: node.items.map((item) => this.read(item, place)), place };
    else {
      const text = String(node.value ?? "");
      tree = { kind: "scalar", text, isNull: node.type === "PLAIN" && NULL.test(text), place };
    }
    if (node.anchor) this.#anchors.set(node.anchor, tree);
    return tree;
  }

  #mapping(node: YAMLMap, place: Place): Mapping {
    const written = node.items.flatMap((pair) => this.#member(pair, place));
    const own = written.filter(({ key }) => key !== "<<");
    const taken = new Set(own.map(({ key }) => key));
    const merged = written
      .filter(({ key }) => key === "<<")
      .flatMap(({ value }) => (value.kind === "list" ? value.items : [value]))
      .flatMap((source) => (source.kind === "mapping" ? source.members : []))
      .filter(({ key }) => !taken.has(key) && taken.add(key));
    return { kind: "mapping", members: [...merged, ...own], place };
  }

  #member(pair: Pair, near: Place): Member[] {
    const key = this.read(pair.key, near);
    if (key.kind === "scalar") {
      return [{ key: key.text.normalize("NFC"), place: key.place, value: this.read(pair.value, key.place) }];
    }
    this.#problems.error(key.place, "A key must be plain text.");
    return [];
  }
}

function nothing(place: Place): Tree {
  return { kind: "scalar", text: "", isNull: true, place };
}
