/** How a form is reached, in words. */

import type { Species } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { isObject, listWords, nameOf, perContent } from "@turnlog/core";

/** `while holding the Newtite`. */
export function megaNeedsOf({ mega = {} }: Species, content: Content): string {
  const needs = [
    mega.item && `holding the ${nameOf(content.items, mega.item)}`,
    mega.move && `knowing ${nameOf(content.moves, mega.move)}`,
  ];
  return `while ${needs.filter(Boolean).join(" and ")}`;
}

/** Nothing for a form that is met or evolved into, as any species is. */
export function wayInto(form: Species, content: Content): string | undefined {
  const { id, mega, on_terastallizing: tera, needs_item: items } = form;
  if (mega) return `By Mega Evolution, ${megaNeedsOf(form, content)}`;
  if (tera) return `When ${nameOf(content.species, tera.from)} Terastallizes`;
  const causes = causesIn(content).get(id);
  if (causes) return `In battle, by ${listWords([...causes], "or")}`;
  const held = items?.map((item) => nameOf(content.items, item));
  return held && `While holding the ${listWords(held, "or")}`;
}

/** By form, the names of the entries whose effects change a creature into it. */
const causesIn = perContent((content: Content): ReadonlyMap<string, ReadonlySet<string>> => {
  const causes = new Map<string, Set<string>>();
  for (const each of [...content.abilities, ...content.moves, ...content.items, ...content.conditions])
    for (const form of formsInEntry(each))
      causes.set(form, (causes.get(form) ?? new Set<string>()).add(each.name));
  return causes;
});

const formsInEntry = perContent<object, string[]>(formsIn);

function formsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(formsIn);
  if (!isObject(value)) return [];
  const into = isObject(value.change_form) ? value.change_form.into : undefined;
  return [...(typeof into === "string" ? [into] : []), ...Object.values(value).flatMap(formsIn)];
}
