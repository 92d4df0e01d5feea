/** Analyses are printed as they come, since a long log has more of them than should be held. */
import {
  type BattleAnalysis,
  BLANK,
  chanceAfter,
  countOf,
  describeBreakdown,
  describeChoice,
  describeOutcome,
  GREAT_LUCK,
  type Line,
  line,
  type Mark,
  partsText,
  percent,
  points,
  printableJson,
  type TurnAnalysis,
} from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";

const LEGEND = [
  "Win is your chance before the turn, with best play. Under each move is the",
  "chance after choosing it; * marks the one played. Luck is what the dice and",
  "the opponent's choice then did to that chance, in points. A turn is called",
  `lucky or unlucky from ${GREAT_LUCK * 100} points.`,
].join("\n");

const LEGEND_OF_ESTIMATES = [
  "Win is your chance before the choice, with both teams known. It is an estimate.",
  "You, They and Dice are what your choice, the opponent's and the dice then did to",
  "it, in points. Beside each choice is the chance that it would have left, and *",
  "marks the one played. A choice is marked only for what you could have known.",
].join("\n");

export class TextReport {
  readonly #terminal: Terminal;
  readonly #marks: Record<Mark, number> = { inaccuracy: 0, mistake: 0, blunder: 0 };
  #battles = 0;
  #legend: string | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  add({ battle, player, opponent, side, result, turns, verdict, unsolved, estimated }: BattleAnalysis): void {
    const terminal = this.#terminal;
    this.#battles++;
    const names = side === "opponent" ? [opponent, player] : [player, opponent];
    terminal.lines([line(`Battle ${battle}: ${names.join(" against ")}, ${result}`, "strong")]);
    const [opening] = turns;
    if (opening === undefined) {
      terminal.lines([line(unsolved ?? "No move was played.", "warning"), BLANK]);
      return;
    }
    if (estimated) {
      this.#legend = LEGEND_OF_ESTIMATES;
      terminal.table(
        ["Turn", "Win", "You", "They", "Dice", "Choice", "Leaves"],
        turns.flatMap(estimatedRowsOf),
      );
    } else {
      this.#legend = LEGEND;
      terminal.table(["Turn", "Win", ...opening.moves.map(({ name }) => name), "Luck"], turns.map(rowOf));
    }
    const judgement = verdict ? [line(verdict.summary, "strong"), line(verdict.reason)] : [];
    terminal.lines([...turns.flatMap(remarksOn), line(describeBreakdown(turns)), ...judgement, BLANK]);
    for (const { mark } of turns) if (mark) this.#marks[mark]++;
  }

  finish(): void {
    if (this.#battles === 0) {
      this.#terminal.say("This log has no battles yet.");
      return;
    }
    const { inaccuracy, mistake, blunder } = this.#marks;
    const marks = [
      countOf(inaccuracy, "inaccuracy", "inaccuracies"),
      countOf(mistake, "mistake"),
      countOf(blunder, "blunder"),
    ];
    if (this.#legend) this.#terminal.say(this.#legend, "quiet");
    this.#terminal.say(`${countOf(this.#battles, "battle")}: ${marks.join(", ")}.`, "strong");
  }
}

function rowOf({ turn, winChance, moves, chosen, luck }: TurnAnalysis): (string | number)[] {
  const chances = moves.map(
    ({ move, chance }) => `${percent(chance).padStart("100.0%".length)}${move === chosen.move ? "*" : " "}`,
  );
  return [turn, percent(winChance), ...chances, points(luck)];
}

/** The choices differ from turn to turn, so each has a row of its own, the best first. */
function estimatedRowsOf(analysis: TurnAnalysis): (string | number)[][] {
  const { turn, winChance, moves, chosen, mark, parts } = analysis;
  const lead = [turn, percent(winChance, 0), ...(parts ? Object.values(partsText(winChance, parts)) : [])];
  return moves
    .toSorted((a, b) => b.chance - a.chance)
    .map(({ move, name, chance }, index) => [
      ...lead.map((cell) => (index === 0 ? cell : "")),
      name,
      `${percent(chance, 0).padStart("100%".length)}${move === chosen.move ? `* ${mark ?? ""}` : ""}`,
    ]);
}

function remarksOn(turn: TurnAnalysis): Line[] {
  const { mark, luckMark, hindsight, parts, winChance } = turn;
  const swings = parts !== undefined && Math.abs(chanceAfter(turn) - winChance) >= GREAT_LUCK;
  const tone = mark === "blunder" ? "bad" : mark && "warning";
  return [
    ...(mark || hindsight ? [line(describeChoice(turn), tone ?? undefined)] : []),
    ...(luckMark || swings ? [line(describeOutcome(turn))] : []),
  ];
}

export class JsonReport {
  readonly #terminal: Terminal;
  #started = false;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  add(analysis: BattleAnalysis): void {
    const battle = printableJson({ ...analysis, turns: analysis.turns.map(turnAsJson) }, 2);
    const lead = this.#started ? "," : '{\n  "battles": [';
    this.#terminal.streams.stdout.write(`${lead}${`\n${battle}`.replaceAll("\n", "\n    ")}`);
    this.#started = true;
  }

  finish(): void {
    if (this.#started) this.#terminal.print(["\n  ]\n}"]);
    else this.#terminal.json({ battles: [] });
  }
}

function turnAsJson(turn: TurnAnalysis): object {
  const chances = Object.fromEntries(turn.moves.map(({ move, chance }) => [move, chance]));
  return { ...turn, moves: chances, chosen: turn.chosen.move, best: turn.best.move };
}
