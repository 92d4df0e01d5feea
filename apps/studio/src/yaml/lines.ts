/** Offsets in a text whose lines end in "\n". */

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Before the line's "\n". */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === "";
}

/** The line above the one that holds `offset`. */
export function lineAbove(text: string, offset: number): string | undefined {
  const start = lineStart(text, offset);
  return start === 0 ? undefined : text.slice(lineStart(text, start - 1), start - 1);
}

/** The end of this line, or of the last of those after it that are indented past `column`. */
export function endOfDeeperLines(text: string, offset: number, column: number): number {
  let end = lineEnd(text, offset);
  for (let at = end; at < text.length; ) {
    const next = lineEnd(text, at + 1);
    const indent = text.slice(at + 1, next).search(/\S/);
    if (indent > column) end = next;
    else if (indent >= 0) break;
    at = next;
  }
  return end;
}

/** Lines and columns count from 1. A place past the end of a line or of the text is at that end. */
export function offsetOf(text: string, line: number, column = 1): number {
  let start = 0;
  for (let count = 1; count < line && start < text.length; count++) start = lineEnd(text, start) + 1;
  return Math.min(start + column - 1, lineEnd(text, start));
}
