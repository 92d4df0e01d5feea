import { entry } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import type { Content, Move, Species } from "../model/content.ts";

export function categoryOf(move: Move, content: Content): "physical" | "special" {
  return move.category ?? entry(content.types, move.type).category;
}

export function fallbackMoveOf(content: Content): string {
  return content.fallback_move ?? "struggle";
}

export function movesLearnedAt(level: number, species: Species): readonly string[] {
  return species.learnset[level] ?? [];
}

/** What a newly made creature knows: it has learned everything so far, always forgetting the oldest. */
export function movesKnownAt(level: number, species: Species): string[] {
  const known: string[] = [];
  const learn = (move: string): void => {
    if (!known.includes(move) && known.push(move) > MOVE_SLOTS) known.shift();
  };
  species.moves.forEach(learn);
  for (let reached = 1; reached <= level; reached++) movesLearnedAt(reached, species).forEach(learn);
  return known;
}
