import { type ContentSchema, toId } from "@turnlog/core";
import { idKey } from "./values.ts";

interface Named {
  readonly id: string;
  readonly name: string;
  readonly written?: { readonly key: string } | undefined;
}

/** How to refer to an entry: as the pack spells its key, or else by name or by id, as `beside` does. */
export function referenceTo({ id, name, written }: Named, root: ContentSchema, beside = ""): string {
  if (written) return written.key;
  return beside !== toId(beside) && idKey(root, name) === idKey(root, id) ? name : id;
}

export function entryNamed<Entry extends Named>(
  entries: readonly Entry[],
  root: ContentSchema,
  reference: string,
): Entry | undefined {
  const [id, key] = [toId(reference), idKey(root, reference)];
  return entries.find((entry) => entry.id === id) ?? entries.find((entry) => idKey(root, entry.id) === key);
}
