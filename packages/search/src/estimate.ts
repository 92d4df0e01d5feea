/**
 * Chances estimated by playing positions out. The nth play-out always has the same dice. So an estimate repeats
 * on any machine, and two that are compared have had the same luck, which takes much of the noise out of their gap.
 */
import { type BattleRules, type Dice, diceFor, type SeatKnowledge } from "@turnlog/core";
import { chanceIn, playOut } from "./play-out.ts";

/** For each choice. A true position gets twice as many, as it is only one. */
const USUAL_SAMPLES = 128;
/**
 * Hunches are cruder than real play, so the further they are followed, the surer they make the leader look.
 * This many steps keep the estimates true both between bots that hit hardest and between bots that search.
 */
const STEPS = 9;
const STANDARD_ERRORS = 1.96;

/** The results of play-outs, each from 0 to 1 for the player. Those of one index had the same dice. */
export type Outcomes = readonly number[];

export interface Estimate {
  readonly mean: number;
  /** The half-width of a 95% interval. */
  readonly error: number;
}

export function estimateOf(outcomes: Outcomes): Estimate {
  const count = outcomes.length;
  const mean = outcomes.reduce((sum, each) => sum + each, 0) / count;
  const variance = outcomes.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (count - 1);
  // Play-outs that all agree prove no certainty: what happens in 3 of so many can well have been missed.
  return { mean, error: Math.min(1, Math.max(STANDARD_ERRORS * Math.sqrt(variance / count), 3 / count)) };
}

/** By how much `more` is ahead of `less`, pair by pair. */
export function gapBetween(more: Outcomes, less: Outcomes): Estimate {
  return estimateOf(more.map((each, index) => each - (less[index] ?? 0)));
}

export class Estimator<Position, View extends SeatKnowledge> {
  readonly #rules: BattleRules<Position, View>;
  readonly #samples: number;
  readonly #dice: Dice = diceFor("analysis");

  constructor(rules: BattleRules<Position, View>, samples: number = USUAL_SAMPLES) {
    this.#rules = rules;
    this.#samples = samples;
  }

  /** Of the true position, with all its secrets. With a `choice`, once the player has made that. */
  winChance(position: Position, choice?: string): Outcomes {
    return Array.from({ length: 2 * this.#samples }, (_, index) => this.#playOut(position, choice, index));
  }

  /** Of each of the player's choices, in positions drawn from what the player knows and from nothing else. */
  worths(position: Position): Map<string, Outcomes> {
    const view = this.#rules.view(position, "player");
    const worths = new Map<string, number[]>(view.choices.map((choice) => [choice, []]));
    for (let index = 0; index < this.#samples; index++) {
      const world = this.#rules.sample(view, this.#dice.bot(2 * index));
      for (const [choice, outcomes] of worths) outcomes.push(this.#playOut(world, choice, index));
    }
    return worths;
  }

  #playOut(position: Position, choice: string | undefined, index: number): number {
    const rules = this.#rules;
    if (rules.winner(position) !== undefined) return chanceIn(rules, position);
    // Three streams, so that a choice which rolls more often than another does not shift all the later dice.
    const whims = this.#dice.bot(2 * index + 1);
    const opponent = rules.hunch(position, "opponent", whims);
    const player = choice ?? rules.hunch(position, "player", whims);
    const next = rules.resolve(position, { player, opponent }, this.#dice.rules(2 * index)).battle;
    return chanceIn(rules, playOut(rules, next, STEPS - 1, this.#dice.rules(2 * index + 1)));
  }
}
