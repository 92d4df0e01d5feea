/**
 * Where two people changed the same lines, the file keeps both versions until the author chooses. The other version
 * is a comment, so the pack still loads, and any editor can settle it.
 */
import type { TextEdit } from "../draft/text-edit.ts";

const START = "# <<< These lines were changed in two places. In the studio they became:\n";
const MIDDLE = "# === Elsewhere they became:\n";
const END = "# >>>\n";
const CLASH = new RegExp(`^${START}((?:(?!# <<<).*\n)*?)${MIDDLE}((?:#.*\n)*?)${END}`, "gm");

export interface Clash extends Pick<TextEdit, "from" | "to"> {
  readonly mine: string;
  readonly theirs: string;
}

/** Both are whole lines. */
export function clashOf(mine: string, theirs: string): string {
  return `${START}${mine}${MIDDLE}${theirs.replace(/.*\n/g, "#|$&")}${END}`;
}

export function clashesIn(text: string): Clash[] {
  if (!text.includes(START)) return [];
  return [...text.matchAll(CLASH)].map(({ 0: whole, 1: mine = "", 2: theirs = "", index }) => ({
    from: index,
    to: index + whole.length,
    mine,
    theirs: theirs.replace(/^#\|?/gm, ""),
  }));
}
