/** Plays battles between bots, and notes how analysis rates their positions. It is run from a bundle, for speed. */
import { diceFor, findGame, isRefusal, type SeatKnowledge, type Side } from "@turnlog/core";
import { games } from "@turnlog/games";
import { Estimator, estimateOf } from "@turnlog/search";

/** Neighbouring positions tell much the same, so one in so many is rated. */
const STRIDE = 4;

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
  const game = findGame(games, "league");
  const { teams, battles } = game;
  if (!teams || !battles) throw new TypeError("League has no battles between teams.");
  const random = diceFor(`calibration ${number}`).bot(0);
  const opening = teams.opening({
    player: teams.random(content, random),
    opponent: teams.random(content, random),
  });
  const events = game.decide(game.initial, opening, content, random);
  if (isRefusal(events)) throw new Error(events.refused);

  const rules = battles.rulesOf(content);
  const estimator = new Estimator(rules);
  const ratings: number[] = [];
  let position = battles.positionIn(events.reduce((state, event) => game.evolve(state, event), game.initial));
  const choiceOf = (seat: Side): string | undefined => {
    const view = rules.view(position, seat);
    return view.choices.length > 0 ? bot.choose(view) : undefined;
  };
  for (let step = number; rules.winner(position) === undefined; step++) {
    const player = choiceOf("player");
    if (player !== undefined && step % STRIDE === 0)
      ratings.push(estimateOf(estimator.winChance(position)).mean);
    position = rules.resolve(position, { player, opponent: choiceOf("opponent") }, random).battle;
  }
  const winner = rules.winner(position);
  return { won: winner === null ? 0.5 : Number(winner === "player"), ratings };
}
