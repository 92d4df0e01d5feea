import type { Choice, ChoicePrompt, Question } from "@turnlog/core";
import { paintBadge, type Style } from "./style.ts";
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
  return prompt.kind === "text" ? question : [...question, "", ...renderChoices(prompt, style, inFull)];
}

function renderChoices(
  { choices, detailed }: ChoicePrompt<unknown>,
  style: Style,
  inFull: boolean,
): string[] {
  if (!style.rich && !detailed) {
    return inColumns(
      choices.map((choice) => ({ ...choice, label: choice.plainLabel ?? choice.label })),
      style,
    );
  }
  if (choices.length <= MOST_DETAILED && choices.some(({ detail, badges }) => detail || badges?.length)) {
    return inDetail(choices, style);
  }
  if (inFull || choices.length <= MOST_AT_ONCE) return inColumns(choices, style);
  const more = `... and ${choices.length - MOST_AT_ONCE} more. Type the start of a name, or help to list them all.`;
  return [...inColumns(choices.slice(0, MOST_AT_ONCE), style), style.colors.dim(more)];
}

function caption(
  { label, key, unavailable }: Choice<unknown>,
  index: number,
  { colors }: Style,
  digits = 1,
): string {
  const number = colors.cyan(padStart(`${index + 1}.`, digits + 1));
  const name = unavailable ? colors.dim(printable(label)) : printable(label);
  return `${number} ${name}${key === undefined ? "" : colors.dim(` (${key})`)}`;
}

function inColumns(choices: readonly Choice<unknown>[], style: Style): string[] {
  const cells = choices.map((choice, index) => caption(choice, index, style));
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

function inDetail(choices: readonly Choice<unknown>[], style: Style): string[] {
  const { colors } = style;
  const rows = choices.map((choice, index) => ({
    name: caption(choice, index, style, String(choices.length).length),
    badges: (choice.badges ?? []).map((badge) => paintBadge(badge, colors)(printable(badge))).join("/"),
    detail: printableLines(choice.detail ?? ""),
  }));
  const nameWidth = Math.max(...rows.map(({ name }) => widthOf(name))) + 2;
  const badgesWidth = Math.max(...rows.map(({ badges }) => (badges ? widthOf(badges) + 2 : 0)));
  const indent = nameWidth + badgesWidth;
  return rows.map(({ name, badges, detail }) => {
    const room = Math.max(CELL_WIDTH, style.width - indent);
    const lines = detail.split("\n").flatMap((each) => wrap(each, room).split("\n"));
    const text = detail && lines.map(colors.dim).join(`\n${" ".repeat(indent)}`);
    return (padEnd(name, nameWidth) + padEnd(badges, badgesWidth) + text).trimEnd();
  });
}
