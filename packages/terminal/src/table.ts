import type { Style } from "./style.ts";
import { padEnd, padStart, printable, truncate, widthOf } from "./text.ts";

export type TableCell = string | number;

const FIGURE = /^[-+]?[\d,.]+%?$/;
const GAP = "  ";
const NARROWEST_CUT = 16;

/** Columns that line up in any script. Figures are set to the right, and the widest gives way to the screen. */
export function renderTable(
  headings: readonly string[],
  rows: readonly TableCell[][],
  style: Style,
): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const titles = headings.map(printable);
  const columns = titles.map((heading, index) => ({
    width: cells.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? "")), widthOf(heading)),
    pad: cells.every((row) => FIGURE.test(row[index] || "0")) ? padStart : padEnd,
  }));
  const excess = columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length) - style.columns;
  const [widest] = columns.toSorted((a, b) => b.width - a.width);
  if (widest && excess > 0)
    widest.width = Math.max(widest.width - excess, Math.min(widest.width, NARROWEST_CUT));
  const join = (row: readonly string[]): string =>
    columns
      .map(({ width, pad }, index) => pad(truncate(row[index] ?? "", width), width))
      .join(GAP)
      .trimEnd();
  return [style.colors.bold(join(titles)), ...cells.map(join)];
}
