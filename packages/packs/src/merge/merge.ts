import { assetKindOf, type ContentSchema, capitalised, type Plugin, variantAllows } from "@turnlog/core";
import { definedTwice } from "../pack/manifest.ts";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";
import type { Spot } from "../problems/spot.ts";
import { asking } from "../problems/suggest.ts";
import { expected, quoted } from "../problems/wording.ts";
import { warnIfCut } from "../yaml/cut-text.ts";
import { listOfPairs } from "../yaml/pairs.ts";
import { isBlank, itemsOf, type MappingEntry, type Tree } from "../yaml/tree.ts";
import { type Layer, membersFor, schemaIn } from "./borrowing.ts";
import {
  type Branch,
  childSchema,
  type Draft,
  isWrittenAsMapping,
  type Slot,
  subjectOf,
  tagOf,
} from "./draft.ts";
import { ownChild } from "./fork.ts";
import { hasLooseIds, idOf, idsIn, keyIn } from "./ids.ts";
import { contentMembersOf } from "./keys.ts";

/** Lays one pack over the draft: maps merge, anything else is replaced whole, and null removes. */
export function mergePack(root: Branch, host: Plugin, layer: Layer, problems: Problems): void {
  const merger = new Merger(layer, problems);
  for (const members of membersFor(host, layer)) merger.merge(root, members);
}

class Merger {
  readonly #pack: Pack;
  readonly #game: Plugin;
  readonly #borrowers: readonly Plugin[];
  readonly #problems: Problems;
  /** The keys that this pack has written, in the branches that several of its files may add to. */
  readonly #shared = new Map<Branch, Map<string, MappingEntry>>();

  constructor({ pack, game, borrowers }: Layer, problems: Problems) {
    this.#game = game;
    this.#borrowers = borrowers;
    this.#pack = pack;
    this.#problems = problems;
  }

