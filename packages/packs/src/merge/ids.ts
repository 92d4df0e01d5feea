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

/** The ids of the entries that references name, once every pack has been merged. */
export class References {
  readonly #root: Branch;
  /** By table and spelling. A large game has 100,000 references to a few thousand spellings. */
  readonly #ids = new Map<string, Map<string, string>>();

  constructor(root: Branch) {
    this.#root = root;
  }

  idOf(table: string, written: string): string {
    const known = this.#ids.get(table)?.get(written);
    if (known !== undefined) return known;
    const entries = this.#root.children.get(table);
    const entry = entries?.kind === "branch" ? entries.children.get(keyIn(entries, written)) : undefined;
    const id = entry ? idOf(entry) : toId(written);
    this.#ids.set(table, (this.#ids.get(table) ?? new Map<string, string>()).set(written, id));
    return id;
  }

  /** Whether all that `other` was asked has the same answer here. */
  agreesWith(other: References): boolean {
    return [...other.#ids].every(([table, ids]) =>
      [...ids].every(([written, id]) => this.idOf(table, written) === id),
    );
  }
}

export function hasLooseIds(slot: Slot): boolean {
  return (rootOf(slot)?.slot ?? slot).schema["x-loose-ids"] === true;
}

function rootOf({ parent }: Slot): Branch | undefined {
  if (parent === undefined) return undefined;
  return rootOf(parent.slot) ?? (parent.kind === "branch" ? parent : undefined);
}
