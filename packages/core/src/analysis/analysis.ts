import type { BattleSolution, MoveChance } from "../capabilities/analysis.ts";
import { isRefusal } from "../failures/refusal.ts";
import { isEngineEvent } from "../game/engine-events.ts";
import { beatsAt } from "../game/head.ts";
import { BattleTracker } from "../log/battles.ts";
import type { Step } from "../log/log.ts";
import type { Side } from "../values/schema.ts";
import type { Beat } from "../view/beat.ts";
import type { TurnParts } from "./turn-parts.ts";
import { type BattleVerdict, verdictOn } from "./verdict.ts";

export type Mark = "inaccuracy" | "mistake" | "blunder";
export type LuckMark = "lucky" | "unlucky";

/** The least win chance that a choice must give up to earn each mark, worst first. */
const MARKS: readonly (readonly [Mark, number])[] = [
  ["blunder", 0.15],
  ["mistake", 0.1],
  ["inaccuracy", 0.05],
];
/** The least that luck must move the win chance to be marked. */
export const GREAT_LUCK = 0.2;
const ROUNDING_SLACK = 1e-9;

/** A move that was used, and how it landed. */
export interface Blow {
  readonly side: Side;
  /** Its name. */
  readonly move: string;
  /** `null` for a move that neither hit nor missed. */
  readonly outcome: "hit" | "critical" | "miss" | null;
}

export interface TurnAnalysis {
  /** A turn in which the player chose twice, as after a faint, is listed twice. */
  readonly turn: number;
  /** The revision that records the choice, or the first of two that were made together. */
  readonly revision: number;
  /** The chance before the turn: with best play if it is exact, and with good play if it is an estimate. */
  readonly winChance: number;
  readonly moves: readonly MoveChance[];
  readonly chosen: MoveChance;
  readonly best: MoveChance;
  readonly mark: Mark | null;
  /** What the dice did to the chance. Where it is exact, the opponent picks its moves by them too. */
  readonly luck: number;
  readonly luckMark: LuckMark | null;
  /** Both sides' moves, in order. */
  readonly blows: readonly Blow[];
  /** Only for estimates, as are the two below. */
  readonly parts?: TurnParts;
  /** The name of the opponent's choice, and what the dice did, where there is something to name. */
  readonly causes?: { readonly opponent: string | null; readonly dice: string | null };
  /** One sentence, where hindsight and what the side could know disagree about its choice. */
  readonly hindsight?: string | null;
}

export interface BattleAnalysis {
  readonly battle: number;
  readonly player: string;
  readonly opponent: string;
  /** Only for estimates: whose chances, choices and result these are. Any other analysis is the player's. */
  readonly side?: Side;
  readonly result: "won" | "lost" | "draw" | "unfinished";
  readonly turns: readonly TurnAnalysis[];
  readonly verdict: BattleVerdict | null;
  /** Why there are no turns, when the battle could not be solved or is not judged. */
  readonly unsolved?: string;
  readonly estimated?: true;
}

/** Analyses the battles of a game whose `analysis` is exact, from its steps in order. */
export class BattleAnalyst {
  readonly #tracker = new BattleTracker();
  #open: { solution?: BattleSolution<unknown>; unsolved?: string; turns: TurnAnalysis[] } | undefined;
  #awaitingLuck: Omit<TurnAnalysis, "luck" | "luckMark" | "blows"> | undefined;
  #blows: readonly Blow[] = [];
  #state: unknown;

  /** Returns a battle's analysis when this step ends it. */
  follow({ before, event, after }: Step): BattleAnalysis | undefined {
    const { analysis } = before.game;
    if (analysis?.kind !== "exact" || isEngineEvent(event)) return undefined;
    const beats = beatsAt(before, event);
    const started = this.#tracker.follow(event, beats);
    this.#state = after.state;
    if (started) {
      const solved = analysis.solve(after.state, after.pinned.content);
      this.#open = isRefusal(solved)
        ? { unsolved: solved.refused, turns: [] }
        : { solution: solved, turns: [] };
    }
    const choice = analysis.choiceIn(event, "player");
    if (choice !== undefined) this.#recordChoice(choice, before.state, event.revision);
    if (this.#awaitingLuck) this.#blows = beats.reduce(blowsAfter, this.#blows);
    const ending = beats.find(
      (beat): beat is Beat & { kind: "battle-ended" } => beat.kind === "battle-ended",
    );
    return ending && this.#close(ending.winner === "player" ? 1 : 0);
  }

  /** Call after the last step. Returns the battle that is still under way, if there is one. */
  finish(): BattleAnalysis | undefined {
    return this.#close(bestOf(this.#open?.solution?.chancesIn(this.#state) ?? [])?.chance ?? 0);
  }

  #recordChoice(choice: string, state: unknown, revision: number): void {
    const moves = this.#open?.solution?.chancesIn(state) ?? [];
    const best = bestOf(moves);
    const chosen = moves.find(({ move }) => move === choice);
    if (!this.#open || !best || !chosen) return;
    this.#settleLuck(best.chance);
    const mark = markFor(best.chance - chosen.chance);
    const turn = this.#open.turns.length + 1;
    this.#awaitingLuck = { turn, revision, winChance: best.chance, moves, chosen, best, mark };
  }

  #settleLuck(chanceNow: number): void {
    const turn = this.#awaitingLuck;
    if (turn === undefined) return;
    const luck = chanceNow - turn.chosen.chance;
    this.#open?.turns.push({ ...turn, luck, luckMark: luckMarkFor(luck), blows: this.#blows });
    this.#awaitingLuck = undefined;
    this.#blows = [];
  }

  #close(finalChance: number): BattleAnalysis | undefined {
    const battle = this.#tracker.latest;
    if (!this.#open || !battle) return undefined;
    this.#settleLuck(finalChance);
    const { turns, unsolved } = this.#open;
    this.#open = undefined;
    const { number, player, opponent, result } = battle;
    const verdict = verdictOn(result, turns);
    return { battle: number, player, opponent, result, turns, verdict, ...(unsolved && { unsolved }) };
  }
}

export function markFor(chanceGivenUp: number): Mark | null {
  return MARKS.find(([, least]) => chanceGivenUp >= least - ROUNDING_SLACK)?.[0] ?? null;
}

export function luckMarkFor(luck: number): LuckMark | null {
  if (Math.abs(luck) < GREAT_LUCK - ROUNDING_SLACK) return null;
  return luck > 0 ? "lucky" : "unlucky";
}

/** A move that strikes several times is as critical as its best hit. */
export function blowsAfter(blows: readonly Blow[], beat: Beat): readonly Blow[] {
  if (beat.kind === "move") return [...blows, { side: beat.side, move: beat.name, outcome: null }];
  if (beat.kind !== "hit" && beat.kind !== "miss") return blows;
  const last = blows.at(-1);
  if (last?.side !== beat.side || last.outcome === "critical") return blows;
  const outcome = beat.kind === "miss" ? "miss" : beat.critical ? "critical" : "hit";
  return blows.with(-1, { ...last, outcome });
}

function bestOf(moves: readonly MoveChance[]): MoveChance | undefined {
  return moves.toSorted((a, b) => b.chance - a.chance)[0];
}
