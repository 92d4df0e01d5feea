/** The rules of a tagged union, for those who walk content. `taggedBy` makes the same rules for validators. */
import { listWords } from "../text/text.ts";
import type { ContentSchema } from "./vocabulary.ts";

/** Whether the variant with this tag may have `key`. A tag that is missing or unknown rules nothing out. */
export function variantAllows(schema: ContentSchema, tag: unknown, key: string): boolean {
  const owners = ownersOf(schema, key);
  const tags = schema.properties?.[schema["x-variants"]?.tag ?? ""]?.enum ?? [];
  return owners === undefined || !tags.includes(tag) || owners.includes(String(tag));
}

/** A variant as an author writes it: `"when: end-of-turn"`. */
export function variantName(schema: ContentSchema, tag: unknown): string {
  return `"${schema["x-variants"]?.tag}: ${tag}"`;
}

/** Why the variant with this tag cannot have `key`, as a predicate for that key. */
export function variantConflict(schema: ContentSchema, tag: unknown, key: string): string {
  const owners = listWords(ownersOf(schema, key) ?? [], "or");
  return `does not go with ${variantName(schema, tag)}. It goes with ${owners}`;
}

function ownersOf({ "x-variants": variants }: ContentSchema, key: string): readonly string[] | undefined {
  return variants && Object.hasOwn(variants.owners, key) ? variants.owners[key] : undefined;
}
