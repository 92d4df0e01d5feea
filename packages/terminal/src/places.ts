/** A graph of places, drawn with numbers. The list that follows it has their names. */
import { type Cell, type PlaceNode, type PlacesScene, viewStart } from "@turnlog/core";
import type { Colors, Style } from "./style.ts";
import { printable } from "./text.ts";

/** The columns from one position to the next. A row of links lies between two rows of places. */
const STEP = { widest: 8, narrowest: 6 };
const NODE_WIDTH = 5;
/** The rows left for the legend, the question and its choices. */
const OTHER_ROWS = 11;
const FEWEST_ROWS = 3;

/** `numberOf` is what a node is labelled with. A large map is cut down to the part around the current place. */
export function renderPlaces(
  { nodes, links }: PlacesScene,
  numberOf: (node: PlaceNode) => number,
  { colors, width, height, rich }: Style,
): string[] {
  const here = nodes.find(({ status }) => status === "current") ?? nodes[0];
  if (here === undefined) return [];
  const columns = axisOf(nodes, here, "x", Math.floor((width - NODE_WIDTH) / STEP.narrowest) + 1);
  const rows = axisOf(
    nodes,
    here,
    "y",
    rich ? Math.max(FEWEST_ROWS, Math.ceil((height - OTHER_ROWS) / 2)) : nodes.length,
  );
  const step = Math.min(STEP.widest, Math.floor((width - NODE_WIDTH) / Math.max(1, columns.length - 1)));
  const canvas = Array.from({ length: 2 * rows.length - 1 }, () =>
    Array.from({ length: step * (columns.length - 1) + NODE_WIDTH }, () => " "),
  );
  const centres = new Map(
    nodes.map(({ id, position: { x, y } }) => [id, { x: step * columns.of(x) + 2, y: 2 * rows.of(y) }]),
  );
  const put = ({ x, y }: Cell, text: string): void => {
    const row = canvas[y];
    if (row?.[x] !== undefined) row[x] = text;
  };
  for (const { from, to, closed } of links) {
    const [start, end] = [centres.get(from), centres.get(to)];
    const strokes = start && end ? strokesBetween(start, end) : [];
    for (const [index, { cell, glyph }] of strokes.entries())
      put(cell, closed && index === Math.floor(strokes.length / 2) ? colors.red("x") : colors.dim(glyph));
  }
  const kinds = [...new Set(nodes.map(({ kind }) => kind))].sort().reverse();
  for (const node of nodes) {
    const { x, y } = centres.get(node.id) ?? { x: 0, y: 0 };
    const label = bracketed(`${node === here ? "@" : ""}${numberOf(node)}`, kinds.indexOf(node.kind));
    for (const [offset, character] of [...label].entries())
      put({ x: x - Math.floor((label.length - 1) / 2) + offset, y }, paintFor(node, colors)(character));
  }
  const isCut = columns.isCut || rows.isCut;
  const legend = [
    ...kinds.map((kind, index) => bracketed(printable(kind), index)),
    "@ you",
    "x closed",
    ...(isCut ? ["(the part around you)"] : []),
  ];
  return [...canvas.map((row) => row.join("").trimEnd()), colors.dim(legend.join("  "))];
}

interface Axis {
  readonly length: number;
  readonly isCut: boolean;
  /** Outside 0 to `length` for what is cut off. */
  of(position: number): number;
}

/** Positions that nobody has are closed up, so that a map in tens looks the same as one in ones. */
function axisOf(nodes: readonly PlaceNode[], here: PlaceNode, key: keyof Cell, most: number): Axis {
  const used = [...new Set(nodes.map(({ position }) => position[key]))].sort((a, b) => a - b);
  const length = Math.max(1, Math.min(most, used.length));
  const first = viewStart(used.indexOf(here.position[key]), length, used.length);
  return { length, isCut: length < used.length, of: (position) => used.indexOf(position) - first };
}

/** One stroke in each row between the two, or along the row that they share. */
function strokesBetween(start: Cell, end: Cell): { cell: Cell; glyph: string }[] {
  const [across, down] = [end.x - start.x, end.y - start.y];
  const steps = Math.abs(down === 0 ? across : down);
  const glyph = down === 0 ? "-" : across === 0 ? "|" : across * down > 0 ? "\\" : "/";
  return Array.from({ length: Math.max(0, steps - 1) }, (_, index) => {
    const share = (index + 1) / steps;
    return {
      cell: { x: Math.round(start.x + share * across), y: Math.round(start.y + share * down) },
      glyph,
    };
  });
}

function bracketed(text: string, kind: number): string {
  const [open, close] = ["[]", "()", "{}"][kind] ?? "<>";
  return `${open}${text}${close}`;
}

function paintFor({ status }: PlaceNode, colors: Colors): (text: string) => string {
  const current = (text: string): string => colors.bold(colors.yellow(text));
  return { current, visited: colors.cyan, open: colors.green, closed: colors.dim }[status];
}
