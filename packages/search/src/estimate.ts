/**
 * Chances estimated by playing positions out for a few rounds and judging where they lead. The nth playout always has
 * the same dice in the same round of the battle. So an estimate repeats on any machine, and two that are compared have
 * had the same luck, which takes much of the noise out of their gap.
 */
import {
  type BattleRules,
  type Dice,
  diceFor,
  type GameEvent,
  type Resolution,
  type Side,
} from "@turnlog/core";
import { chanceIn, drawChoice } from "./playout.ts";
import type { RoundChoices } from "./record.ts";

/** The rounds that are played before the judge is asked. More are truer to the position, and noisier. */
const HORIZON = 2;
const ROUNDS_WITH_OWN_DICE = 1024;
const STANDARD_ERRORS = 1.96;

/** The results of playouts, each a chance from 0 to 1. Those of one index had the same dice. */
export type Outcomes = readonly number[];

export interface Estimate {
  readonly mean: number;
  /** The half-width of a 95% interval. It covers the playouts' noise, and not the judge's faults. */
  readonly noise: number;
}

export function meanOf(outcomes: Outcomes): number {
  return outcomes.reduce((sum, each) => sum + each, 0) / outcomes.length;
}

/** By how much `more` is ahead of `less`, over the pairs that both have. */
export function gapBetween(more: Outcomes, less: Outcomes): Estimate {
  const gaps = more.slice(0, less.length).map((each, index) => each - (less[index] ?? 0));
  const mean = meanOf(gaps);
  const variance = gaps.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (gaps.length - 1);
  return { mean, noise: STANDARD_ERRORS * Math.sqrt(variance / gaps.length) };
}

export interface Playout {
  readonly chance: number;
  /** Of its first round. */
  readonly events: readonly GameEvent[];
}

/** One side's chances in a position, which is the `round`th of its battle. */
export class Estimator<Position> {
  readonly #rules: BattleRules<Position>;
  readonly #position: Position;
  readonly #seat: Side;
  readonly #round: number;
  readonly #dice: Dice = diceFor("analysis");
  readonly #worlds: Position[] = [];

  constructor(rules: BattleRules<Position>, position: Position, seat: Side, round = 0) {
    this.#rules = rules;
    this.#position = position;
    this.#seat = seat;
    this.#round = round;
  }

  /** The win chance: of the true position, with all its secrets. */
  winChance(samples: number): number {
    return meanOf(Array.from({ length: samples }, (_, index) => this.#playOn(this.#position, index, 0)));
  }

  /** The same once these choices are made. Its mean is that of the win chances that they lead to. */
  after(chosen: RoundChoices, index: number): Playout {
    return this.#playFrom(this.#position, chosen, index);
  }

  /** The seat's choice, in a position drawn from what the seat knows and from nothing else: its `guess`th. */
  asKnown(choice: string, index: number, guess = index): number {
    const rules = this.#rules;
    const world =
      this.#worlds[guess] ?? rules.sample(rules.view(this.#position, this.#seat), this.#dice.bot(-1 - guess));
    this.#worlds[guess] = world;
    return this.#playFrom(world, { [this.#seat]: [choice] }, index).chance;
  }

  #playFrom(position: Position, chosen: RoundChoices, index: number): Playout {
    const { battle, events } = this.#playRound(position, chosen, this.#keyOf(index, 0));
    return { chance: this.#playOn(battle, index, 1), events };
  }

  /** Whatever `given` leaves open is drawn by the policy. */
  #playRound(from: Position, given: RoundChoices, key: number): Resolution<Position> {
    const rules = this.#rules;
    const random = this.#dice.bot(key);
    for (let position = from, part = 0; ; part++) {
      const drawn = {
        player: drawChoice(rules, position, "player", random, given.player?.[part]),
        opponent: drawChoice(rules, position, "opponent", random, given.opponent?.[part]),
      };
      const resolution = rules.resolve(position, drawn, this.#dice.rules(key));
      position = resolution.battle;
      if (!rules.isHalfChosen(position)) return resolution;
    }
  }

  #playOn(from: Position, index: number, played: number): number {
    const rules = this.#rules;
    let position = from;
    for (let ahead = played; ahead < played + HORIZON && rules.winner(position) === undefined; ahead++)
      position = this.#playRound(position, {}, this.#keyOf(index, ahead)).battle;
    const chance = chanceIn(rules, position);
    return this.#seat === "player" ? chance : 1 - chance;
  }

  #keyOf(index: number, ahead: number): number {
    return index * ROUNDS_WITH_OWN_DICE + ((this.#round + ahead) % ROUNDS_WITH_OWN_DICE);
  }
}
