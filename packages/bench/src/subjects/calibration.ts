/** Plays battles between bots, and notes what analysis makes of them. It is run from a bundle, for speed. */
import { diceFor, type SeatKnowledge, type Side, type TurnAnalysis } from "@turnlog/core";
import { type BattleRecord, Estimator, estimateBattle, type Round, USUAL_SAMPLES } from "@turnlog/search";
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
function played(content: unknown, bot: Bot, seed: string): BattleRecord {
  const random = diceFor(seed).bot(0);
  const { rules, position: start } = randomOpening(content, random);
  const rounds: Round[] = [];
  let position = start;
  const choiceOf = (seat: Side): string | undefined => {
    const choices = rules.choices(position, seat);
    return choices.length > 0 ? bot.choose({ ...rules.view(position, seat), choices }) : undefined;
  };
  while (rules.winner(position) === undefined) {
    const chosen = { player: choiceOf("player"), opponent: choiceOf("opponent") };
    const { battle, events } = rules.resolve(position, chosen, random);
    rounds.push({
      turn: rounds.length,
      revision: rounds.length,
      position,
      chosen: Object.fromEntries(
        Object.entries(chosen)
          .filter(([, made]) => made)
          .map(([seat, made]) => [seat, [made]]),
      ),
      events: [...events],
      beats: [],
    });
    position = battle;
  }
  const winner = rules.winner(position);
  const result = winner === null ? "draw" : winner === "player" ? "won" : "lost";
  const battle = { number: 1, player: "", opponent: "", from: 0, turns: rounds.length, result } as const;
  return { battle, rules, rounds, end: position };
}

export function ratedBattle(content: unknown, bot: Bot, number: number): RatedBattle {
  const { battle, rules, rounds } = played(content, bot, `calibration ${number}`);
  const ratings = rounds.flatMap(({ position, chosen }, round) =>
    chosen.player === undefined
      ? []
      : new Estimator(rules, position, "player", round).winChance(USUAL_SAMPLES),
  );
  return { won: battle.result === "draw" ? 0.5 : Number(battle.result === "won"), ratings };
}

export function analysedBattle(content: unknown, bot: Bot, number: number): readonly TurnAnalysis[] {
  const work = estimateBattle(played(content, bot, `luck ${number}`), {});
  for (;;) {
    const { done, value } = work.next();
    if (done) return value.turns;
  }
}

/** The win chance before the first turn, when both sides have the same team. */
export function mirrorOpening(content: unknown, number: number): number {
  const { rules, position } = randomOpening(content, diceFor(`mirror ${number}`).bot(0), "mirrored");
  return new Estimator(rules, position, "player").winChance(USUAL_SAMPLES);
}
