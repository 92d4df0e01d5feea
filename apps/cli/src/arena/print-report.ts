import type { Finding, Presentation, Table } from "@turnlog/arena";
import { aside, BLANK, countOf, line, type Tone } from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";

/** A person sees only the two ends of a table that is longer than this. Several tables share these rows. */
const LONGEST_TABLE = 60;
const ROWS_AT_EACH_END = 15;

const TONES: Record<Finding["verdict"], Tone> = {
  strong: "warning",
  weak: "warning",
  drawish: "warning",
  missed: "warning",
  remark: "plain",
};

export function printReport(report: Presentation, terminal: Terminal): void {
  const { introduction, tables, findings } = report;
  const isShortened = ({ rows }: Table): boolean =>
    terminal.style.rich && rows.length > LONGEST_TABLE / tables.length;
  const end = Math.ceil(ROWS_AT_EACH_END / tables.length);

  terminal.lines(introduction.map((text, index) => (index === 0 ? line(text, "strong") : line(text))));
  for (const table of tables) {
    const cells = table.rows.map((row) => row.cells);
    terminal.lines(table.title === undefined ? [BLANK] : [BLANK, line(table.title, "strong")]);
    if (cells.length > 0) {
      const shown = isShortened(table) ? [...cells.slice(0, end), ["", "..."], ...cells.slice(-end)] : cells;
      terminal.table(table.headings, shown);
    }
    terminal.lines(table.notes.map((note) => line(note, "quiet")));
  }
  terminal.lines([
    ...(tables.some(isShortened) ? [aside("To see every row, use --html or --json, or pipe this.")] : []),
    BLANK,
    ...findings.map(({ text, verdict }) => line(text, TONES[verdict])),
    aside(`Played ${countOf(report.turns, "turn")} in ${report.seconds.toFixed(1)} s.`),
  ]);
}
