/** The verdict on a battle whose turns are split into parts. Every figure that it quotes is on the graph. */
import {
  type BattleVerdict,
  causeOfPart,
  chanceAfter,
  LEAST_DECISIVE,
  LEAST_THROWN_AWAY,
  largestPart,
  type Mark,
  type Part,
  percent,
  type TurnAnalysis,
  totalParts,
  UNDERDOG,
} from "@turnlog/core";

/** What a choice cost beyond its mark could not be known. */
const MOST_BLAME: Readonly<Record<Mark, number>> = { inaccuracy: 0.1, mistake: 0.15, blunder: 1 };
/** The least that the dice must have given for a win to be lucky. */
const LEAST_LUCKY = 0.25;

interface Swing {
  readonly turn: TurnAnalysis;
  readonly size: number;
  readonly part: Part;
}

export function verdictOnEstimates(isWon: boolean, turns: readonly TurnAnalysis[]): BattleVerdict {
  const direction = isWon ? 1 : -1;
  const after = turns.map((turn) => direction * chanceAfter(turn));
  // What was later undone decided nothing.
  const lasting = turns.map((turn, index) => ({
    turn,
    size: Math.min(...after.slice(index)) - direction * turn.winChance,
    part: largestPart(turn, direction),
  }));
  const by = (part: Part): Swing[] =>
    lasting.map(({ turn, size }) => ({
      turn,
      part,
      size: Math.min(size, direction * (turn.parts?.[part] ?? 0)),
    }));
  const errors = by("choice").flatMap(({ turn, size, part }) =>
    turn.mark !== null && size > 0 ? { turn, part, size: Math.min(size, MOST_BLAME[turn.mark]) } : [],
  );

  const kind = isWon ? kindOfWin(turns) : kindOfLoss(turns, errors);
  const swings = {
    "thrown-away": errors,
    outplayed: [...by("opponent"), ...by("choice")],
    unlucky: by("dice"),
    lucky: by("dice"),
    outmatched: lasting,
    deserved: lasting,
  }[kind];
  const [decisive] = swings.filter(({ size }) => size >= LEAST_DECISIVE).sort((a, b) => b.size - a.size);
  const summary = summaryOf(kind, turns);
  if (decisive === undefined) return { kind, summary, turn: null, reason: "No single turn decided it." };
  const { turn, part } = decisive;
  const hindsight = part === "choice" && !isWon && turn.hindsight ? ` ${turn.hindsight}` : "";
  const change = `from ${percent(turn.winChance, 0)} to ${percent(chanceAfter(turn), 0)}`;
  const reason = `Turn ${turn.turn} decided it: ${causeOfPart(turn, part)}, and the chance went ${change}.${hindsight}`;
  return { kind, summary, turn: turn.turn, reason, revision: turn.revision, part };
}

function kindOfWin(turns: readonly TurnAnalysis[]): BattleVerdict["kind"] {
  const { choice, opponent, dice } = totalParts(turns);
  return dice >= LEAST_LUCKY && dice > choice + opponent ? "lucky" : "deserved";
}

function kindOfLoss(turns: readonly TurnAnalysis[], errors: readonly Swing[]): BattleVerdict["kind"] {
  const { choice, opponent, dice } = totalParts(turns);
  const thrown = errors.reduce((sum, { size }) => sum + size, 0);
  const [start = 0, ...later] = turns.map(({ winChance }) => winChance);
  if (thrown >= Math.max(LEAST_THROWN_AWAY, 0.5 - start, -dice)) return "thrown-away";
  if (start < UNDERDOG && later.every((chance) => chance < 0.5)) return "outmatched";
  return dice < choice + opponent ? "unlucky" : "outplayed";
}

function summaryOf(kind: BattleVerdict["kind"], turns: readonly TurnAnalysis[]): string {
  const start = percent(turns[0]?.winChance ?? 0, 0);
  switch (kind) {
    case "outmatched":
      return `Outmatched: the battle began with a chance of only ${start}, and it never became even.`;
    case "outplayed":
      return `Outplayed: from ${start}, the battle was lost in the two sides' choices more than in the dice.`;
    case "unlucky":
      return `Unlucky: from ${start}, the battle was lost in the dice more than in the choices.`;
    case "thrown-away":
      return `Thrown away: from ${start}, the battle was lost to mistakes that you could have seen.`;
    case "lucky":
      return `Lucky: from ${start}, the battle was won by the dice more than by the choices.`;
    case "deserved":
      return `Deserved: a chance of ${start} was turned into a win.`;
  }
}
