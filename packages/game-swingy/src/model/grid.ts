/**
 * What is known of a map, as a quadtree of plain JSON. States are never changed in place, so a list of cells
 * would be copied at every step. Here a step copies one branch, and land that nobody has entered is a single 0.
 */
import type { Cell } from "@turnlog/core";
import type { Enemy } from "./events.ts";

export const UNKNOWN = 0;
export const VISITED = 1;
export const CLEARED = 2;

/** An enemy stays on its cell until it is beaten. */
export type Ground = typeof UNKNOWN | typeof VISITED | typeof CLEARED | Enemy;
type Quarter = Ground | Quarter[];

export interface Grid {
  readonly size: number;
  readonly root: Quarter;
}

export function emptyGrid(size: number): Grid {
  return { size, root: UNKNOWN };
}

export function groundAt({ size, root }: Grid, cell: Cell): Ground {
  if (Math.min(cell.x, cell.y) < 0 || Math.max(cell.x, cell.y) >= size) return UNKNOWN;
  let quarter = root;
  for (let bit = topBit(size); Array.isArray(quarter); bit--)
    quarter = quarter[indexOf(cell, bit)] ?? UNKNOWN;
  return quarter;
}

export function withGround({ size, root }: Grid, cell: Cell, ground: Ground): Grid {
  return { size, root: put(root, topBit(size), cell, ground) };
}

function put(quarter: Quarter, bit: number, cell: Cell, ground: Ground): Quarter {
  if (bit < 0) return ground;
  const parts: Quarter[] = Array.isArray(quarter) ? quarter.slice() : [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN];
  const index = indexOf(cell, bit);
  parts[index] = put(parts[index] ?? UNKNOWN, bit - 1, cell, ground);
  return parts;
}

export function isEnemy(ground: Ground): ground is Enemy {
  return typeof ground === "object";
}

function topBit(size: number): number {
  return 31 - Math.clz32(size - 1);
}

function indexOf({ x, y }: Cell, bit: number): number {
  return ((y >> bit) & 1) * 2 + ((x >> bit) & 1);
}
