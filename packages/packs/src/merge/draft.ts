/** The packs merged so far, in which each part remembers where it was written. */
import { type ContentSchema, memberSchema, type Path } from "@turnlog/core";
import type { Pack } from "../pack/pack.ts";
import type { Spot } from "../problems/spot.ts";
import { quoted } from "../problems/wording.ts";
import type { Scalar } from "../yaml/tree.ts";
import { enumMember, keyIn } from "./ids.ts";

export type Draft = Branch | Sequence | Leaf | Broken;

/** Where a part belongs. */
export interface Slot {
  readonly parent: Branch | Sequence | undefined;
  /** Its key as first written, which is an entry's default name, or its position in a list. */
  readonly key: string | number;
  readonly keySpot: Spot;
  readonly schema: ContentSchema;
  /** Its value was written in place of the mapping or list around it, so the author knows no key or position. */
  readonly isShort?: boolean;
}

interface Part {
  readonly slot: Slot;
  readonly pack: Pack;
}

/** A table, an entry, or any other set of keys. Later packs change it in place. */
export interface Branch extends Part {
  readonly kind: "branch";
  /** Where its key was last written. */
  spot: Spot;
  /** By `keyIn`. */
  readonly children: Map<string, Draft>;
  /** A later spelling of an entry's key, which makes a better name than the first. */
  name?: string;
  removed?: Map<string, Removal>;
}

export interface Removal {
  readonly id: string;
  readonly spot: Spot;
  readonly pack: Pack;
}

interface Sequence extends Part {
  readonly kind: "sequence";
  readonly spot: Spot;
  readonly items: Draft[];
}

export interface Leaf extends Part {
  readonly kind: "leaf";
  readonly spot: Spot;
  readonly scalar: Scalar;
}

/** A value whose error has been reported. */
interface Broken extends Part {
  readonly kind: "broken";
  readonly spot: Spot;
}

export function childSchema(schema: ContentSchema, key: string): ContentSchema | undefined {
  return schema["x-table"] ? schema.items : memberSchema(schema, key);
}

export function isWrittenAsMapping(schema: ContentSchema): boolean {
  return schema.type === "object" || schema["x-table"] !== undefined;
}

/** Which variant of a tagged union this is, if it is one and says so. */
export function tagOf({ slot: { schema }, children }: Branch): unknown {
  const key = schema["x-variants"]?.tag;
  if (key === undefined) return undefined;
  const tag = children.get(key);
  return tag?.kind === "leaf"
    ? enumMember(tag.slot.schema, tag.scalar.text)
    : memberSchema(schema, key)?.default;
}

/** Names a part as an author would: `"hp" in "base_stats" of the species "Geodude"`. */
export function subjectOf({ parent, key, isShort }: Slot): string {
  if (parent === undefined) return "the pack";
  if (isShort) return subjectOf(parent.slot);
  const noun = parent.slot.schema["x-table"];
  if (noun) return `the ${noun} ${quoted(String(key))}`;
  const outer = parent.slot.parent;
  if (typeof key === "number") return `item ${key + 1} in ${subjectOf(parent.slot)}`;
  if (outer === undefined) return quoted(key);
  const isEntry =
    outer.slot.schema["x-table"] !== undefined || (outer.kind === "sequence" && !parent.slot.isShort);
  return `${quoted(key)} ${isEntry ? "of" : "in"} ${subjectOf(parent.slot)}`;
}

/** The entry or top-level setting that a part belongs to. */
export function ownerOf(slot: Slot): Slot {
  const outer = slot.parent?.slot;
  return outer?.parent === undefined || outer.schema["x-table"] ? slot : ownerOf(outer);
}

/** The field of an entry, or the top-level setting, that a part belongs to. */
export function fieldOf(slot: Slot): Slot {
  const outer = slot.parent?.slot;
  return outer?.parent === undefined || outer.parent.slot.schema["x-table"] ? slot : fieldOf(outer);
}

export interface Found {
  readonly draft: Draft;
  /** The steps that nobody wrote: a missing field, or one that a default filled. */
  readonly rest: Path;
}

// Content names an entry by its position, and a finished draft no longer changes.
const entryLists = new WeakMap<Branch, readonly Draft[]>();

/** The part at this path of the content, or else the nearest around it. */
export function find(root: Draft, path: Path): Found {
  let draft = root;
  for (const [depth, step] of path.entries()) {
    const child = childOf(draft, step);
    if (child === undefined) return { draft, rest: path.slice(depth) };
    draft = child;
  }
  return { draft, rest: [] };
}

function childOf(draft: Draft, step: string | number): Draft | undefined {
  if (draft.kind === "sequence") return draft.items[Number(step)];
  if (draft.kind !== "branch") return undefined;
  if (typeof step === "string") return draft.children.get(keyIn(draft, step));
  const entries = entryLists.get(draft) ?? [...draft.children.values()];
  entryLists.set(draft, entries);
  return entries[step];
}
