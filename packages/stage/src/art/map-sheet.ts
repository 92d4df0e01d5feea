import type { Cell, PlaceNode, PlacesScene } from "@turnlog/core";

/** The room that one place gets, in pixels at full size: enough for a long name beneath it. */
export const ROOM = { width: 104, height: 80 } as const;
/** Sea around the outermost places, in rooms. */
const MARGIN = 0.9;
/** Wider stretches with no place in them are closed up, or a thinly settled map would be nearly all sea. */
const WIDEST_GAP = 2;

export interface PlottedNode extends PlaceNode, Cell {}

interface PlottedLink {
  readonly from: PlottedNode;
  readonly to: PlottedNode;
  readonly closed: boolean;
}

/** A graph of places, in pixels. */
export interface MapSheet {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly PlottedNode[];
  readonly links: readonly PlottedLink[];
}

export function sheetOf(scene: Pick<PlacesScene, "nodes" | "links">): MapSheet {
  const columns = closedUp(scene.nodes.map(({ position }) => position.x));
  const rows = closedUp(scene.nodes.map(({ position }) => position.y));
  const nodes = scene.nodes.map((node) => ({
    ...node,
    x: (MARGIN + (columns.get(node.position.x) ?? 0)) * ROOM.width,
    y: (MARGIN + (rows.get(node.position.y) ?? 0)) * ROOM.height,
  }));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const links = scene.links.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    return from && to ? { from, to, closed: link.closed } : [];
  });
  return {
    width: (Math.max(0, ...columns.values()) + 2 * MARGIN) * ROOM.width,
    height: (Math.max(0, ...rows.values()) + 2 * MARGIN) * ROOM.height,
    nodes,
    links,
  };
}

/** Where each coordinate goes, counting from 0. */
function closedUp(coordinates: readonly number[]): Map<number, number> {
  const sorted = [...new Set(coordinates)].sort((a, b) => a - b);
  let at = 0;
  return new Map(
    sorted.map((each, index) => {
      at += Math.min(WIDEST_GAP, each - (sorted[index - 1] ?? each));
      return [each, at];
    }),
  );
}
