/** What an event's source is called, and whether its pack has words of its own for what it does. */
import { findEntry, nameOf } from "@turnlog/core";
import type { Source } from "../battle/events.ts";
import type { Content } from "../content/content.ts";
import type { Effect, Hook } from "../content/effects.ts";
import { toldCondition } from "./sight.ts";

/** Nothing for a condition that players are not told of. */
export function nameOfSource({ kind, id }: Source, content: Content): string | undefined {
  switch (kind) {
    case "ability":
      return nameOf(content.abilities, id);
    case "item":
      return nameOf(content.items, id);
    case "type":
      return nameOf(content.types, id);
    case "condition":
      return toldCondition(id, content)?.name;
    case "self-hit":
      return toldCondition(id, content)?.name ?? findEntry(content.moves, id)?.name;
    case "recoil":
      return "Recoil";
    default:
      return nameOf(content.moves, id);
  }
}

/** Whether an effect of this source that passes `test` has a `say`, which the player has then just read. */
export function hasWordsFor(
  { id, kind }: Source,
  content: Content,
  test: (effect: Effect & Partial<Hook>) => unknown,
): boolean {
  const move = kind === "move" ? findEntry(content.moves, id) : undefined;
  const table = kind === "ability" ? content.abilities : kind === "item" ? content.items : content.conditions;
  const hooks = (move ?? findEntry<(typeof table)[number]>(table, id))?.hooks ?? [];
  return [...hooks, ...(move?.effects ?? [])].some((effect) => effect.say !== undefined && test(effect));
}
