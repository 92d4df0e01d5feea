/** What an event's source is called, and whether its pack has words of its own for what it does. */

import type { Source } from "@turnlog/battle";
import { actionFields, type Effect, type Hook } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { findEntry, nameOf } from "@turnlog/core";
import { toldCondition } from "../parts/sight.ts";

/** Beside its actions, what makes a hook show itself. */
const OPEN_KEYS = ["say", "block", "endure"];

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

/**
 * Whether all that an ability or item does in the open is to change HP or be used up. The line that tells
 * of that then names it, and it needs no line of its own.
 */
export function isToldByOutcome({ kind, id }: Source, content: Content): boolean {
  if (kind !== "ability" && kind !== "item") return false;
  const item = kind === "item" ? findEntry(content.items, id) : undefined;
  if (item?.berry) return true;
  const { hooks = [], traits } = item ?? findEntry(content.abilities, id) ?? {};
  const isPlain = (hook: Hook): boolean => {
    const actions = [hook, hook.user ?? {}, hook.foe ?? {}].flatMap((on) => Object.keys(on));
    const isNews = (key: string): boolean =>
      (key in actionFields && key !== "damage" && key !== "heal") || OPEN_KEYS.includes(key);
    return hook.consume === true || !actions.some(isNews);
  };
  return traits === undefined && hooks.length > 0 && hooks.every(isPlain);
}
