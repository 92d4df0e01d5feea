import type { Rulebook, SeatView } from "@turnlog/battle";
import { otherSide } from "@turnlog/core";
import { sigmoid } from "@turnlog/search";

/** Log-odds: before a turn has been played, and what each attack and each other choice adds. */
const AT_FIRST = 0.5;
const PER_ATTACK = 0.4;
const PER_TACTIC = -2;
/** A view tells of one switch for each creature at most, so attacks stop counting too. */
const MOST_ATTACKS = 8;
const LEAST = 0.25;

/**
 * The chance that the other side just hits as hard as it can. Hedging against switches that never come loses many
 * battles, so a bot counts the attacks, the status moves and the creatures that have gone back to the bench.
 */
export function plainness({ seat, sides }: SeatView, rules: Rulebook): number {
  const { team, actives } = sides[otherSide(seat)];
  let attacks = 0;
  let tactics = team.filter(({ hp }, place) => hp > 0 && !actives.includes(place)).length;
  for (const { id, pp, maxPp } of team.flatMap(({ moves }) => moves)) {
    if (rules.move(id).category === "status") tactics += maxPp - pp;
    else attacks += maxPp - pp;
  }
  const logOdds = AT_FIRST + PER_ATTACK * Math.min(MOST_ATTACKS, attacks) + PER_TACTIC * tactics;
  return Math.max(LEAST, sigmoid(logOdds));
}
