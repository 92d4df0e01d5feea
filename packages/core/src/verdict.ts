/**
 * What an analysis says in words, for every view. It reads only chances and blows, so it knows no game, and it
 * does not need the chances to be exact or to add up.
 */
import type { Blow, Mark, TurnAnalysis } from "./analysis.ts";
import type { LoggedBattle } from "./log/battles.ts";
import { listWords, percent, points } from "./text.ts";

export interface BattleVerdict {
  readonly kind: "outmatched" | "unlucky" | "thrown-away" | "lucky" | "deserved";
  /** One sentence for the whole battle. */
  readonly summary: string;
  /** The turn that decided it, if one did. */
  readonly turn: number | null;
  /** One sentence that names that turn, and what happened in it. */
  readonly reason: string;
  /** For estimates, where a turn may hold several choices: the revision of the one that decided it. */
  readonly revision?: number;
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
  /** The error of `start`, if it is an estimate. */
  readonly error: number | undefined;
}

/** Nothing for a battle that is unfinished, or has no turns. A draw is no win. */
export function verdictOn(
  result: LoggedBattle["result"],
  turns: readonly TurnAnalysis[],
): BattleVerdict | null {
  if (result === "unfinished" || turns.length === 0) return null;
  const account = accountOf(turns);
  const kind = result === "won" ? kindOfWin(account) : kindOfLoss(account);
  const byChoice = kind === "thrown-away";
  const swings = byChoice ? turns.map(costOf) : lastingLuck(turns, result === "won" ? 1 : -1);
  const most = Math.max(LEAST_DECISIVE, ...swings);
  const turn = turns[swings.indexOf(most)];
  const summary = summaryOf(kind, account);
  if (turn === undefined) return { kind, summary, turn: null, reason: "No single turn decided it." };
  const { chosen, best, estimate, revision } = turn;
  const told = (chance: number): string => (estimate ? `about ${percent(chance, 0)}` : percent(chance));
  const why = byChoice
    ? `${chosen.name} left a chance of ${told(chosen.chance)}, where ${best.name} had ${told(best.chance)}`
    : `${causeOf(turn)}, and the chance went from ${told(chanceBeforeLuck(turn))} to ${told(chanceAfter(turn))}`;
  const reason = `Turn ${turn.turn} decided it: ${why}.`;
  return { kind, summary, turn: turn.turn, reason, ...(estimate && { revision }) };
}

/** How far each turn's luck moved the chance in `direction` for good: what was later undone decided nothing. */
function lastingLuck(turns: readonly TurnAnalysis[], direction: 1 | -1): number[] {
  const after = turns.map((turn) => direction * chanceAfter(turn));
  return turns.map((turn, index) => Math.min(...after.slice(index)) - direction * chanceBeforeLuck(turn));
}

/** Luck ends every battle at 0% or 100%, so its size alone cannot say who is to blame. */
function kindOfLoss({ start, choices }: Account): BattleVerdict["kind"] {
  const handicap = 0.5 - start;
  const stillFavourite = start + choices >= 0.5;
  if (!stillFavourite && -choices >= Math.max(LEAST_THROWN_AWAY, handicap)) return "thrown-away";
  return start < UNDERDOG ? "outmatched" : "unlucky";
}

/** An estimate is of ordinary play, so passing up a better choice need not lower it. Then luck had nothing to give back. */
function kindOfWin({ start, choices, luck, error }: Account): BattleVerdict["kind"] {
  const neededLuck = error === undefined || 1 - luck < UNDERDOG;
  return start + choices < UNDERDOG && neededLuck ? "lucky" : "deserved";
}

