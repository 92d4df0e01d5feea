import type { Rulebook, SeatView } from "@turnlog/battle";
import { otherSide } from "@turnlog/core";

/** The chances before a turn has been played, and once the other side has shown that it does more than hit. */
const AT_FIRST = 0.5;
const ONCE_SHOWN = 0.25;
const AT_MOST = 0.9;
/** Each turn with nothing but attacks adds this to the odds. */
const ODDS_PER_TURN = 0.6;

/**
 * The chance that the other side just hits as hard as it can. Hedging against switches that never come loses many
 * battles, so a bot watches for a status move, or a creature that has gone back to the bench.
 */
export function plainness({ seat, sides, turn }: SeatView, rules: Rulebook): number {
  const { team, actives } = sides[otherSide(seat)];
  const hasSwitched = team.some(({ hp }, place) => hp > 0 && !actives.includes(place));
  const hasTactics = team.some(({ moves }) => moves.some(({ id }) => rules.move(id).category === "status"));
  if (hasSwitched || hasTactics) return hasSwitched && hasTactics ? ONCE_SHOWN : AT_FIRST;
  const odds = AT_FIRST / (1 - AT_FIRST) + ODDS_PER_TURN * Math.max(0, turn - 1);
  return Math.min(AT_MOST, odds / (1 + odds));
}
