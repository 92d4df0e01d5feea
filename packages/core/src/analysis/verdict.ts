/** What an analysis says in words, for every view. It reads only chances and blows, so it knows no game. */

import type { LoggedBattle } from "../log/battles.ts";
import { listWords, percent, points } from "../text/text.ts";
import type { Blow, Mark, TurnAnalysis } from "./analysis.ts";
import { chanceAfter, describeChange, type Part, partsText, totalParts } from "./turn-parts.ts";

export interface BattleVerdict {
  readonly kind: "outmatched" | "outplayed" | "unlucky" | "thrown-away" | "lucky" | "deserved";
  /** One sentence for the whole battle. */
  readonly summary: string;
  /** The turn that decided it, if one did. */
  readonly turn: number | null;
  /** One sentence that names that turn, and what happened in it. */
  readonly reason: string;
  /** For estimates, where a turn may hold several choices: the revision of the one that decided it. */
  readonly revision?: number;
  /** And the part of its change that did. */
  readonly part?: Part;
}

/** An exact analysis has an opponent who picks at random, and so outplays nobody. */
type ExactKind = Exclude<BattleVerdict["kind"], "outplayed">;

/** Below this chance a player is the underdog. */
export const UNDERDOG = 0.4;
/** Choices that cost less than this in all have not thrown a battle away. */
export const LEAST_THROWN_AWAY = 0.15;
/** A turn that moved the chance by less than this decided nothing. */
export const LEAST_DECISIVE = 0.1;

