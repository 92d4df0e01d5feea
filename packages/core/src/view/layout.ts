/** Positions for a graph of places whose author gave none, or only some. */
import type { Cell } from "./scene.ts";

export interface LooseNode {
  readonly id: string;
  readonly position?: Cell | undefined;
  readonly neighbours: readonly string[];
}

/** A road turns back after this many places, so that a long one fits a screen. */
const ROW_LENGTH = 8;

/** A cell of its own for every node. The road starts at the first node. */
export function layOut(nodes: readonly LooseNode[]): Map<string, Cell> {
  const layers = layersOf(nodes);
  const cells = new Map<string, Cell>();
  const taken = new Set<string>();
  const put = (id: string, wanted: Cell): void => {
    const cell = freeCellNear(wanted, taken);
    cells.set(id, cell);
    taken.add(`${cell.x} ${cell.y}`);
  };
  for (const { id, position } of nodes) if (position) put(id, position);
  if (cells.size === 0) return winding(layers);
  for (const { id, neighbours } of layers.flat()) {
    const beside = neighbours.map((other) => cells.get(other)).find((cell) => cell !== undefined);
    if (!cells.has(id)) put(id, beside ?? { x: 0, y: 0 });
  }
  return cells;
}

/** The nodes by their distance from the first. A part that is cut off follows on, from its own first node. */
function layersOf(nodes: readonly LooseNode[]): LooseNode[][] {
  const left = new Map(nodes.map((node) => [node.id, node]));
  const take = (id: string): LooseNode[] => {
    const node = left.get(id);
    left.delete(id);
    return node ? [node] : [];
  };
  const layers: LooseNode[][] = [];
  for (const { id } of nodes) {
    for (let layer = take(id); layer.length > 0; ) {
      layers.push(layer);
      layer = layer.flatMap(({ neighbours }) => neighbours.flatMap(take));
    }
  }
  return layers;
}

/** A column for each layer: eastwards, then westwards beneath that, and so on. */
function winding(layers: readonly LooseNode[][]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  for (let first = 0, top = 0, eastwards = true; first < layers.length; first += ROW_LENGTH) {
    const row = layers.slice(first, first + ROW_LENGTH);
    for (const [step, layer] of row.entries()) {
      const x = eastwards ? step : ROW_LENGTH - 1 - step;
      for (const [down, { id }] of layer.entries()) cells.set(id, { x, y: top + down });
    }
    top += Math.max(...row.map(({ length }) => length));
    eastwards = !eastwards;
  }
  return cells;
}

function freeCellNear({ x, y }: Cell, taken: ReadonlySet<string>): Cell {
  for (let distance = 0; ; distance++) {
    for (let down = -distance; down <= distance; down++) {
      const across = distance - Math.abs(down);
      const free = [x + across, x - across].find(
        (each) => each >= 0 && y + down >= 0 && !taken.has(`${each} ${y + down}`),
      );
      if (free !== undefined) return { x: free, y: y + down };
    }
  }
}
