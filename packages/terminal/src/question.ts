import type { Choice, Question } from "@turnlog/core";
import { paintTint, type Style } from "./style.ts";
import { padEnd, padStart, printable, printableLines, widthOf, wrap } from "./text.ts";

const CELL_WIDTH = 16;
const MOST_DETAILED = 12;
const MOST_AT_ONCE = 60;

/** The question and its choices, without the status above it. `inFull` lists even a very long list. */
export function renderQuestion<Command>(prompt: Question<Command>, style: Style, inFull = false): string[] {
  const question =
    prompt.question === ""
      ? []
      : [
          style.colors.bold(
            style.rich ? wrap(printable(prompt.question), style.width) : printable(prompt.question),
          ),
        ];
  if (prompt.kind === "text") return question;
  if (prompt.detailed) return [...question, ...inBrief(prompt.choices, style)];
  return [...question, "", ...renderChoices(prompt.choices, style, inFull)];
}

function renderChoices(choices: readonly Choice<unknown>[], style: Style, inFull: boolean): string[] {
  if (!style.rich) return inColumns(choices, style);
  if (choices.length <= MOST_DETAILED && choices.some(({ detail, badges }) => detail || badges?.length)) {
    return inDetail(choices, style);
  }
  if (inFull || choices.length <= MOST_AT_ONCE) return inColumns(choices, style);
  const more = `... and ${choices.length - MOST_AT_ONCE} more. Type the start of a name, or help to list them all.`;
  return [...inColumns(choices.slice(0, MOST_AT_ONCE), style), style.colors.dim(more)];
}

function caption(
  { label, key, unavailable, isDefault, isOn }: Choice<unknown>,
  index: number,
  { colors }: Style,
  digits = 1,
): string {
  const number = colors.cyan(padStart(`${index + 1}.`, digits + 1));
  const words = `${isOn === undefined ? "" : isOn ? "[x] " : "[ ] "}${printable(label)}`;
  const name = unavailable ? colors.dim(words) : words;
  const shortcut = isDefault ? "Enter" : key;
  return `${number} ${name}${shortcut === undefined ? "" : colors.dim(` (${shortcut})`)}`;
}

function inColumns(choices: readonly Choice<unknown>[], style: Style, first = 0): string[] {
  const cells = choices.map((choice, index) => caption(choice, first + index, style));
  const cellWidth = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell) + 2), CELL_WIDTH);
  const perRow = Math.max(1, Math.floor(style.width / cellWidth));
  return Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) =>
    cells
      .slice(row * perRow, (row + 1) * perRow)
      .map((cell) => padEnd(cell, cellWidth))
      .join("")
      .trimEnd(),
  );
}

interface Row {
  /** The number, the label and the badges, padded to the width that all rows share. */
  readonly lead: string;
  readonly details: readonly string[];
}

function rowsOf(choices: readonly Choice<unknown>[], style: Style): Row[] {
  const { colors } = style;
  const rows = choices.map((choice, index) => ({
    name: caption(choice, index, style, String(choices.length).length),
    badges: (choice.badges ?? [])
      .map(({ label, looks }) => paintTint(looks, colors)(printable(label)))
      .join("/"),
    details: choice.detail ? printableLines(choice.detail).split("\n") : [],
  }));
  const nameWidth = Math.max(...rows.map(({ name }) => widthOf(name))) + 2;
  const badgesWidth = Math.max(...rows.map(({ badges }) => (badges ? widthOf(badges) + 2 : 0)));
  return rows.map(({ name, badges, details }) => ({
    lead: padEnd(name, nameWidth) + padEnd(badges, badgesWidth),
    details,
  }));
}

/** Wraps text into the room that is left beside `lead`. */
function beside(
  lead: string,
  texts: readonly string[],
  paint: (text: string) => string,
  { width }: Style,
): string {
  const indent = widthOf(lead);
  const lines = texts.flatMap((each) => wrap(each, Math.max(CELL_WIDTH, width - indent)).split("\n"));
  return (lead + lines.map(paint).join(`\n${" ".repeat(indent)}`)).trimEnd();
}

function inDetail(choices: readonly Choice<unknown>[], style: Style): string[] {
  return rowsOf(choices, style).map(({ lead, details }) => beside(lead, details, style.colors.dim, style));
}

/** Every detail in as few rows as can be, so that what has just happened stays on a small screen too. */
function inBrief(choices: readonly Choice<unknown>[], style: Style): string[] {
  const bare = choices.findLastIndex(({ detail }) => detail) + 1;
  const rows = rowsOf(choices.slice(0, bare), style).flatMap(({ lead, details }) => [
    beside(lead, details.slice(0, 1), String, style),
    ...details.slice(1).map((text) => beside("   ", [text], style.colors.dim, style)),
  ]);
  return [...rows, ...inColumns(choices.slice(bare), style, bare)];
}
