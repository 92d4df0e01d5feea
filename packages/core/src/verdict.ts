/**
 * What an analysis says in words, for every view. It reads only chances and blows, so it knows no game, and it
 * does not need the chances to be exact or to add up.
 */
import type { Blow, Mark, TurnAnalysis } from "./analysis.ts";
import type { Battle } from "./log/battles.ts";
import { listWords, percent, points } from "./text.ts";

export interface BattleVerdict {
  readonly kind: "outmatched" | "unlucky" | "thrown-away" | "lucky" | "deserved";
  /** One sentence for the whole battle. */
  readonly summary: string;
  /** The turn that decided it, if one did. */
  readonly turn: number | null;
  /** One sentence that names that turn, and what happened in it. */
  readonly reason: string;
}

/** Below this chance a player is the underdog. */
const UNDERDOG = 0.4;
/** Choices that cost less than this in all have not thrown a battle away. */
const LEAST_THROWN_AWAY = 0.15;
const LEAST_DECISIVE = 0.1;

const MARK_PHRASES: Readonly<Record<Mark, string>> = {
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

/** Where a battle's chance began, and how far the player's choices and luck each moved it. */
interface Account {
  readonly start: number;
  readonly choices: number;
  readonly luck: number;
}

/** Nothing for a battle that is unfinished, or has no turns. A draw is no win. */
export function verdictOn(result: Battle["result"], turns: readonly TurnAnalysis[]): BattleVerdict | null {
  if (result === "unfinished" || turns.length === 0) return null;
  const account = accountOf(turns);
  const kind = result === "won" ? kindOfWin(account) : kindOfLoss(account);
  const byChoice = kind === "thrown-away";
  const swings = byChoice ? turns.map(costOf) : lastingLuck(turns, result === "won" ? 1 : -1);
  const most = Math.max(LEAST_DECISIVE, ...swings);
  const turn = turns[swings.indexOf(most)];
  const summary = summaryOf(kind, account);
  if (turn === undefined) return { kind, summary, turn: null, reason: "No single turn decided it." };
  const why = byChoice
    ? `${turn.chosen.name} left a chance of ${percent(turn.chosen.chance)}, where ${turn.best.name} had ${percent(turn.best.chance)}`
    : `${causeOf(turn)}, and the chance went from ${percent(turn.chosen.chance)} to ${percent(chanceAfter(turn))}`;
  return { kind, summary, turn: turn.turn, reason: `Turn ${turn.turn} decided it: ${why}.` };
}

/** How far each turn's luck moved the chance in `direction` for good: what was later undone decided nothing. */
function lastingLuck(turns: readonly TurnAnalysis[], direction: 1 | -1): number[] {
  const after = turns.map((turn) => direction * chanceAfter(turn));
  return turns.map(({ chosen }, index) => Math.min(...after.slice(index)) - direction * chosen.chance);
}

/** Luck ends every battle at 0% or 100%, so its size alone cannot say who is to blame. */
function kindOfLoss({ start, choices }: Account): BattleVerdict["kind"] {
  const handicap = 0.5 - start;
  const stillFavourite = start + choices >= 0.5;
  if (!stillFavourite && -choices >= Math.max(LEAST_THROWN_AWAY, handicap)) return "thrown-away";
  return start < UNDERDOG ? "outmatched" : "unlucky";
}

function kindOfWin({ start, choices }: Account): BattleVerdict["kind"] {
  return start + choices < UNDERDOG ? "lucky" : "deserved";
}

function summaryOf(kind: BattleVerdict["kind"], { start }: Account): string {
  const chance = percent(start);
  switch (kind) {
    case "outmatched":
      return `Outmatched: even the best play had a chance of only ${chance}.`;
    case "unlucky":
      return `Unlucky: a chance of ${chance} was lost more to luck than to choices.`;
    case "thrown-away":
      return `Thrown away: a chance of ${chance} was lost to poor choices.`;
    case "lucky":
      return start < UNDERDOG
        ? `Lucky: even the best play had a chance of only ${chance}.`
        : `Lucky: poor choices gave up much of a chance of ${chance}, and luck gave it back.`;
    case "deserved":
      return `Deserved: a chance of ${chance} was turned into a win.`;
  }
}

function accountOf(turns: readonly TurnAnalysis[]): Account {
  return {
    start: turns[0]?.winChance ?? 0,
    choices: turns.reduce((sum, turn) => sum - costOf(turn), 0),
    luck: turns.reduce((sum, turn) => sum + turn.luck, 0),
  };
}

export function describeAccount(turns: readonly TurnAnalysis[]): string {
  const { start, choices, luck } = accountOf(turns);
  return `From ${percent(start)}: choices ${points(choices)}, luck ${points(luck)}.`;
}

export function describeChoice(turn: TurnAnalysis): string {
  const { chosen, best, mark } = turn;
  const judgement = mark
    ? `${MARK_PHRASES[mark]} (${points(-costOf(turn))}). ${best.name} was better`
    : costOf(turn) > 0
      ? "a sound choice"
      : "the best choice";
  return `Turn ${turn.turn}: ${chosen.name} was ${judgement}.`;
}

export function describeLuck(turn: TurnAnalysis): string {
  const { luck, luckMark } = turn;
  return luckMark
    ? `Turn ${turn.turn} was ${luckMark} (${points(luck)}): ${causeOf(turn)}.`
    : `Turn ${turn.turn} had ordinary luck (${points(luck)}).`;
}

export function chanceAfter({ chosen, luck }: TurnAnalysis): number {
  return Math.min(1, Math.max(0, chosen.chance + luck));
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
