import {
  type ArenaPolicy,
  type BoutResult,
  diceFor,
  type Game,
  type RoundRobinArena,
  TurnlogError,
} from "@turnlog/core";
import { makeSchedule, pairOfBattle, type ScheduleRequest, sidesSwapped } from "./schedule.ts";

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

/** Plays `count` battles, from the one numbered `from`. */
export type BatchPlayer<Played extends Batch = Batch> = (from: number, count: number) => Played;

export function roundRobinArenaOf(game: Game): RoundRobinArena<unknown> {
  if (game.arena?.kind === "round-robin") return game.arena;
  throw new TurnlogError(`${game.title} has no arena.`, {
    nextStep: "Give --pack a pack of a game that has one, or leave it out.",
  });
}

export function batchPlayer(
  arena: RoundRobinArena<unknown>,
  content: unknown,
  tournament: Tournament,
): BatchPlayer {
  const { level, policy } = tournament;
  const schedule = makeSchedule(tournament);
  const dice = diceFor(tournament.seed);
  return (from, count) =>
    playBatch(from, count, (battle) => {
      const [first, second] = schedule.pairAt(pairOfBattle(schedule, battle));
      const swapped = sidesSwapped(schedule, battle);
      const bout = { player: swapped ? second : first, opponent: swapped ? first : second, level, policy };
      const { winner, turns } = arena.play(bout, content, dice, battle);
      return { winner, turns, swapped };
    });
}

export interface SeatedResult extends BoutResult {
  /** The first of the pair was the opponent. */
  readonly swapped: boolean;
}

export function playBatch(from: number, count: number, play: (battle: number) => SeatedResult): Batch {
  const outcomes = new Uint8Array(count);
  let turns = 0;
  for (let offset = 0; offset < count; offset++) {
    const result = play(from + offset);
    if (result.winner === null) outcomes[offset] = OUTCOME.drawn;
    else outcomes[offset] = (result.winner === "opponent") === result.swapped ? OUTCOME.won : OUTCOME.lost;
    turns += result.turns;
  }
  return { from, outcomes, turns };
}

export function pointsOf(outcome: number): number {
  return outcome === OUTCOME.drawn ? 0.5 : Number(outcome === OUTCOME.won);
}