  merge(into: Branch, members: readonly MappingEntry[]): void {
    const { schema, parent } = into.slot;
    const inheritedTag = tagOf(into);
    const here = new Map<string, MappingEntry>();
    const inPack = this.#shared.get(into) ?? new Map<string, MappingEntry>();
    if (parent?.slot.parent === undefined) this.#shared.set(into, inPack);
    for (const member of contentMembersOf(into, members, this.#borrowers, this.#problems)) {
      const id = keyIn(into, member.key);
      const slot = {
        parent: into,
        key: member.key,
        keySpot: member.spot,
        schema: childSchema(schema, id) ?? {},
      };
      const isSection = parent === undefined && isWrittenAsMapping(slot.schema);
      const earlier = (isSection ? here : inPack).get(id);
      if (earlier)
        this.#problems.errorOnce(member.spot, () =>
          definedTwice(capitalised(subjectOf(slot)), earlier, this.#problems),
        );
      // A section written twice is still read, or all that it defines would be reported as unknown.
      if (earlier && !isSection) continue;
      (isSection ? here : inPack).set(id, member);
      if (isFreeText(slot.schema)) warnIfCut(member.value, this.#problems);
      if (removes(member.value, slot)) this.#remove(into, id, slot, member.value);
      else into.children.set(id, this.#draftOf(member.value, slot, ownChild(into, id)));
    }
    const tag = tagOf(into);
    if (tag === inheritedTag) return;
    for (const key of into.children.keys()) {
      if (!inPack.has(key) && !variantAllows(schema, tag, key)) into.children.delete(key);
    }
  }

  #draftOf(tree: Tree, slot: Slot, earlier?: Draft): Draft {
    const { schema, keySpot } = slot;
    const pack = this.#pack;
    const { spot } = tree;
    if (tree.kind === "unreadable") return this.#broken(slot, spot);
    if (isWrittenAsMapping(schema)) {
      if (isBlank(tree)) return this.#misshapen(tree, slot);
      const short = shortKeyOf(tree, schema);
      if (short) return this.#short(tree, slot, short);
      if (tree.kind !== "mapping") return this.#misshapen(tree, slot);
      const merges = earlier?.kind === "branch" && !schema["x-whole"];
      const branch: Branch = merges ? earlier : { kind: "branch", slot, pack, spot, children: new Map() };
      branch.spot = keySpot;
      if (merges) keepBetterName(branch, slot);
      this.merge(branch, tree.members);
      return earlier?.kind === "broken" ? earlier : branch;
    }
    const { items } = schema;
    if (items === undefined) {
      return tree.kind === "scalar"
        ? { kind: "leaf", slot, pack, spot, scalar: tree }
        : this.#misshapen(tree, slot);
    }
    if (tree.kind === "mapping" && !isWrittenAsMapping(items)) return this.#misshapen(tree, slot);
    const pairs = schema["x-pairs"];
    if (tree.kind === "mapping" && pairs) return this.#draftOf(listOfPairs(tree, pairs), slot);
    const [only, second] = earlier?.kind === "sequence" ? earlier.items : [];
    // What is a mapping in a borrowed pack's own game merges, as it does there.
    if (
      earlier &&
      only &&
      !second &&
      tree.kind === "mapping" &&
      schemaIn(this.#game, slot)?.type === "object"
    ) {
      this.#draftOf(tree, { ...only.slot, keySpot }, only);
      return earlier;
    }
    const parent: Draft = { kind: "sequence", slot, pack, spot, items: [] };
    for (const [key, item] of itemsOf(tree).entries()) {
      if (isFreeText(items)) warnIfCut(item, this.#problems);
      const isShort = tree.kind !== "list";
      parent.items.push(this.#draftOf(item, { parent, key, keySpot: item.spot, schema: items, isShort }));
    }
    return parent;
  }

  /** Like any other single value, it replaces what was there. */
  #short(value: Tree, slot: Slot, key: string): Draft {
    const { spot } = value;
    const parent: Branch = { kind: "branch", slot, pack: this.#pack, spot, children: new Map() };
    const schema = childSchema(slot.schema, key) ?? {};
    if (isFreeText(schema)) warnIfCut(value, this.#problems);
    parent.children.set(key, this.#draftOf(value, { parent, key, keySpot: spot, schema, isShort: true }));
    return parent;
  }

  #misshapen(tree: Tree, slot: Slot): Draft {
    const found =
      tree.kind === "scalar"
        ? isBlank(tree)
          ? "empty"
          : quoted(tree.text)
        : tree.kind === "list"
          ? "a list"
          : "keys with values";
    const lacksSpace = tree.kind === "scalar" && tree.text.includes(":");
    const forText = expected(slot.schema) === "text" ? " Put it in double quotes." : "";
    const advice = lacksSpace ? ' Put a space after each ":".' : forText;
    const subject = (): string => capitalised(subjectOf(slot));
    const message = (): string =>
      slot.schema["x-table"]
        ? `${subject()} must hold ${expected(slot.schema)}.`
        : `${subject()} must be ${expected(slot.schema)}, not ${found}.${advice}`;
    this.#problems.errorOnce(tree.spot, message);
    return this.#broken(slot, tree.spot);
  }

  #broken(slot: Slot, spot: Spot): Draft {
    if (slot.schema["x-table"]) this.#problems.gaps.addAnything();
    return { kind: "broken", slot, pack: this.#pack, spot };
  }

  #remove(from: Branch, id: string, slot: Slot, value: Tree): void {
    const existing = from.children.get(id);
    // An item of a list inherits nothing, so here a blank removes nothing: it is a value yet to be written.
    if (
      isBlank(value) &&
      from.slot.parent?.kind === "sequence" &&
      !existing &&
      !from.slot.schema.required?.includes(id)
    ) {
      this.#problems.warningOnce(
        slot.keySpot,
        `${capitalised(subjectOf(slot))} has no value, so it is ignored.`,
      );
    }
    if (from.slot.schema["x-table"]) {
      if (existing || from.removed?.has(id)) this.#warnIfBlank(slot, value);
      else this.#reportNothingToRemove(from, id, slot, value);
    } else if (isBlank(value) && isWrittenAsMapping(slot.schema)) {
      // `species:` with nothing under it is yet to be filled, not to be emptied.
      return;
    }
    if (slot.schema["x-table"] && existing?.kind === "branch") {
      const inherited = [...existing.children].filter(([, entry]) => entry.pack !== this.#pack);
      for (const [entryId] of inherited) this.#drop(existing, entryId, slot.keySpot);
    } else if (existing || !from.slot.schema["x-table"]) {
      this.#drop(from, id, slot.keySpot);
    }
  }

  #drop(from: Branch, key: string, spot: Spot): void {
    const dropped = from.children.get(key);
    from.children.delete(key);
    from.removed ??= new Map();
    from.removed.set(key, { id: dropped ? idOf(dropped) : key, spot, pack: this.#pack });
  }

  #warnIfBlank(slot: Slot, value: Tree): void {
    if (!isBlank(value)) return;
    const message = `${capitalised(subjectOf(slot))} has nothing under it, which removes it.`;
    this.#problems.warning(slot.keySpot, `${message} If that is meant, write "null" after the colon.`);
  }

  #reportNothingToRemove(table: Branch, id: string, slot: Slot, value: Tree): void {
    const { gaps, speller } = this.#problems;
    if (gaps.mayHold(id)) return;
    if (isBlank(value)) gaps.addKeys([id]);
    const message = isBlank(value)
      ? `${capitalised(subjectOf(slot))} has nothing under it. Write its keys below it, indented further.`
      : `There is no ${table.slot.schema["x-table"]} ${quoted(String(slot.key))} to remove.` +
        (asking(speller.closest(String(slot.key), idsIn(table))) || " Delete this line.");
    this.#problems.error(slot.keySpot, message);
  }
}

/** With loose ids, `Vine Whip` is a better name than `vine-whip` or `VINEWHIP`, whichever came first. */
function keepBetterName(entry: Branch, later: Slot): void {
  const isName = (key: string | number): boolean => /\p{Lu}.*\p{Ll}/u.test(String(key));
  if (hasLooseIds(later) && !isName(entry.name ?? entry.slot.key) && isName(later.key))
    entry.name = String(later.key);
}

/** The key whose value this is, if it is written in place of a set of keys. */
export function shortKeyOf({ kind }: Tree, schema: ContentSchema): string | undefined {
  const short = schema["x-short"];
  return short && (kind === "scalar" || (kind === "list" && childSchema(schema, short)?.items))
    ? short
    : undefined;
}

function isFreeText(schema: ContentSchema): boolean {
  return schema.type === "string" && !schema.enum && !schema["x-refers-to"] && !assetKindOf(schema);
}

/** A species may be called Null, so as a name or a reference only `null` and `~` remove. */
export function removes(value: Tree, { key, schema }: Pick<Slot, "key" | "schema">): boolean {
  if (value.kind !== "scalar" || !value.isNull) return false;
  const names =
    schema.type === "string" ? key === "name" || schema["x-refers-to"] : schema.items?.["x-refers-to"];
  return !(names && value.text.startsWith("N"));
}
