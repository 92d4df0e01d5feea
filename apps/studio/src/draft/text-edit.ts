/** Its offsets are into the text before the change, whose lines end in "\n". */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface Edited {
  readonly text: string;
  /** The edits that lead back. */
  readonly inverse: readonly TextEdit[];
}

/** The edits may come in any order, and must not overlap. Insertions at one offset keep their order. */
export function applyEdits(before: string, edits: readonly TextEdit[]): Edited {
  const inverse: TextEdit[] = [];
  let [text, done] = ["", 0];
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < done || to < from || to > before.length)
      throw new RangeError(`The edit from ${from} to ${to} overlaps another, or lies outside the text.`);
    text += before.slice(done, from);
    inverse.push({ from: text.length, to: text.length + insert.length, insert: before.slice(from, to) });
    text += insert;
    done = to;
  }
  return { text: text + before.slice(done), inverse };
}

/** One edit that leaves alone what the two texts begin and end with. */
export function editBetween(before: string, after: string): TextEdit {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
