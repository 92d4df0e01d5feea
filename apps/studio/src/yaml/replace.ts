/** The smallest edits that give a member of a mapping or a list another value. */
import { isCollection, isPair, isScalar, type Pair, type Scalar } from "yaml";
import type { TextEdit } from "../draft/text-edit.ts";
import { columnOf, endOfDeeperLines, lineEnd } from "./lines.ts";
import { childOf, endOf, type ParsedFile, startOf } from "./parsed-file.ts";
import { literalOf, scalarText } from "./scalars.ts";
import { newLine, type Slot } from "./splice.ts";
import { type Flow, Style, Verbatim } from "./style.ts";

export function replace(file: ParsedFile, slot: Slot, value: unknown, flow?: Flow): TextEdit[] {
  const { text } = file;
  const { collection, index } = slot;
  const [item, old] = [collection.items[index], childOf(collection, index)];
  const [from, to] = [startOf(old), endOf(text, old)];
  const isInFlow = collection.flow === true;
  const style = new Style(file);
  const isPlain = typeof value !== "object" || value === null;
  const inline = isPlain
    ? scalarText(value, isInFlow, isScalar(old) ? old : undefined)
    : style.inline(value, isInFlow);
  const lines = isInFlow || !isPair(item) ? undefined : linesUnder(file, item, value, style, flow);
  const isBlock = isCollection(old) ? !old.flow : isScalar(old) && isBlockScalar(old);
  if (isPair(item) && (lines || isBlock)) {
    const column = columnOf(text, startOf(item));
    const colon = text.indexOf(":", endOf(text, item.key)) + 1;
    const firstEnd = lineEnd(text, colon);
    const comment = text.slice(colon, firstEnd).search(/\s+#|\s*$/);
    const headEnd = !isBlock && to <= firstEnd ? to : colon + comment;
    const [head = "", ...below] = lines ?? [inline];
    return [
      { from: colon, to: headEnd, insert: head && ` ${head}` },
      { from: firstEnd, to: lineEnd(text, to), insert: below.map((line) => newLine(column, line)).join("") },
    ];
  }
  // Where nothing was written, there may be no space after the colon or before a comment.
  const before = from === to && /\S/.test(text.charAt(from - 1)) ? " " : "";
  return [{ from, to, insert: before + inline + (text[to] === "#" ? " " : "") }];
}

/** What follows the colon on its line, and the lines below. Nothing if the value goes on that line alone. */
function linesUnder(
  { text }: ParsedFile,
  pair: Pair,
  value: unknown,
  style: Style,
  flow: Flow,
): string[] | undefined {
  if (typeof value !== "string") {
    const below = style.below(String(pair.key), value, flow);
    return below && ["", ...below];
  }
  const end = lineEnd(text, endOf(text, pair));
  // A comment below that is indented further would become part of the text.
  const isSafe = endOfDeeperLines(text, end, columnOf(text, startOf(pair))) === end && end < text.length;
  const isWanted = value.includes("\n") || (isScalar(pair.value) && isBlockScalar(pair.value));
  const literal = isSafe && isWanted ? literalOf(value) : undefined;
  return literal && [literal.header, ...literal.lines.map((line) => line && style.indent + line)];
}

function isBlockScalar({ type }: Scalar): boolean {
  return type === "BLOCK_LITERAL" || type === "BLOCK_FOLDED";
}

/** A value with `&name` before it. */
export function anchored(file: ParsedFile, name: string, value: unknown, isInFlow: boolean): Verbatim {
  return new Verbatim(`&${name} ${new Style(file).inline(value, isInFlow)}`);
}
