/** Analyses are printed as they come, since a long log has more of them than should be held. */
import {
  type BattleAnalysis,
  BLANK,
  countOf,
  type Line,
  line,
  type Mark,
  percent,
  printableJson,
  type TurnAnalysis,
} from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";
import { points } from "./figures.ts";

const MARK_PHRASES: Readonly<Record<Mark, string>> = {
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};
const LEGEND = [
  "Win is your chance before the turn, with best play. Under each move is the",
  "chance after choosing it; * marks the one played. Luck is what the dice and",
  "the opponent's choice then did to that chance, in points.",
].join("\n");

export class TextReport {
  readonly #terminal: Terminal;
  readonly #marks: Record<Mark, number> = { inaccuracy: 0, mistake: 0, blunder: 0 };
  #battles = 0;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  add({ battle, player, opponent, result, turns, unsolved }: BattleAnalysis): void {
    const terminal = this.#terminal;
    this.#battles++;
    terminal.lines([line(`Battle ${battle}: ${player} against ${opponent}, ${result}`, "strong")]);
    const [opening] = turns;
    if (opening === undefined) {
      terminal.lines([line(unsolved ?? "No move was played.", "warning"), BLANK]);
      return;
    }
    terminal.table(["Turn", "Win", ...opening.moves.map(({ name }) => name), "Luck"], turns.map(rowOf));
    terminal.lines([...turns.flatMap(adviceOn), accountOf(opening, turns), BLANK]);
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
    this.#terminal.say(LEGEND, "quiet");
    this.#terminal.say(`${countOf(this.#battles, "battle")}: ${marks.join(", ")}.`, "strong");
  }
}

function rowOf({ turn, winChance, moves, chosen, luck }: TurnAnalysis): (string | number)[] {
  const chances = moves.map(
    ({ move, chance }) => `${percent(chance).padStart("100.0%".length)}${move === chosen.move ? "*" : " "}`,
  );
  return [turn, percent(winChance), ...chances, points(luck)];
}

function adviceOn({ turn, mark, chosen, best }: TurnAnalysis): Line[] {
  if (mark === null) return [];
  const cost = points(chosen.chance - best.chance);
  const text = `Turn ${turn}: ${chosen.name} was ${MARK_PHRASES[mark]} (${cost}). ${best.name} was better.`;
  return [line(text, mark === "blunder" ? "bad" : "warning")];
}

function accountOf(opening: TurnAnalysis, turns: readonly TurnAnalysis[]): Line {
  const choices = turns.reduce((sum, { chosen, best }) => sum + chosen.chance - best.chance, 0);
  const luck = turns.reduce((sum, turn) => sum + turn.luck, 0);
  return line(`From ${percent(opening.winChance)}: choices ${points(choices)}, luck ${points(luck)}.`);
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

function turnAsJson({ turn, revision, winChance, moves, chosen, best, mark, luck }: TurnAnalysis): object {
  const chances = Object.fromEntries(moves.map(({ move, chance }) => [move, chance]));
  return { turn, revision, winChance, moves: chances, chosen: chosen.move, best: best.move, mark, luck };
}
