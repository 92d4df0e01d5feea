import { toId } from "@turnlog/core";
import { PACK_BYTES, PACK_MEBIBYTES } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import type { SourceText, Spot } from "../problems/spot.ts";
import { didYouMean } from "../problems/suggest.ts";
import { quoted } from "../problems/wording.ts";
import type { AliasNode, MapNode, TextNode, YamlNode, YamlPair } from "./nodes.ts";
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
  #shift = 0;

  constructor(source: SourceText, budget: AliasBudget, problems: Problems) {
    this.#source = source;
    this.#budget = budget;
    this.#problems = problems;
  }

  read(node: YamlNode | null, near: Spot): Tree {
    if (node === null) return { kind: "scalar", text: "", isNull: true, spot: near };
    const spot = node.at === undefined ? near : this.#source.at(this.#shift + node.at);
    if ("alias" in node) return this.#alias(node, spot);
    if (node.isTagged) {
      return this.#unreadable(
        this.#source.at(this.#source.text.lastIndexOf("!", spot.offset)),
        'Text that starts with "!" needs double quotes around it.',
      );
    }
    const before = this.#bytes;
    this.#bytes += VALUE_BYTES;
    let tree: Tree;
    if ("text" in node) tree = this.#scalar(node, spot);
    else if ("pairs" in node) tree = this.#mapping(node, spot);
    else tree = { kind: "list", items: node.items.map((item) => this.read(item, spot)), spot };
    if (node.anchor) this.#anchors.set(node.anchor, { tree, bytes: this.#bytes - before });
    return tree;
  }

  #scalar({ text, isQuoted, cutAt }: TextNode, spot: Spot): Tree {
    this.#bytes += text.length;
    const scalar: Tree = { kind: "scalar", text, isNull: !isQuoted && NULL.test(text), spot };
    return cutAt === undefined ? scalar : { ...scalar, cutAt: this.#source.at(this.#shift + cutAt) };
  }

  #alias({ alias: name }: AliasNode, spot: Spot): Tree {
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

  #mapping(node: MapNode, spot: Spot): Tree {
    const own: MappingEntry[] = [];
    const merged: Tree[] = [];
    for (const pair of node.pairs) {
      this.#shift += pair.shift ?? 0;
      const member = this.#member(pair, spot);
      this.#shift -= pair.shift ?? 0;
      if (member === undefined) {
        this.#problems.gaps.addKeys(node.pairs.map(({ key }) => (key && "text" in key ? key.text : "")));
        return { kind: "unreadable", spot };
      }
      if (member.key === "<<" && pair.key && "text" in pair.key && !pair.key.isQuoted) {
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

  #member(pair: YamlPair, near: Spot): MappingEntry | undefined {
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

function isAnchored(node: YamlNode): boolean {
  if (node.anchor !== undefined) return true;
  return (
    "pairs" in node && node.pairs.length > 0 && node.pairs.every(({ value }) => value?.anchor !== undefined)
  );
}

/** YAML reads `{hp:40}`, `{rock: 0,5}` and `{name: Big, bad}` without complaint, as keys with no value. */
function withoutValue(key: string): string {
  if (key.includes(":")) return `Put a space after the ":" in ${quoted(key)}.`;
  const advice = /^\d+$/.test(key)
    ? "Write a number with a point and no comma, as in 0.5."
    : 'Write it as "key: value", or put text that has commas or braces in double quotes.';
  return `${quoted(key)} stands alone between braces. ${advice}`;
}
