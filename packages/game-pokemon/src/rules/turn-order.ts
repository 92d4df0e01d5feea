import type { Side } from "@turnlog/core";
import type { Move } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";

export function firstToMove(
  player: Combatant,
  playerMove: Move,
  opponent: Combatant,
  opponentMove: Move,
): Side | "coin toss" {
  const lead = playerMove.priority - opponentMove.priority || player.stats.speed - opponent.stats.speed;
  if (lead === 0) return "coin toss";
  return lead > 0 ? "player" : "opponent";
}
