import { type Arena, type ArenaPolicy, diceFor } from "@turnlog/core";
import { makeSchedule, pairOfBattle, type ScheduleRequest, sidesSwapped } from "./schedule.ts";

/** With the content, all that the results depend on. */
export interface Tournament extends ScheduleRequest {
  readonly level: number;
  readonly policy: ArenaPolicy;
}

/** How a battle ended for the first of its pair, whichever side that one was on. */
export const OUTCOME = { lost: 0, won: 1, drawn: 2 } as const;

/** The results of a run of consecutive battles. */
export interface Batch {
  readonly from: number;
  readonly outcomes: Uint8Array;
  readonly turns: number;
}

/** Gives a function that plays `count` battles of the tournament, from the one numbered `from`. */
export function batchPlayer(
  arena: Arena<unknown>,
  content: unknown,
  tournament: Tournament,
): (from: number, count: number) => Batch {
  const { level, policy } = tournament;
  const schedule = makeSchedule(tournament);
  const dice = diceFor(tournament.seed);
  return (from, count) => {
    const outcomes = new Uint8Array(count);
    let turns = 0;
    for (let battle = from; battle < from + count; battle++) {
      const [first, second] = schedule.pairAt(pairOfBattle(schedule, battle));
      const swapped = sidesSwapped(schedule, battle);
      const bout = { player: swapped ? second : first, opponent: swapped ? first : second, level, policy };
      const result = arena.play(bout, content, dice, battle);
      if (result.winner === null) outcomes[battle - from] = OUTCOME.drawn;
      else outcomes[battle - from] = bout[result.winner] === first ? OUTCOME.won : OUTCOME.lost;
      turns += result.turns;
    }
    return { from, outcomes, turns };
  };
}
