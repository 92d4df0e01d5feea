import { type Batch, OUTCOME } from "../play/batch.ts";
import { type Pair, pairOfBattle, type Schedule } from "../play/schedule.ts";
import type { Score } from "./score.ts";

/** The score is that of the pair's first. */
export interface PairScore extends Score {
  readonly pair: Pair;
}

/** Only counts, so the order in which batches arrive does not matter. */
export class Tally {
  readonly schedule: Schedule;
  readonly #scores: { pair: Pair; battles: number; wins: number; draws: number }[];

  constructor(schedule: Schedule) {
    this.schedule = schedule;
    this.#scores = Array.from({ length: schedule.pairs }, (_, index) => ({
      pair: schedule.pairAt(index),
      battles: 0,
      wins: 0,
      draws: 0,
    }));
  }

  get scores(): readonly PairScore[] {
    return this.#scores;
  }

  add({ from, outcomes }: Batch): void {
    for (let offset = 0; offset < outcomes.length; offset++) {
      const score = this.#scores[pairOfBattle(this.schedule, from + offset)];
      if (score === undefined) throw new RangeError(`Battle ${from + offset} is not in the schedule.`);
      score.battles++;
      if (outcomes[offset] === OUTCOME.won) score.wins++;
      if (outcomes[offset] === OUTCOME.drawn) score.draws++;
    }
  }
}

export function scoreOf({ outcomes }: Batch): Score {
  const count = (outcome: number): number => outcomes.filter((each) => each === outcome).length;
  return { battles: outcomes.length, wins: count(OUTCOME.won), draws: count(OUTCOME.drawn) };
}