function summaryOf(kind: BattleVerdict["kind"], { start, error }: Account): string {
  const chance = chanceText(start, error);
  // An estimate is of ordinary play, and cannot speak for the best.
  const slim = `${error === undefined ? "even the best play had" : "the battle began with"} a chance of only ${chance}`;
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

function accountOf(turns: readonly TurnAnalysis[]): Account {
  return {
    start: turns[0]?.winChance ?? 0,
    choices: turns.reduce((sum, turn) => sum - costOf(turn), 0),
    luck: turns.reduce((sum, turn) => sum + turn.luck, 0),
    error: turns[0]?.estimate?.winChanceError,
  };
}

export function describeAccount(turns: readonly TurnAnalysis[]): string {
  const { start, choices, luck, error } = accountOf(turns);
  return error === undefined
    ? `From ${percent(start)}: choices ${points(choices)}, luck ${points(luck)}.`
    : `From ${chanceText(start, error)}: marked choices ${points(choices, 0)} against the best ones, luck about ${points(luck, 0)}.`;
}

export function describeChoice(turn: TurnAnalysis): string {
  return `Turn ${turn.turn}: ${turn.chosen.name} was ${judgementOf(turn)}.`;
}

function judgementOf({ moves, chosen, best, mark, estimate }: TurnAnalysis): string {
  const gap = best.chance - chosen.chance;
  if (mark) return `${MARK_PHRASES[mark]} (${changeText(-gap, estimate?.gapError)}). ${best.name} was better`;
  if (estimate === undefined) return gap > 0 ? "a sound choice" : "the best choice";
  if (moves.length === 1) return "the only choice";
  return gap > 0 ? "a sound choice, as far as can be told" : "the best choice, as far as can be told";
}

export function describeLuck(turn: TurnAnalysis): string {
  const { luck, luckMark, estimate } = turn;
  const size = changeText(luck, estimate?.luckError);
  return luckMark
    ? `Turn ${turn.turn} was ${luckMark} (${size}): ${causeOf(turn)}.`
    : `Turn ${turn.turn} had ordinary luck (${size}).`;
}

/** `54.2%`, or for an estimate `54% ±3`. */
export function chanceText(chance: number, error?: number): string {
  return error === undefined ? percent(chance) : `${percent(chance, 0)} ${errorText(error)}`;
}

/** `-12.4`, or for an estimate `-12 ±3`. */
export function changeText(change: number, error?: number): string {
  return error === undefined ? points(change) : `${points(change, 0)} ${errorText(error)}`;
}

function errorText(error: number): string {
  return `±${Math.max(1, Math.round(100 * error))}`;
}

export function chanceAfter(turn: TurnAnalysis): number {
  return Math.min(1, Math.max(0, chanceBeforeLuck(turn) + turn.luck));
}

function chanceBeforeLuck({ chosen, estimate }: TurnAnalysis): number {
  return estimate?.expected ?? chosen.chance;
}

/** The best of several estimates is nearly always a little ahead by chance, so only a marked gap counts. */
function costOf({ best, chosen, mark, estimate }: TurnAnalysis): number {
  return estimate && !mark ? 0 : best.chance - chosen.chance;
}

/** What happened in the turn that went the same way as its luck. */
function causeOf({ blows, luck, estimate }: TurnAnalysis): string {
  const favoured = luck > 0 ? "player" : "opponent";
  const flukes = blows.flatMap((blow) => {
    if (blow.side === favoured)
      return blow.outcome === "critical" ? `${nameOf(blow)} was a critical hit` : [];
    return blow.outcome === "miss" ? `${nameOf(blow)} missed` : [];
  });
  if (flukes.length > 0) return listWords([...new Set(flukes)], "and");
  const switches = estimate?.switches ?? [];
  const newcomer = switches.find(({ side }) => side === "opponent");
  if (newcomer?.early) return `the opponent switched to ${newcomer.name}`;
  const [first] = blows;
  if (
    !switches.some(({ early }) => early) &&
    first?.side === favoured &&
    blows.every(({ side }) => side === favoured)
  ) {
    return `${nameOf(first)} came first and went unanswered`;
  }
  const reply = blows.find(({ side }) => side === "opponent");
  if (reply === undefined && newcomer) return `the opponent sent out ${newcomer.name}`;
  if (reply === undefined) return luck > 0 ? "the dice were kind" : "the dice were unkind";
  const plain = luck < 0 && reply.outcome === "hit";
  return plain ? `the opponent chose ${reply.move}, which hit` : `the opponent chose ${reply.move}`;
}

function nameOf({ side, move }: Blow): string {
  return side === "player" ? move : `the opponent's ${move}`;
}
