/** A battle that is too large to solve, analysed by estimates. */
import {
  type BattleAnalysis,
  blowsAfter,
  diceFor,
  luckMarkFor,
  otherSide,
  type Side,
  type TurnAnalysis,
  type TurnParts,
} from "@turnlog/core";
import { asOneChoice, reviewChoice } from "./choice-review.ts";
import { Estimator, meanOf } from "./estimate.ts";
import { flukeAmong } from "./flukes.ts";
import type { BattleRecord, Round } from "./record.ts";
import { verdictOnEstimates } from "./verdict.ts";

export const USUAL_SAMPLES = 96;

export interface AnalysisProgress {
  /** Its turns so far, and no verdict until all are there. */
  readonly analysis: BattleAnalysis;
  /** How much is done, from 0 to 1. */
  readonly share: number;
  /** The revision up to which those turns have been played out. */
  readonly reached: number;
}

/** Work that pauses after each of the side's choices. */
export type Analysing = Generator<AnalysisProgress, BattleAnalysis, void>;

export interface EstimateOptions {
  /** Whose chances and choices. By default the player's. */
  readonly side?: Side | undefined;
  /** The playouts for each figure. */
  readonly samples?: number | undefined;
  /** The battle's first turns, from an earlier analysis of it. They are not estimated again. */
  readonly known?: readonly TurnAnalysis[] | undefined;
}

const OTHER_RESULTS = { won: "lost", lost: "won", draw: "draw", unfinished: "unfinished" } as const;

export function* estimateBattle(record: BattleRecord, options: EstimateOptions): Analysing {
  const { side = "player", samples = USUAL_SAMPLES, known = [] } = options;
  const { rules, rounds, end, battle } = record;
  const result = side === "player" ? battle.result : OTHER_RESULTS[battle.result];
  const heading = { battle: battle.number, player: battle.player, opponent: battle.opponent, side, result };
  const unsolved = end === undefined ? undefined : rules.whyUnjudged?.(end);
  if (unsolved) return { ...heading, turns: [], verdict: null, unsolved };

  const review = new Review(record, side, samples);
  const own = rounds.flatMap(({ chosen }, index) => (chosen[side] === undefined ? [] : index));
  const turns = [...known];
  for (const [count, first] of own.entries()) {
    if (count < known.length) continue;
    const next = own[count + 1] ?? rounds.length;
    turns.push(review.turn(first, next));
    const revision = rounds[next]?.revision;
    if (revision === undefined) break;
    const analysis = { ...heading, turns: [...turns], verdict: null, estimated: true } as const;
    yield { analysis, share: turns.length / own.length, reached: revision - 1 };
  }
  // A draw is half a win, and a battle that was given up was not decided by its turns.
  const isDecided = (result === "won" || result === "lost") && rules.winner(end) !== undefined;
  const verdict = isDecided && turns.length > 0 ? verdictOnEstimates(result === "won", turns) : null;
  return { ...heading, turns, verdict, estimated: true };
}

/** What one round did to the win chance, once the side had chosen. */
interface Sequel extends Omit<TurnParts, "choice"> {
  readonly reply: string | null;
  readonly fluke: string | null;
}

class Review {
  readonly #record: BattleRecord;
  readonly #side: Side;
  readonly #samples: number;
  readonly #chances: number[] = [];

  constructor(record: BattleRecord, side: Side, samples: number) {
    this.#record = record;
    this.#side = side;
    this.#samples = samples;
  }

  /** The side's choice in the round `first`, and all that came of it until the round `next`. */
  turn(first: number, next: number): TurnAnalysis {
    const { rules, rounds } = this.#record;
    const seat = this.#side;
    const played = rounds.slice(first, next);
    const [round] = played;
    if (round === undefined) throw new RangeError("There is no such round.");
    const { turn, revision } = round;
    const { hindsight, ...review } = asOneChoice(
      this.#choicesIn(round, seat).map(({ position, choice }) => {
        const label = (each: string): string => rules.label(position, seat, each);
        const decision = { seat, choice, choices: rules.choices(position, seat), label };
        return reviewChoice(new Estimator(rules, position, seat, first), decision, this.#samples);
      }),
    );

    const winChance = this.#winChanceAt(first);
    const sequels = played.map((each, later) =>
      this.#sequel(
        each,
        first + later,
        later === 0 ? review.chosen.chance : this.#winChanceAt(first + later),
      ),
    );
    const total = (part: "opponent" | "dice"): number => sequels.reduce((sum, each) => sum + each[part], 0);
    const chief = (part: "opponent" | "dice"): Sequel | undefined =>
      sequels.toSorted((a, b) => Math.sign(total(part)) * (b[part] - a[part]))[0];
    const parts = {
      choice: review.chosen.chance - winChance,
      opponent: total("opponent"),
      dice: total("dice"),
    };
    const reply = chief("opponent")?.reply ?? sequels.find((each) => each.reply !== null)?.reply ?? null;
    return {
      turn,
      revision,
      winChance,
      ...review,
      luck: parts.dice,
      luckMark: luckMarkFor(parts.dice),
      blows: played.flatMap(({ beats }) => beats).reduce(blowsAfter, []),
      parts,
      causes: { opponent: reply, dice: chief("dice")?.fluke ?? null },
      hindsight,
    };
  }

  /** `before` is the chance once the side had chosen, and before the other's choice was known. */
  #sequel(round: Round, index: number, before: number): Sequel {
    const { position, chosen, events } = round;
    const { rules } = this.#record;
    const [seat, other] = [this.#side, otherSide(this.#side)];
    const estimator = this.#estimatorAt(index);
    const retrials = Array.from({ length: this.#samples }, (_, sample) => {
      const playout = estimator.after(chosen, sample);
      return { chance: playout.chance, incidents: rules.incidents(position, playout.events, seat) };
    });
    const expected = meanOf(retrials.map(({ chance }) => chance));
    const dice = this.#winChanceAt(index + 1) - expected;
    const replies = this.#choicesIn(round, other).map((each) =>
      rules.label(each.position, other, each.choice),
    );
    return {
      opponent: expected - before,
      dice,
      reply: replies.length === 0 ? null : replies.join(", "),
      fluke: dice === 0 ? null : flukeAmong(rules.incidents(position, events, seat), retrials, dice),
    };
  }

  /** Each with the position in which it was made. Only the last choice of a round rolls any dice. */
  #choicesIn(round: Round, seat: Side): { position: unknown; choice: string }[] {
    const { rules } = this.#record;
    let { position } = round;
    return (round.chosen[seat] ?? []).map((choice, part, all) => {
      const earlier = all[part - 1];
      if (earlier)
        position = rules.resolve(position, { [seat]: earlier }, diceFor("analysis").rules(0)).battle;
      return { position, choice };
    });
  }

  #winChanceAt(round: number): number {
    const chance = this.#chances[round] ?? this.#estimatorAt(round).winChance(this.#samples);
    this.#chances[round] = chance;
    return chance;
  }

  #estimatorAt(round: number): Estimator<unknown> {
    const { rules, rounds, end } = this.#record;
    return new Estimator(rules, rounds[round]?.position ?? end, this.#side, round);
  }
}
