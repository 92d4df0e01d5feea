import { gaugeLabel, gaugeText, type Line } from "@turnlog/core";
import { bar, paintFor, type Style } from "./style.ts";
import { padEnd, printable, widthOf, wrap } from "./text.ts";

const HEADING_WIDTH = 50;
const GAUGE_LABEL_WIDTH = 13;

export function renderLines(lines: readonly Line[], style: Style): string[] {
  return lines.filter((line) => style.rich || !line.aside).map((line) => renderLine(line, style));
}

function renderLine({ text, tone, gauge }: Line, { rich, colors, width }: Style): string {
  const safe = printable(text);
  if (tone === "heading") {
    const dashes = "-".repeat(Math.max(1, Math.ceil((HEADING_WIDTH - widthOf(safe)) / 2)));
    return safe === "" ? colors.dim(dashes + dashes) : colors.cyan(dashes + safe + dashes);
  }
  if (!rich || safe === "") return safe;
  const paint = paintFor(tone, colors);
  if (gauge === undefined) return paint(wrap(safe, width));
  return `${padEnd(paint(gaugeLabel(safe, gauge)), GAUGE_LABEL_WIDTH)} ${bar(gauge, colors)} ${colors.dim(gaugeText(gauge))}`;
}
