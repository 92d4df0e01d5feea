/** The smallest edits that add, move or remove one member of a mapping or a list. */
import { isPair } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { columnOf, endOfDeeperLines, lineAbove, lineEnd, lineStart, startsLine } from "./lines.ts";
import { type Collection, childOf, endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { type Flow, Style } from "./style.ts";

/** A position among the members of a collection. */
export interface Slot {
  readonly collection: Collection;
  readonly index: number;
}

/** Into a collection that is not empty. `key` is for a mapping. `isApart` asks for a blank line above. */
export function insert(
  file: ParsedFile,
  { collection, index }: Slot,
  member: {
    readonly key: unknown;
    readonly value: unknown;
    readonly flow?: Flow;
    readonly isApart?: boolean;
  },
): TextEdit[] {
  const { text } = file;
  const { key, value, flow, isApart } = member;
  const style = new Style(file);
  if (collection.flow) {
    const written = `${key === undefined ? "" : `${style.inline(key, true)}: `}${style.inline(value, true)}`;
    return insertInFlow(text, { collection, index }, written);
  }
  const lines = key === undefined ? style.item(value, flow) : style.member(key, value, flow);
  const first = memberStart(text, { collection, index: 0 });
  const column = columnOf(text, first);
  const written = lines.map((line) => newLine(column, line)).join("");
  if (index === 0) return [insertion(first, written.trimStart() + newLine(column, " ").slice(0, -1))];
  const after = endOfDeeperLines(text, endOf(text, collection.items[index - 1]), column);
  return [insertion(after, (isApart ? "\n" : "") + written)];
}

function insertInFlow(text: string, { collection, index }: Slot, written: string): TextEdit[] {
  const neighbour = { collection, index: Math.max(0, index - 1) };
  const start = memberStart(text, neighbour);
  const ownLine = startsLine(text, start) ? `\n${text.slice(lineStart(text, start), start)}` : undefined;
  if (index === 0) return [insertion(start, `${written},${ownLine ?? " "}`)];
  const end = endOf(text, collection.items[index - 1]);
  const rest = /^\s*(,)?\s*(#.*)?$/.exec(text.slice(end, lineEnd(text, end)));
  if (!ownLine || !rest) return [insertion(end, `, ${written}`)];
  const line = insertion(lineEnd(text, end), ownLine + written + (rest[1] ?? ""));
  return rest[1] ? [line] : [insertion(end, ","), line];
}

/** The comments on a member's own lines go with it. All others stay. */
export function remove({ text }: ParsedFile, slot: Slot): TextEdit[] {
  if (slot.collection.flow) return removeFromFlow(text, slot);
  const start = memberStart(text, slot);
  const end = endOfDeeperLines(text, endOf(text, slot.collection.items[slot.index]), columnOf(text, start));
  // The first key of a list's item shares its line with the dash.
  if (!startsLine(text, start)) return [deletion(start, end + text.slice(end).search(/\S|$/))];
  const from = lineStart(text, start);
  const isApart = lineAbove(text, start) === "" && (text[end + 1] ?? "\n") === "\n";
  return [deletion(isApart ? from - 1 : from, Math.min(text.length, end + 1))];
}

function removeFromFlow(text: string, { collection, index }: Slot): TextEdit[] {
  const start = memberStart(text, { collection, index });
  const end = endOf(text, collection.items[index]);
  const rest = text.slice(end, lineEnd(text, end));
  if (
    startsLine(text, start) &&
    /^\s*(,\s*)?(#.*)?$/.test(rest) &&
    (rest.includes(",") || index === collection.items.length - 1)
  )
    return [deletion(lineStart(text, start), lineEnd(text, end) + 1)];
  const comma = /^\s*,[ \t]*/.exec(text.slice(end, endOf(text, collection)));
  if (comma && (index === 0 || !/^\s*,\s*($|#|[\]}])/.test(rest)))
    return [deletion(start, end + comma[0].length)];
  const previous = index === 0 ? start : endOf(text, collection.items[index - 1]);
  return [deletion(text.slice(previous, start).includes("#") ? start : previous, end)];
}

/** An item takes the comments on its lines along. */
export function moveUp({ text }: ParsedFile, { collection, index }: Slot): TextEdit[] {
  const rangeOf = (at: number): { from: number; to: number } => {
    const [from, end] = [memberStart(text, { collection, index: at }), endOf(text, collection.items[at])];
    return { from, to: collection.flow ? end : endOfDeeperLines(text, end, columnOf(text, from)) };
  };
  const [upper, lower] = [rangeOf(index - 1), rangeOf(index)];
  return [
    { ...upper, insert: text.slice(lower.from, lower.to) },
    { ...lower, insert: text.slice(upper.from, upper.to) },
  ];
}

/** At its key, its dash or its anchor. */
function memberStart(text: string, { collection, index }: Slot): number {
  const item = collection.items[index];
  if (isPair(item)) return startOf(item);
  if (collection.flow) {
    const anchor = childOf(collection, index)?.anchor;
    return anchor ? text.lastIndexOf(`&${anchor}`, startOf(item)) : startOf(item);
  }
  const column = columnOf(text, startOf(collection));
  let line = lineStart(text, startOf(item));
  while (line > 0 && !(text[line + column] === "-" && /^[ -]*$/.test(text.slice(line, line + column))))
    line = lineStart(text, line - 1);
  return line + column;
}

export function newLine(column: number, line: string): string {
  return line === "" ? "\n" : `\n${" ".repeat(column)}${line}`;
}

export function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}

export function deletion(from: number, to: number): TextEdit {
  return { from, to, insert: "" };
}
