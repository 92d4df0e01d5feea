/** When two spellings are one key, and how content spells it. */
import { type ContentSchema, toId, toLooseId } from "@turnlog/core";
import type { Branch, Draft, Slot } from "./draft.ts";

export const NUMBER = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?\s*$/;

/** What a draft files a child under, however its key was spelt. */
export function keyIn({ slot }: Branch, written: string): string {
  return keyOf(slot.schema, written, hasLooseIds(slot));
}

/** Two keys of a mapping with this schema are one if this is the same for both. */
export function keyOf(schema: ContentSchema, written: string, isLoose: boolean): string {
  const { properties, propertyNames: keys } = schema;
  if (properties) return written;
  if (keys === undefined || keys["x-refers-to"]) return isLoose ? toLooseId(written) : toId(written);
  // A key that is a number, such as a level, may be written as any number may: `08` is 8.
  return String(NUMBER.test(written) ? Number(written) : (enumMember(keys, written) ?? toId(written)));
}

export function enumMember(schema: ContentSchema, written: string): unknown {
  if (schema.enum === undefined) return undefined;
  if (schema.enum.includes(written)) return written;
  const id = toId(written);
  return schema.enum.find((option) => toId(String(option)) === id);
}

/** An entry keeps the id under which it was first defined. */
export function idOf({ slot }: Draft): string {
  return toId(String(slot.key));
}

/** The ids of a table, listed only if they are asked for. */
export function idsIn(
  { children }: Branch,
  isWanted: (entry: Draft) => boolean = () => true,
): { readonly size: number; keys(): string[] } {
  return { size: children.size, keys: () => [...children.values()].filter(isWanted).map(idOf) };
}

// A large game has 100,000 references to a few thousand spellings.
const referredIds = new WeakMap<Branch, Map<string, string>>();

/** The id of the entry that a reference at `slot` names, once every pack has been merged. */
export function referredId(slot: Slot, table: string, written: string): string {
  const entries = rootOf(slot)?.children.get(table);
  if (entries?.kind !== "branch") return toId(written);
  const ids = referredIds.get(entries) ?? new Map<string, string>();
  const known = ids.get(written);
  if (known !== undefined) return known;
  const entry = entries.children.get(keyIn(entries, written));
  const id = entry ? idOf(entry) : toId(written);
  referredIds.set(entries, ids.set(written, id));
  return id;
}

export function hasLooseIds(slot: Slot): boolean {
  return (rootOf(slot)?.slot ?? slot).schema["x-loose-ids"] === true;
}

function rootOf({ parent }: Slot): Branch | undefined {
  if (parent === undefined) return undefined;
  return rootOf(parent.slot) ?? (parent.kind === "branch" ? parent : undefined);
}
