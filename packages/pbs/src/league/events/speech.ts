/** A message box's text as a step. */
import type { Step } from "@turnlog/campaign";
import { NAME_LIMIT } from "@turnlog/core";
import { cut } from "../../read/notes.ts";

const LONGEST = 2000;
/** Boxes hold two lines, so one speech is often several. They are joined up to what fits a phone. */
const COMFORTABLE = 170;
const NAME_BOX = /\\(?:xn|dxn|tg)\[([^\],]{1,40})[^\]]{0,80}\]/i;
const NAME_AND_COLON =
  /^((?:\?\?\?|\{trainer\}|\p{Lu}[\p{L}'.-]{0,19})(?: [\p{Lu}\d][\p{L}\d'.-]{0,19}){0,2}): ?(?=[^\s\d/])/u;

/** Without the codes for colour, pauses and sounds. What a variable would show is a gap. */
export function plainText(written: string): string {
  return cut(written, LONGEST)
    .replaceAll("{", "(")
    .replaceAll("}", ")")
    .replace(/\\PN(?!UPPER)|\\PNUPPER/gi, "{trainer}")
    .replace(/\\v\[\d{1,4}\]/gi, "…")
    .replace(/\\[a-z]{1,8}\[[^\]]*\]|\\\[[\da-f]{8}\]|<\/?[a-z][a-z\d]{0,7}(=[^>]*)?>/gi, (code) =>
      code === "<br>" ? " " : "",
    )
    .replace(/\\n/gi, " ")
    .replace(/\\(pog|pg|pm|cn|pt|op|cl|wu|wm|wd|[brg.|!^1])/gi, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** A name for a menu: plain, short, and with no placeholder. */
export function plainName(written: string): string {
  return cut(
    plainText(written).replaceAll("{trainer}'s", "Your").replaceAll("{trainer}", "You"),
    NAME_LIMIT,
  ).trim();
}

/** Nothing if the box is empty. The speaker is whoever its name box or its first words name, or else `usual`. */
export function speechOf(written: string, usual?: string): Step[] {
  const text = plainText(written);
  const [prefix = "", named] = NAME_AND_COLON.exec(text) ?? [];
  const by = plainName(NAME_BOX.exec(written)?.[1] ?? named ?? usual ?? "");
  if (text === "") return [];
  return [
    by
      ? { say: text.slice(prefix.length), by }
      : /^\{trainer\} \p{Ll}/u.test(text)
        ? { tell: text }
        : { say: text },
  ];
}

export function withSpeechesJoined(steps: readonly Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const say =
      last?.say !== undefined && step.say !== undefined && last.by === step.by && `${last.say} ${step.say}`;
    if (say && say.length <= COMFORTABLE) joined.splice(-1, 1, { ...step, say });
    else joined.push(step);
  }
  return joined;
}
