/** A battle that is too large to solve, analysed by estimates. */
import {
  type BattleAnalysis,
  type Beat,
  blowsAfter,
  luckMarkFor,
  markFor,
  type TurnAnalysis,
  type TurnEstimate,
  verdictOn,
} from "@turnlog/core";
import { Estimator, estimateOf, gapBetween, type Outcomes } from "./estimate.ts";
import type { BattleRecord, RecordedChoice } from "./record.ts";

export interface AnalysisProgress {
  /** Its turns so far, and no verdict until all are there. */
  readonly analysis: BattleAnalysis;
  /** How much is done, from 0 to 1. */
  readonly share: number;
  /** The revision up to which those turns have been played out. */
  readonly reached: number;
}

/** Work that pauses after each of the player's choices. */
export type Analysing = Generator<AnalysisProgress, BattleAnalysis, void>;

export interface EstimateOptions {
  /** The play-outs for each choice. */
  readonly samples?: number | undefined;
  /** The battle's first turns, from an earlier analysis of it. They are not estimated again. */
  readonly known?: readonly TurnAnalysis[] | undefined;
}

const FINAL_CHANCES = { won: 1, lost: 0, draw: 0.5 };

export function* estimateBattle(record: BattleRecord, { samples, known = [] }: EstimateOptions): Analysing {
  const { choices, rules, position } = record;
  const { number: battle, player, opponent, result } = record.battle;
  const estimator = new Estimator(rules, samples);
  const turns = [...known];
  const analysisWith = (verdict: BattleAnalysis["verdict"]): BattleAnalysis => {
    return { battle, player, opponent, result, turns: [...turns], verdict, estimated: true };
  };
  let before: Outcomes | undefined;
  for (const [index, made] of choices.entries()) {
    if (index < known.length) continue;
    const next = choices[index + 1];
    before ??= estimator.winChance(made.position);
    const after: Outcomes =
      next || result === "unfinished"
        ? estimator.winChance(next?.position ?? position)
        : before.map(() => FINAL_CHANCES[result]);
    const expected = estimator.winChance(made.position, made.choice);
    const label = (choice: string): string => rules.label(made.position, "player", choice);
    turns.push(turnOf(made, { before, expected, after, worths: estimator.worths(made.position) }, label));
    before = after;
    if (next)
      yield {
        analysis: analysisWith(null),
        share: turns.length / choices.length,
        reached: next.revision - 1,
      };
  }
  // A draw is half a win to the play-outs, so no verdict on a win or a loss fits it.
  return analysisWith(result === "draw" ? null : verdictOn(result, turns));
}

/** The true position before the choice, once it was made and after it was played out; and each choice's worth. */
interface PlayOuts {
  readonly before: Outcomes;
  readonly expected: Outcomes;
  readonly after: Outcomes;
  readonly worths: ReadonlyMap<string, Outcomes>;
}

function turnOf(
  { turn, revision, choice, beats }: RecordedChoice,
  { before, expected, after, worths }: PlayOuts,
  label: (choice: string) => string,
): TurnAnalysis {
  const moves = [...worths].map(([move, outcomes]) => {
    const { mean, error } = estimateOf(outcomes);
    return { move, name: label(move), chance: mean, error };
  });
  const chosen = moves.find(({ move }) => move === choice);
  if (chosen === undefined) throw new RangeError(`The player's view does not offer "${choice}".`);
  const best = moves.reduce((most, each) => (each.chance > most.chance ? each : most), chosen);
  const gap = gapBetween(worths.get(best.move) ?? [], worths.get(choice) ?? []);
  const [winChance, luck] = [estimateOf(before), gapBetween(after, expected)];
  return {
    turn,
    revision,
    winChance: winChance.mean,
    moves,
    chosen,
    best,
    mark: markFor(gap.mean, gap.error),
    luck: luck.mean,
    luckMark: luckMarkFor(luck.mean, luck.error),
    blows: beats.reduce(blowsAfter, []),
    estimate: {
      expected: estimateOf(expected).mean,
      winChanceError: winChance.error,
      gapError: gap.error,
      luckError: luck.error,
      switches: switchesIn(beats),
    },
  };
}

function switchesIn(beats: readonly Beat[]): TurnEstimate["switches"] {
  let early = true;
  return beats.flatMap((beat) => {
    if (beat.kind === "move" || beat.kind === "faint") early = false;
    return beat.kind === "switch" ? { side: beat.side, name: beat.name, early } : [];
  });
}
