import type { Cell } from "@turnlog/core";
import type { Content } from "../model/content.ts";
import type { Direction } from "../model/events.ts";

export const DIRECTIONS: readonly Direction[] = ["north", "south", "west", "east"];

const STEPS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  east: { x: 1, y: 0 },
};

export function mapSide(level: number, { map }: Content): number {
  return (level - 1) * map.per_level + map.base - (level % 2);
}

export function middleOf(size: number): Cell {
  const middle = Math.floor(size / 2);
  return { x: middle, y: middle };
}

export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
}
