import { describeAbility, describeCondition, describeItem, describeMove } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { entry } from "@turnlog/core";

type Table = "moves" | "abilities" | "items" | "conditions";

const DESCRIBERS: Readonly<Record<Table, (id: string, content: Content) => string>> = {
  moves: (id, content) => describeMove(entry(content.moves, id), content),
  abilities: (id, content) => describeAbility(entry(content.abilities, id), content),
  items: (id, content) => describeItem(entry(content.items, id), content),
  conditions: (id, content) => describeCondition(entry(content.conditions, id), content),
};

// Every prompt describes two whole teams, and content never changes once pinned.
const described = new WeakMap<Content, Map<string, string>>();

/** What an entry does, in a sentence or two. */
export function descriptionOf(table: Table, id: string, content: Content): string {
  const known = described.get(content) ?? new Map<string, string>();
  const text = known.get(`${table} ${id}`) ?? DESCRIBERS[table](id, content);
  described.set(content, known.set(`${table} ${id}`, text));
  return text;
}
