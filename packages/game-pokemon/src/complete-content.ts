import { findEntry } from "@turnlog/core";
import type { Content, Move } from "./model/content.ts";
import { categoryOf, fallbackMoveOf } from "./rules/moves.ts";

const PLAIN_FALLBACK_POWER = 50;

export function completeContent(content: Content): Content {
  const fallback = fallbackMoveOf(content);
  const added = findEntry(content.moves, fallback) ? [] : plainFallback(fallback, content);
  return {
    ...content,
    fallback_move: fallback,
    moves: [...content.moves, ...added].map((move) => ({ ...move, category: categoryOf(move, content) })),
  };
}

/** For a pack that stands alone and names no fallback move. It may not even have a normal type. */
function plainFallback(id: string, { types }: Content): Move[] {
  const type = findEntry(types, "normal") ?? types[0];
  return type
    ? [{ id, name: id, type: type.id, power: PLAIN_FALLBACK_POWER, accuracy: 100, priority: 0 }]
    : [];
}
