import type { Content } from "../model/content.ts";
import type { Combatant } from "../model/events.ts";
import { expectedDamage, strongestMove } from "./damage.ts";

export type Outlook = "easy" | "even" | "hard";

/** A quick guess at a fight: the turns that the player can last, against the turns needed to win. */
export function outlookOf(player: Combatant, opponent: Combatant, content: Content): Outlook {
  const dealt = expectedDamage(strongestMove(player, opponent, content), player, opponent, content);
  if (dealt === 0) return "hard";
  const taken =
    opponent.moves.reduce((sum, move) => sum + expectedDamage(move, opponent, player, content), 0) /
    opponent.moves.length;
  const headStart = Math.sign(player.stats.speed - opponent.stats.speed) / 2;
  const margin = (Math.ceil(player.stats.hp / taken) + headStart) / Math.ceil(opponent.stats.hp / dealt);
  if (margin >= 1.2) return "easy";
  return margin >= 0.9 ? "even" : "hard";
}
