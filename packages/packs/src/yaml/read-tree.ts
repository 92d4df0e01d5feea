import { toId } from "@turnlog/core";
import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Pair, type YAMLMap } from "yaml";
import { PACK_BYTES, PACK_MEBIBYTES } from "../limits.ts";
import type { Problems } from "../problems.ts";
import type { SourceText, Spot } from "../spot.ts";
import { didYouMean } from "../suggest.ts";
import { quoted } from "../wording.ts";
import { cutAfter } from "./cut-text.ts";
import { itemsOf, type MappingEntry, type Tree } from "./tree.ts";

export const NULL = /^(~|null|Null|NULL|)$/;
// What a value weighs besides its text, so that a bomb of empty lists has a size too.
const VALUE_BYTES = 16;

/** How much a pack's aliases have repeated so far. */
export interface AliasBudget {
  spent: number;
}

/** Reads one YAML document. An alias shares its anchor's tree, so even a bomb is measured in linear time. */
export class TreeReader {
  readonly #source: SourceText;
  readonly #budget: AliasBudget;
  readonly #problems: Problems;
  readonly #anchors = new Map<string, { readonly tree: Tree; readonly bytes: number }>();
  #bytes = 0;

  constructor(source: SourceText, budget: AliasBudget, problems: Problems) {
    this.#source = source;
    this.#budget = budget;
    this.#problems = problems;
  }

  read(node: unknown, near: Spot): Tree {
    if (!isNode(node)) return { kind: "scalar", text: "", isNull: true, spot: near };
    const isBlank = isScalar(node) && node.type === "PLAIN" && node.source === "";
    const spot = node.range && !isBlank ? this.#source.at(node.range[0]) : near;
    if (isAlias(node)) return this.#alias(node, spot);
    if (node.tag?.startsWith("!")) {
      const start = this.#source.text.lastIndexOf("!", node.range?.[0]);
      return this.#unreadable(
        this.#source.at(start),
        'Text that starts with "!" needs double quotes around it.',
      );
    }
    const before = this.#bytes;
    this.#bytes += VALUE_BYTES;
    let tree: Tree;
    if (isMap(node)) {
      tree = this.#mapping(node, spot);
    } else if (isSeq(node)) {
      tree = { kind: "list", items: node.items.map((item) => this.read(item, spot)), spot };
    } else {
      const text = node.source ?? "";
      this.#bytes += text.length;
      tree = { kind: "scalar", text, isNull: node.type === "PLAIN" && NULL.test(text), spot };
      const cutAt =
        node.type === "PLAIN" && node.range ? cutAfter(this.#source.text, node.range[1]) : undefined;
      if (cutAt !== undefined) tree = { ...tree, cutAt: this.#source.at(cutAt) };
    }
    if (node.anchor) this.#anchors.set(node.anchor, { tree, bytes: this.#bytes - before });
    return tree;
  }

  #alias({ source: name }: Alias, spot: Spot): Tree {
    const anchor = this.#anchors.get(name);
    if (this.#budget.spent > PACK_BYTES || (!anchor && this.#problems.gaps.exist)) {
      this.#problems.gaps.addAnything();
      return { kind: "unreadable", spot };
    }
    if (anchor === undefined) {
      const guess = this.#anchors.size < 1000 ? didYouMean(name, this.#anchors.keys()) : "";
      const advice = guess || ' If this is text that starts with "*", put it in double quotes.';
      return this.#unreadable(
        spot,
        `There is no anchor ${quoted(`&${name}`)} above this in the file.${advice}`,
      );
    }
    this.#bytes += anchor.bytes;
    this.#budget.spent += anchor.bytes;
    if (this.#budget.spent <= PACK_BYTES) return anchor.tree;
    const message = `Written out, this pack's aliases would come to more than ${PACK_MEBIBYTES} MiB. Repeat less with them.`;
    this.#problems.fatal(spot, message);
    return { kind: "unreadable", spot };
  }

  #mapping(node: YAMLMap, spot: Spot): Tree {
    const own: MappingEntry[] = [];
    const merged: Tree[] = [];
    for (const pair of node.items) {
      const member = this.#member(pair, spot);
      if (member === undefined) {
        this.#problems.gaps.addKeys(node.items.map(({ key }) => (isScalar(key) ? (key.source ?? "") : "")));
        return { kind: "unreadable", spot };
      }
      if (member.key === "<<" && isScalar(pair.key) && pair.key.type === "PLAIN") {
        for (const item of itemsOf(member.value)) merged.push(item);
      } else {
        own.push(member);
      }
    }
    return merged.length === 0 ? { kind: "mapping", members: own, spot } : this.#merge(merged, own, spot);
  }

  /** A mapping's own keys win over merged ones, and an earlier merge over a later. */
  #merge(sources: readonly Tree[], own: readonly MappingEntry[], spot: Spot): Tree {
    const taken = new Set(own.map(({ key }) => toId(key)));
    const members: MappingEntry[] = [];
    for (const source of sources) {
      if (source.kind === "unreadable") return source;
      if (source.kind !== "mapping") {
        return this.#unreadable(source.spot, 'After "<<:" comes an alias of keys with values, as in *base.');
      }
      const fresh = source.members.filter(({ key }) => !taken.has(toId(key)));
      for (const member of fresh) {
        members.push(member);
        taken.add(toId(member.key));
      }
    }
    return { kind: "mapping", members: [...members, ...own], spot };
  }

  #member(pair: Pair, near: Spot): MappingEntry | undefined {
    const key = this.read(pair.key, near);
    if (key.kind === "unreadable") return undefined;
    if (key.kind !== "scalar" || key.text.trim() === "") {
      const advice = key.kind === "scalar" ? "" : " If it has brackets in it, put it in double quotes.";
      this.#problems.error(key.spot, `There must be a name before each ":".${advice}`);
      return undefined;
    }
    if (pair.value === null) {
      this.#problems.error(key.spot, withoutValue(key.text));
      return undefined;
    }
    const value = this.read(pair.value, key.spot);
    return { key: key.text.normalize("NFC"), spot: key.spot, value, isAnchored: isAnchored(pair.value) };
  }

  #unreadable(spot: Spot, message: string): Tree {
    this.#problems.error(spot, message);
    return { kind: "unreadable", spot };
  }
}

function isAnchored(node: unknown): boolean {
  const bearsAnchor = (each: unknown): boolean => isNode(each) && !isAlias(each) && each.anchor !== undefined;
  if (bearsAnchor(node)) return true;
  return isMap(node) && node.items.length > 0 && node.items.every(({ value }) => bearsAnchor(value));
}

/** YAML reads `{hp:40}`, `{rock: 0,5}` and `{name: Big, bad}` without complaint, as keys with no value. */
function withoutValue(key: string): string {
  if (key.includes(":")) return `Put a space after the ":" in ${quoted(key)}.`;
  const advice = /^\d+$/.test(key)
    ? "Write a number with a point and no comma, as in 0.5."
    : 'Write it as "key: value", or put text that has commas or braces in double quotes.';
  return `${quoted(key)} stands alone between braces. ${advice}`;
}
