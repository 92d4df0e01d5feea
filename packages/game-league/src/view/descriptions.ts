import { findEntry } from "@turnlog/core";
import type { Content } from "../content/content.ts";

/** What an entry does, in a sentence or two. Empty for a plain attack. */
export function descriptionOf(
  table: "moves" | "abilities" | "items" | "conditions",
  id: string,
  content: Content,
): string {
  return findEntry<Content[typeof table][number]>(content[table], id)?.description ?? "";
}
