/** Plays battles between bots, and notes how analysis rates their positions. It is run from a bundle, for speed. */
import { diceFor, type SeatKnowledge, type Side } from "@turnlog/core";
import { Estimator, estimateOf } from "@turnlog/search";
import { randomOpening } from "./random-opening.ts";

export interface RatedBattle {
  /** A draw is half. */
  readonly won: number;
  readonly ratings: readonly number[];
}

interface Bot {
  choose(view: SeatKnowledge): string;
}

/** A battle between two random teams, with this bot on both sides. */
export function ratedBattle(content: unknown, bot: Bot, number: number): RatedBattle {
  const random = diceFor(`calibration ${number}`).bot(0);
  const { rules, position: start } = randomOpening(content, random);
  const estimator = new Estimator(rules);
  const ratings: number[] = [];
  let position = start;
  const choiceOf = (seat: Side): string | undefined => {
    const view = rules.view(position, seat);
    return view.choices.length > 0 ? bot.choose(view) : undefined;
  };
  while (rules.winner(position) === undefined) {
    const player = choiceOf("player");
    if (player !== undefined) ratings.push(estimateOf(estimator.winChance(position)).mean);
    position = rules.resolve(position, { player, opponent: choiceOf("opponent") }, random).battle;
  }
  const winner = rules.winner(position);
  return { won: winner === null ? 0.5 : Number(winner === "player"), ratings };
}
