/**
 * An edit changes one entry of a file that may hold a thousand. So the entries of a table are parsed one by one,
 * which lets a cache answer for the others, and the rest of the file is parsed with comments in their place.
 *
 * That gives what one parse of the whole would, errors included, because a key that starts a line ends whatever
 * came before it in its mapping. Only a sound entry between two sound ones is set aside, so the parser still sees
 * each slip with its neighbours, and how each table starts and ends.
 */
import { FILE_TOKENS } from "../problems/limits.ts";
import { type MapNode, nodeOf, type YamlNode, type YamlPair } from "./nodes.ts";
import { outlineOf } from "./outline.ts";
import { parseYaml } from "./parse.ts";

/** An entry is parsed under this line, so that it is as deep as in its file. */
const HEADER = "table:\n";
/** No character makes more than two tokens. A longer file may be past the limit, which only one parse can tell. */
const LONGEST_FILE = FILE_TOKENS / 2;
/** Under a bracket, a quote or a directive, a line that looks like an entry may be none. */
const PLAIN_START = /^ *([\p{L}\p{N}_$.]|---\s*$)/u;

/** Takes an entry under `HEADER`, and gives nothing unless that is one key with its value. */
export type EntryParser = (text: string) => YamlPair | undefined;

/** Entries that follow one another, after the one whose key is at `after`. */
interface Run {
  readonly after: number;
  readonly pairs: YamlPair[];
}

interface Piece {
  readonly start: number;
  readonly text: string;
}

export const parseEntry: EntryParser = (text) => {
  const parsed = parseYaml(text);
  const [root, second] = parsed.kind === "parsed" ? parsed.documents : [];
  const pair = second === undefined ? onlyPairOf(onlyPairOf(nodeOf(root?.contents, text))?.value) : undefined;
  const startsLine = pair?.key?.at === HEADER.length + text.slice(HEADER.length).search(/[^ ]/);
  return startsLine && pair.key && "text" in pair.key ? pair : undefined;
};

function onlyPairOf(node: YamlNode | null | undefined): YamlPair | undefined {
  return isBlockMap(node) && node.pairs.length === 1 ? node.pairs[0] : undefined;
}

function isBlockMap(node: YamlNode | null | undefined): node is MapNode {
  return node !== null && node !== undefined && "pairs" in node && !node.isInBraces;
}

/** `rest` has every offset of `text`. */
export function setAsideEntries(text: string, parse: EntryParser): { rest: string; runs: Run[] } {
  const runs: Run[] = [];
  let rest = "";
  for (const pieces of text.length > LONGEST_FILE ? [] : tablesIn(text)) {
    const pairs = pieces.map((piece) => parse(HEADER + piece.text));
    if (!pairs[0] && !PLAIN_START.test(pieces[0]?.text ?? "")) continue;
    for (const [index, { start, text: written }] of pieces.entries()) {
      const [before, pair, earlier] = [pieces[index - 1], pairs[index], pairs[index - 1]];
      if (!before || !pair || !earlier || !pairs[index + 1]) continue;
      if (rest.length < start) runs.push({ after: before.start + before.text.search(/[^ ]/), pairs: [] });
      runs.at(-1)?.pairs.push({ ...pair, shift: start - HEADER.length });
      rest += `${text.slice(rest.length, start)}${"#".repeat(written.length - 1)}\n`;
    }
  }
  return { rest: rest + text.slice(rest.length), runs };
}

/** The entries under each top-level key that has enough for one to be set aside. */
function tablesIn(text: string): Piece[][] {
  const headings = [...outlineOf(text)];
  const tables: Piece[][] = [];
  for (const [index, { offset, isTop }] of headings.entries()) {
    const piece = { start: offset, text: text.slice(offset, headings[index + 1]?.offset) };
    if (isTop && !PLAIN_START.test(piece.text)) return [];
    if (isTop) tables.push([]);
    else tables.at(-1)?.push(piece);
  }
  return tables.filter((pieces) => pieces.length > 2);
}

/** Puts the entries back into the documents of the rest, and says whether each found its place. */
export function withEntries(documents: readonly (YamlNode | null)[], runs: readonly Run[]): boolean {
  const unplaced = new Map(runs.map(({ after, pairs }) => [after, pairs]));
  const tables = documents.filter(isBlockMap).flatMap(({ pairs }) => pairs.map(({ value }) => value));
  for (const table of runs.length > 0 ? tables.filter(isBlockMap) : []) {
    table.pairs = table.pairs.flatMap((pair) => {
      const at = pair.key?.at ?? -1;
      const following = unplaced.get(at) ?? [];
      unplaced.delete(at);
      return [pair, ...following];
    });
  }
  return unplaced.size === 0;
}
