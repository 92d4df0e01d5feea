import { cellsOf } from "./csv.ts";
import { type SourceLine, withoutComment } from "./lines.ts";
import { type Notes, quote } from "./notes.ts";
import { Section } from "./section.ts";

/** For files whose records may also be comma-separated rows. */
export interface RowLayout {
  /** The key that each column stands for, or `null` for one that is not read. */
  readonly columns: readonly (string | null)[];
  /** The fewest columns that make a usable record. */
  readonly least: number;
  /** Whether `#` starts a comment inside a row. */
  readonly hasComments?: boolean;
}

const COMMA_BEFORE_ANY_EQUALS = /^[^=,#]*,/;

/** The records of a file. A line that makes no sense is noted, and costs no more than itself. */
export function parseSections(lines: Iterable<SourceLine>, notes: Notes, rows?: RowLayout): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const line of lines) {
    const equals = withoutComment(line.text).indexOf("=");
    if (line.text.startsWith("[")) {
      open = new Section(headerIn(line, notes), line, notes);
      sections.push(open);
    } else if (rows && COMMA_BEFORE_ANY_EQUALS.test(line.text)) {
      const row = parseRow(line, rows, notes);
      if (row) sections.push(row);
    } else if (equals < 1) {
      notes.problem(line, `${quote(line.text)} is neither "[ID]" nor "Key = value". Skipped the line.`);
    } else if (open === undefined) {
      notes.problem(line, `${quote(line.text)} comes before the first "[ID]". Skipped the line.`);
    } else {
      open.add(line.text.slice(0, equals).trim(), { ...line, text: line.text.slice(equals + 1).trim() });
    }
  }
  return sections;
}

/** A damaged header still opens a record, or the keys under it would overwrite those of the one before. */
function headerIn(line: SourceLine, notes: Notes): string {
  const text = withoutComment(line.text);
  const end = text.indexOf("]");
  const header = text.slice(1, end < 0 ? undefined : end).trim();
  if (end !== text.length - 1) {
    notes.problem(line, `The header ${quote(text)} is malformed. Read it as ${quote(`[${header}]`)}.`);
  }
  return header;
}

function parseRow(
  line: SourceLine,
  { columns, least, hasComments }: RowLayout,
  notes: Notes,
): Section | undefined {
  const cells = cellsOf(hasComments ? withoutComment(line.text) : line.text);
  if (cells.length < least) {
    notes.problem(line, `${quote(line.text)} has ${cells.length} of ${columns.length} columns. Skipped it.`);
    return undefined;
  }
  const section = new Section("", line, notes);
  for (const [index, key] of columns.entries()) {
    const text = cells[index];
    if (key !== null && text) section.add(key, { ...line, text });
  }
  return section;
}
