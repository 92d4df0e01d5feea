/** Finds the entries of a content line in its text. Parsing the line whole can take 25 times its size in memory. */
import { countOf } from "../text/text.ts";
import { LONG_LINE_BYTES } from "./limits.ts";

const NESTING_LIMIT = 32;
const WIDTH_LIMIT = 100_000;
const VALUE_LIMIT = 100_000;
/** Inside the line's object, its content and a table. */
const TABLE_DEPTH = 3;

const TOO_DEEP = `the content is nested deeper than the limit of ${NESTING_LIMIT}`;
const TOO_WIDE = `the content has a list over the limit of ${countOf(WIDTH_LIMIT, "item")}`;
const TOO_MANY = `is over the limit of ${countOf(VALUE_LIMIT, "value")}`;

export interface EntryText {
  readonly table: string;
  readonly index: number;
  readonly json: string;
}

/** A list or an object that has been opened, and not yet closed. */
interface Open {
  readonly isList: boolean;
  readonly start: number;
  /** The position of the member being read. */
  index: number;
  /** In an object, the text last read, which is the key of whatever opens next. */
  key: string;
}

/** Each entry of these tables in turn, and last the limit that the line passes, if any. Bad JSON is not noticed. */
export function* entriesIn(line: string, tables: ReadonlySet<string>): Generator<EntryText | string> {
  const opened: Open[] = [];
  let inner: Open | undefined;
  /** The table of the entry being read. */
  let table: string | undefined;
  const values = { inEntry: 0, elsewhere: 0 };
  const count = (change: number): void => {
    if (table === undefined) values.elsewhere += change;
    else values.inEntry += change;
  };
  for (let at = 0; at < line.length; at++) {
    switch (line[at]) {
      case '"': {
        const end = endOfText(line, at);
        // Released packs may list any number of ids in one entry.
        if (table !== undefined && inner?.isList && end > at + 1) count(-1);
        if (inner && opened.length < TABLE_DEPTH) inner.key = line.slice(at + 1, end);
        at = end;
        break;
      }
      case "{":
      case "[":
        if (opened.length > NESTING_LIMIT) return yield TOO_DEEP;
        if (opened.length === TABLE_DEPTH) {
          table = tableAt(opened, tables);
          values.inEntry = 0;
          // It is counted apart, so its place in the table is not.
          if (table !== undefined) values.elsewhere--;
        }
        inner = { isList: line[at] === "[", start: at, index: 0, key: "" };
        opened.push(inner);
        count(1);
        break;
      case "}":
      case "]": {
        const closed = opened.pop();
        inner = opened.at(-1);
        if (table === undefined || opened.length > TABLE_DEPTH) break;
        yield { table, index: inner?.index ?? 0, json: line.slice(closed?.start, at + 1) };
        table = undefined;
        break;
      }
      case ",":
        if (inner && ++inner.index >= WIDTH_LIMIT && line.length > LONG_LINE_BYTES) return yield TOO_WIDE;
        count(1);
        break;
      default:
        continue;
    }
    if (values.inEntry > VALUE_LIMIT) return yield `an entry of the content's ${table} ${TOO_MANY}`;
    if (values.elsewhere > VALUE_LIMIT) return yield `the content outside its tables ${TOO_MANY}`;
  }
}

function tableAt([line, content, list]: readonly Open[], tables: ReadonlySet<string>): string | undefined {
  return line?.key === "content" && list?.isList && content && tables.has(content.key)
    ? content.key
    : undefined;
}

/** The position of the quote that closes the text, or else the end of the line. */
function endOfText(line: string, start: number): number {
  let at = start + 1;
  while (at < line.length && line[at] !== '"') at += line[at] === "\\" ? 2 : 1;
  return at;
}
