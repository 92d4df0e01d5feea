import type { CellMark, MapScene } from "@turnlog/core";
import type { Style } from "./style.ts";

const MOST_ROWS = 11;
const MOST_COLUMNS = 25;

/** The part of the map around the hero. */
export function renderMap(scene: MapScene, { colors }: Style): string[] {
  const glyphs: Record<CellMark, string> = {
    unknown: colors.dim("."),
    visited: colors.cyan("o"),
    enemy: colors.red("!"),
    cleared: colors.green("x"),
  };
  const { position, size } = scene;
  const columns = windowAround(position.x, size, MOST_COLUMNS);
  return windowAround(position.y, size, MOST_ROWS).map((y) =>
    columns
      .map((x) =>
        x === position.x && y === position.y ? colors.yellow("@") : glyphs[scene.markAt({ x, y })],
      )
      .join(" "),
  );
}

function windowAround(centre: number, size: number, most: number): number[] {
  const length = Math.min(size, most);
  const first = Math.min(Math.max(0, centre - Math.floor(length / 2)), size - length);
  return Array.from({ length }, (_, offset) => first + offset);
}