const MARK_PHRASES: Readonly<Record<Mark, string>> = {
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

/** Where a battle's chance began, and how far the player's choices and luck each moved it. */
interface Breakdown {
  readonly start: number;
  readonly choices: number;
  readonly luck: number;
}

/** On exact chances. Nothing for a battle that is unfinished, or has no turns. A draw is no win. */
export function verdictOn(
  result: LoggedBattle["result"],
  turns: readonly TurnAnalysis[],
): BattleVerdict | null {
  if (result === "unfinished" || turns.length === 0) return null;
  const breakdown = breakdownOf(turns);
  const kind = result === "won" ? kindOfWin(breakdown) : kindOfLoss(breakdown);
  const byChoice = kind === "thrown-away";
  const swings = byChoice ? turns.map(costOf) : lastingLuck(turns, result === "won" ? 1 : -1);
  const most = Math.max(LEAST_DECISIVE, ...swings);
  const turn = turns[swings.indexOf(most)];
  const summary = summaryOf(kind, breakdown);
  if (turn === undefined) return { kind, summary, turn: null, reason: "No single turn decided it." };
  const { chosen, best } = turn;
  const why = byChoice
    ? `${chosen.name} left a chance of ${percent(chosen.chance)}, where ${best.name} had ${percent(best.chance)}`
    : `${causeOf(turn)}, and the chance went from ${percent(turn.chosen.chance)} to ${percent(chanceAfter(turn))}`;
  const reason = `Turn ${turn.turn} decided it: ${why}.`;
  return { kind, summary, turn: turn.turn, reason };
}

/** The turn that a verdict names, if it names one. */
export function decidingTurn<Turn extends TurnAnalysis>(
  verdict: BattleVerdict,
  turns: readonly Turn[],
): Turn | undefined {
  return turns.find(({ turn, revision }) =>
    verdict.revision === undefined ? turn === verdict.turn : revision === verdict.revision,
  );
}

/** How far each turn's luck moved the chance in `direction` for good: what was later undone decided nothing. */
function lastingLuck(turns: readonly TurnAnalysis[], direction: 1 | -1): number[] {
  const after = turns.map((turn) => direction * chanceAfter(turn));
  return turns.map((turn, index) => Math.min(...after.slice(index)) - direction * turn.chosen.chance);
}

/** Luck ends every battle at 0% or 100%, so its size alone cannot say who is to blame. */
function kindOfLoss({ start, choices }: Breakdown): ExactKind {
  const handicap = 0.5 - start;
  const stillFavourite = start + choices >= 0.5;
  if (!stillFavourite && -choices >= Math.max(LEAST_THROWN_AWAY, handicap)) return "thrown-away";
  return start < UNDERDOG ? "outmatched" : "unlucky";
}

function kindOfWin({ start, choices }: Breakdown): ExactKind {
  return start + choices < UNDERDOG ? "lucky" : "deserved";
}

function summaryOf(kind: ExactKind, { start }: Breakdown): string {
  const chance = percent(start);
  const slim = `even the best play had a chance of only ${chance}`;
  switch (kind) {
    case "outmatched":
      return `Outmatched: ${slim}.`;
    case "unlucky":
      return `Unlucky: a chance of ${chance} was lost more to luck than to choices.`;
    case "thrown-away":
      return `Thrown away: a chance of ${chance} was lost to poor choices.`;
    case "lucky":
      return start < UNDERDOG
        ? `Lucky: ${slim}.`
        : `Lucky: poor choices gave up much of a chance of ${chance}, and luck gave it back.`;
    case "deserved":
      return `Deserved: a chance of ${chance} was turned into a win.`;
  }
}

function breakdownOf(turns: readonly TurnAnalysis[]): Breakdown {
  return {
    start: turns[0]?.winChance ?? 0,
    choices: turns.reduce((sum, turn) => sum - costOf(turn), 0),
    luck: turns.reduce((sum, turn) => sum + turn.luck, 0),
  };
}

export function describeBreakdown(turns: readonly TurnAnalysis[]): string {
  const { start, choices, luck } = breakdownOf(turns);
  if (!turns[0]?.parts) return `From ${percent(start)}: choices ${points(choices)}, luck ${points(luck)}.`;
  const { choice, opponent, dice } = partsText(start, totalParts(turns));
  return `From ${percent(start, 0)}: your choices ${choice}, the opponent's ${opponent}, the dice ${dice}.`;
}

export function describeChoice(turn: TurnAnalysis): string {
  const judgement = turn.parts ? estimatedJudgementOf(turn) : exactJudgementOf(turn);
  return `Turn ${turn.turn}: ${turn.chosen.name} was ${judgement}.${turn.hindsight ? ` ${turn.hindsight}` : ""}`;
}

function exactJudgementOf(turn: TurnAnalysis): string {
  const { best, mark } = turn;
  if (mark) return `${MARK_PHRASES[mark]} (${points(-costOf(turn))}). ${best.name} was better`;
  return costOf(turn) > 0 ? "a sound choice" : "the best choice";
}

function estimatedJudgementOf({ moves, chosen, best, mark }: TurnAnalysis): string {
  if (moves.length === 1) return "the only choice";
  if (mark === null) return best.chance > chosen.chance ? "no mistake" : "the best choice";
  return `${MARK_PHRASES[mark]}. It left ${percent(chosen.chance, 0)}, where ${best.name} had ${percent(best.chance, 0)}`;
}

/** What moved the chance in a turn: its luck, or for an estimate each of its parts. */
export function describeOutcome(turn: TurnAnalysis): string {
  const { luck, luckMark, parts } = turn;
  if (parts) return describeChange(turn, parts);
  return luckMark
    ? `Turn ${turn.turn} was ${luckMark} (${points(luck)}): ${causeOf(turn)}.`
    : `Turn ${turn.turn} had ordinary luck (${points(luck)}).`;
}

function costOf({ best, chosen }: TurnAnalysis): number {
  return best.chance - chosen.chance;
}

/** What happened in the turn that went the same way as its luck. */
function causeOf({ blows, luck }: TurnAnalysis): string {
  const favoured = luck > 0 ? "player" : "opponent";
  const flukes = blows.flatMap((blow) => {
    if (blow.side === favoured)
      return blow.outcome === "critical" ? `${nameOf(blow)} was a critical hit` : [];
    return blow.outcome === "miss" ? `${nameOf(blow)} missed` : [];
  });
  if (flukes.length > 0) return listWords([...new Set(flukes)], "and");
  const [first] = blows;
  if (first?.side === favoured && blows.every(({ side }) => side === favoured)) {
    return `${nameOf(first)} came first and went unanswered`;
  }
  const reply = blows.find(({ side }) => side === "opponent");
  if (reply === undefined) return luck > 0 ? "the dice were kind" : "the dice were unkind";
  const plain = luck < 0 && reply.outcome === "hit";
  return plain ? `the opponent chose ${reply.move}, which hit` : `the opponent chose ${reply.move}`;
}

function nameOf({ side, move }: Blow): string {
  return side === "player" ? move : `the opponent's ${move}`;
}
