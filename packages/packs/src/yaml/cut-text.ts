/**
 * In YAML " #" starts a comment even in mid-sentence. People put a space after the "#" of a comment that they mean,
 * and none in `#1` or `#ff0000`.
 */
import type { Problems } from "../problems/problems.ts";
import { quoted } from "../problems/wording.ts";
import type { Tree } from "./tree.ts";

const UNMEANT_COMMENT = /[ \t]*#(?=[^\s#])/y;

export const HASH_ADVICE = 'A "#" after a space starts a comment. To keep it, put the text in double quotes.';

/** The offset of the "#", if such a comment comes next. */
export function cutAfter(text: string, offset: number): number | undefined {
  UNMEANT_COMMENT.lastIndex = offset;
  return UNMEANT_COMMENT.test(text) ? UNMEANT_COMMENT.lastIndex - 1 : undefined;
}

/** For a value that is free text. After a number or an id, a comment is only a comment. */
export function warnIfCut(tree: Tree, problems: Problems): void {
  if (tree.kind !== "scalar" || tree.cutAt === undefined) return;
  const effect =
    tree.text === "" ? "This text is read as empty." : `This text ends at ${quoted(lastWordOf(tree.text))}.`;
  problems.warningOnce(tree.cutAt, `${effect} ${HASH_ADVICE}`);
}

function lastWordOf(text: string): string {
  return text.slice(text.lastIndexOf(" ") + 1);
}
