/** The geometry of a square map, which games and views must agree on. */
import type { Cell } from "./scene.ts";

export function stepsToEdge({ x, y }: Cell, size: number): number {
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}

/** Where a view of `length` cells starts on one axis: centred, unless that would run off the map. */
export function viewStart(centre: number, length: number, size: number): number {
  return Math.min(Math.max(0, centre - Math.floor(length / 2)), size - length);
}
