import { countOf, listWords } from "@turnlog/core";
import { LOSSES, type Note, type Notes, where } from "./notes.ts";
import type { Pack } from "./pack.ts";

export const REPORT_FILE = "import-report.txt";

export interface Outcome {
  readonly pack: Pack;
  readonly notes: Notes;
}

/** What is wrong in the source and what was done about it, in the order of its files and lines. */
export function problemLines({ notes }: Outcome): string[] {
  const inOrder = (a: Note, b: Note): number =>
    Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line;
  return notes.problems.toSorted(inOrder).map(noteLine);
}

/** What the pack holds, and a count of everything that it does not. */
export function summaryLines({ pack, notes }: Outcome): string[] {
  const { starters, leader, winnable } = pack.cast;
  const counts = [
    ...lossesIn(notes).map(([what, each]) => [each.length, what] as const),
    [notes.unusedKeys.size, "kinds of field that packs do not have, left out"] as const,
    [notes.problems.length, "problems in the source, repaired or skipped"] as const,
  ].filter(([count]) => count > 0);
  const held = [
    countOf(pack.species.length, "species", "species"),
    countOf(pack.moves.length, "move"),
    countOf(pack.types.length, "type"),
  ];
  return [
    `Imported ${listWords(held, "and")}.`,
    ...counts.map(([count, what]) => `${count.toLocaleString("en").padStart(8)}  ${what}`),
    "",
    `Starters: ${starters.map(({ name }) => name).join(", ")}`,
    `Leader: ${leader.species.name} at level ${leader.level}`,
    ...(winnable ? [] : ["No starter begins with an attack that can hurt it. Check their moves."]),
  ];
}

/** The summary, and then every item behind its counts. */
export function reportOf(outcome: Outcome): string {
  const { notes } = outcome;
  const parts: (readonly [string, readonly string[]])[] = [
    ["problems in the source", problemLines(outcome)],
    [
      "fields that packs do not have",
      [...notes.unusedKeys].map(([key, n]) => `${key}: ${countOf(n, "record")}`),
    ],
    ...lossesIn(notes).map(([what, each]) => [what, each.map(noteLine)] as const),
  ];
  const details = parts.flatMap(([title, lines]) => (lines.length > 0 ? ["", `== ${title}`, ...lines] : []));
  return `${[...summaryLines(outcome), ...details].join("\n")}\n`;
}

function lossesIn({ losses }: Notes): [what: string, notes: readonly Note[]][] {
  return Object.entries(LOSSES).map(([kind, what]) => [what, losses.get(kind) ?? []]);
}

function noteLine(note: Note): string {
  return `${where(note)}: ${note.text}`;
}
