import type { Style } from "./style.ts";
import { padEnd, padStart, printable, widthOf } from "./text.ts";

export type TableCell = string | number;

const FIGURE = /^[-+]?[\d,.]+%?$/;

/** Columns that line up in any script. A column of figures is set to the right. */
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
  const join = (row: readonly string[]): string =>
    columns
      .map(({ width, pad }, index) => pad(row[index] ?? "", width))
      .join("  ")
      .trimEnd();
  return [style.colors.bold(join(titles)), ...cells.map(join)];
}
