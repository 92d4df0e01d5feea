import { diffArrays } from "diff";
import { clashOf } from "./clashes.ts";

/** Two texts that differ in more lines than this are taken to differ throughout, since comparing takes its square. */
const MOST_DIFFERENCES = 2000;

/** One side has `lines` in place of the base's lines from `from` up to `to`. */
interface Hunk {
  readonly side: "mine" | "theirs";
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

/** The changes of both sides. Unlike Git, it lets them change lines that are next to each other. */
export function mergeText(base: string, mine: string, theirs: string): string {
  const lines = linesOf(base);
  const hunks = [...hunksOf("mine", lines, linesOf(mine)), ...hunksOf("theirs", lines, linesOf(theirs))];
  let [merged, done] = ["", 0];
  for (const { from, to, members } of overlapping(hunks)) {
    const [my, their] = [rewritten("mine"), rewritten("theirs")];
    merged += lines.slice(done, from).join("");
    done = to;
    if (members.length === 1) merged += members[0]?.side === "mine" ? my : their;
    else if (my === their) merged += my;
    else merged += from === to ? their + my : clashOf(my, their);

    function rewritten(side: Hunk["side"]): string {
      const stretch = lines.slice(from, to);
      for (const hunk of members.filter((each) => each.side === side).reverse())
        stretch.splice(hunk.from - from, hunk.to - hunk.from, hunk.lines.join(""));
      return stretch.join("");
    }
  }
  return merged + lines.slice(done).join("");
}

/** Each with its line end, which the last is given if it has none. */
function linesOf(text: string): string[] {
  return text === ""
    ? []
    : text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => `${line}\n`);
}

function hunksOf(side: Hunk["side"], base: string[], changed: string[]): Hunk[] {
  const parts = diffArrays(base, changed, { maxEditLength: MOST_DIFFERENCES });
  if (parts === undefined) return [{ side, from: 0, to: base.length, lines: changed }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const begun = hunks.at(-1)?.to === at ? hunks.pop() : undefined;
      hunks.push({ side, from: begun?.from ?? at, to, lines: added ? value : (begun?.lines ?? []) });
    }
    at = to;
  }
  return hunks;
}

/** Hunks that touch one line, or that insert at one place, in the order of the text. */
function overlapping(hunks: readonly Hunk[]): { from: number; to: number; members: Hunk[] }[] {
  const groups: ReturnType<typeof overlapping> = [];
  for (const hunk of hunks.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last && (hunk.from < last.to || hunk.to === last.from)) {
      last.members.push(hunk);
      last.to = Math.max(last.to, hunk.to);
    } else groups.push({ from: hunk.from, to: hunk.to, members: [hunk] });
  }
  return groups;
}
