import {
  type ArenaReport,
  describeRun,
  describeSample,
  type Finding,
  findingsOf,
  tableOf,
} from "@turnlog/arena";
import { aside, BLANK, countOf, line, type Tone } from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";

/** A person sees only the two ends of a table that is longer than this. */
const LONGEST_TABLE = 60;
const ROWS_AT_EACH_END = 15;

const TONES: Record<Finding["verdict"], Tone> = {
  strong: "warning",
  weak: "warning",
  drawish: "warning",
  remark: "plain",
};

export function printReport(report: ArenaReport, terminal: Terminal): void {
  const { headings, rows, notes } = tableOf(report);
  const cells = rows.map((row) => row.cells);
  const shortened = terminal.style.rich && rows.length > LONGEST_TABLE;
  const sample = describeSample(report);

  terminal.lines([line(describeRun(report), "strong"), ...(sample ? [line(sample)] : []), BLANK]);
  terminal.table(
    headings,
    shortened ? [...cells.slice(0, ROWS_AT_EACH_END), ["", "..."], ...cells.slice(-ROWS_AT_EACH_END)] : cells,
  );
  terminal.lines([
    ...notes.map((note) => line(note, "quiet")),
    ...(shortened ? [aside("To see every species, use --html or --json, or pipe this.")] : []),
    BLANK,
    ...findingsOf(report).map(({ text, verdict }) => line(text, TONES[verdict])),
    aside(`Played ${countOf(report.turns, "turn")} in ${report.seconds.toFixed(1)} s.`),
  ]);
}
