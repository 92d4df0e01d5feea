import { countOf, listWords } from "@turnlog/core";
import { LOSSES, type Note, type Notes, SKIPS, type Wording, where } from "../read/notes.ts";
import type { Pack } from "./pack.ts";

export const REPORT_FILE = "import-report.txt";

export interface ConvertedPack {
  readonly pack: Pack;
  readonly notes: Notes;
}

export interface Part {
  readonly title: string;
  readonly items: readonly string[];
}

/** What is wrong in the source and what was done about it, in the order of its files and lines. */
export function problemsIn({ problems }: Notes): Note[] {
  return problems.toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}

export function problemLines({ notes }: Pick<ConvertedPack, "notes">): string[] {
  return problemsIn(notes).map(noteLine);
}

/** What the pack holds, and a count of everything that it does not. */
export function summaryLines({ pack, notes }: ConvertedPack): string[] {
  const { starters, leader, winnable } = pack.cast;
  const held = [
    countOf(pack.species.length, "species", "species"),
    countOf(pack.moves.length, "move"),
    countOf(pack.types.length, "type"),
  ];
  return [
    `Imported ${listWords(held, "and")}.`,
    ...countLines(notes),
    "",
    `Starters: ${starters.map(({ name }) => name).join(", ")}`,
    `Leader: ${leader.species.name} at level ${leader.level}`,
    ...(winnable ? [] : ["No starter begins with an attack that can hurt it. Check their moves."]),
  ];
}

/** A count of each kind of note, and the files that were read or skipped. */
export function countLines(notes: Notes): string[] {
  return [
    ...partsOf(notes).map(({ title, items }) => `${items.length.toLocaleString("en").padStart(8)}  ${title}`),
    ...fileLines(notes),
  ];
}

/** The summary, and then every item behind its counts. */
export function reportOf(summary: readonly string[], parts: readonly Part[]): string {
  const details = parts.flatMap(({ title, items }) => ["", `== ${title}`, ...items]);
  return `${[...summary, ...details].join("\n")}\n`;
}

function fileLines({ extraFiles, skippedFiles }: Notes): string[] {
  const lines = [
    ...(extraFiles.length > 0 ? [`Also read: ${extraFiles.join(", ")}`] : []),
    ...[...skippedFiles].map(([reason, files]) => `Skipped, ${SKIPS[reason]}: ${files.join(", ")}`),
  ];
  return lines.length > 0 ? ["", ...lines] : [];
}

export function partsOf(notes: Notes): Part[] {
  const { losses, unusedKeys } = notes;
  const part = ([one, many, rest]: Wording, items: readonly string[]): Part[] =>
    items.length === 0 ? [] : [{ title: (items.length === 1 ? one : many) + rest, items }];
  return [
    ...part(["problem", "problems", " in the source, repaired or skipped"], problemLines({ notes })),
    ...part(
      ["key", "keys", " that packs have no use for, left out"],
      [...unusedKeys].map(([key, count]) => `${key}: ${countOf(count, "record")}`),
    ),
    ...Object.entries(LOSSES).flatMap(([kind, wording]) =>
      part(wording, (losses.get(kind) ?? []).map(noteLine)),
    ),
  ];
}

function noteLine(note: Note): string {
  return `${where(note)}: ${note.text}`;
}
