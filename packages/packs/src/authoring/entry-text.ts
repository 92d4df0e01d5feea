import type { Spot } from "../problems/spot.ts";

/** The key at this spot and all that is indented under it, comments included, moved to the left margin. */
export function textOfEntry({ source, offset }: Spot): string {
  const indent = source.positionOf(offset).column - 1;
  const outdented = new RegExp(`\\n {0,${indent}}(?=[^\\s\\]}])`, "g");
  outdented.lastIndex = offset;
  const text = source.text.slice(offset, outdented.exec(source.text)?.index);
  return `${text.replace(new RegExp(`^ {0,${indent}}`, "gm"), "").trimEnd()}\n`;
}
