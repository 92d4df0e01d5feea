import { type Cell, type CellMark, type MapScene, viewStart } from "@turnlog/core";
import { bar, type Colors, type Style } from "./style.ts";
import { padEnd, printable, truncate } from "./text.ts";

/** The rows left for the frame, the story of the last answer and the next question. */
const OTHER_ROWS = 13;
const FEWEST_CELLS = 5;
const MOST_COLUMNS = 19;
const PANEL_WIDTH = 36;
const PANEL_GAP = "   ";
const PANEL_BAR_WIDTH = 12;
/** A border and a space on either side, less the space after the last cell. */
const FRAME_WIDTH = 3;

/** A run of cells along one axis. */
interface Span {
  readonly cells: readonly number[];
  readonly moreBefore: boolean;
  readonly moreAfter: boolean;
}

/**
 * The part of the map around the hero, with the hero's figures and a legend beside it. A solid border is the
 * map's edge; one of arrows means that the map goes on that way.
 */
export function renderMap(scene: MapScene, style: Style): string[] {
  const besideWidth = style.width - PANEL_WIDTH - PANEL_GAP.length;
  const beside = besideWidth >= FRAME_WIDTH + 2 * Math.min(scene.size, 9);
  const mostColumns = Math.min(
    MOST_COLUMNS,
    Math.floor(((beside ? besideWidth : style.width) - FRAME_WIDTH) / 2),
  );
  const columns = spanAround(scene.position.x, scene.size, mostColumns);
  const rows = spanAround(scene.position.y, scene.size, style.height - OTHER_ROWS);
  const map = framed(scene, columns, rows, style.colors);
  const panel = panelOf(scene, style);
  if (!beside) return [...map, ...panel];
  const mapWidth = FRAME_WIDTH + 2 * columns.cells.length;
  return Array.from({ length: Math.max(map.length, panel.length) }, (_, row) =>
    (padEnd(map[row] ?? "", mapWidth) + PANEL_GAP + (panel[row] ?? "")).trimEnd(),
  );
}

function spanAround(centre: number, size: number, most: number): Span {
  const length = Math.min(size, Math.max(FEWEST_CELLS, most));
  const first = viewStart(centre, length, size);
  return {
    cells: Array.from({ length }, (_, offset) => first + offset),
    moreBefore: first > 0,
    moreAfter: first + length < size,
  };
}

function glyphsIn(colors: Colors): Record<CellMark | "hero", string> {
  return {
    hero: colors.bold(colors.yellow("@")),
    unknown: colors.dim("."),
    visited: colors.cyan("o"),
    enemy: colors.bold(colors.red("!")),
    cleared: colors.green("x"),
  };
}

function framed(scene: MapScene, columns: Span, rows: Span, colors: Colors): string[] {
  const glyphs = glyphsIn(colors);
  const { position, enemy } = scene;
  const hero = enemy ? colors.bold(colors.red("@")) : glyphs.hero;
  const glyphAt = (cell: Cell): string =>
    cell.x === position.x && cell.y === position.y ? hero : glyphs[scene.markAt(cell)];
  const across = (more: boolean, arrow: string): string =>
    `+${more ? colors.dim(`${` ${arrow}`.repeat(columns.cells.length)} `) : "-".repeat(2 * columns.cells.length + 1)}+`;
  const left = columns.moreBefore ? colors.dim("<") : "|";
  const right = columns.moreAfter ? colors.dim(">") : "|";
  return [
    across(rows.moreBefore, "^"),
    ...rows.cells.map((y) => `${left} ${columns.cells.map((x) => glyphAt({ x, y })).join(" ")} ${right}`),
    across(rows.moreAfter, "v"),
  ];
}

function panelOf({ hero, facts, size, position: { x, y } }: MapScene, { rich, colors }: Style): string[] {
  const cut = (text: string): string => truncate(printable(text), PANEL_WIDTH);
  const glyphs = glyphsIn(colors);
  const progress = hero.gauges
    .filter(({ kind }) => kind === "experience")
    .map(
      (gauge) => `XP: ${rich ? `${bar(gauge, colors, PANEL_BAR_WIDTH)} ` : ""}${gauge.value}/${gauge.max}`,
    );
  return [
    colors.bold(cut(hero.name)),
    cut(hero.level === undefined ? hero.caption : `Level ${hero.level} ${hero.caption}`),
    ...progress,
    ...facts.map(({ label, value }) => cut(`${label}: ${value}`)),
    "",
    `Map: ${size} by ${size}`,
    cut(`To edge: N ${y} S ${size - 1 - y} W ${x} E ${size - 1 - x}`),
    `${glyphs.hero} you    ${glyphs.visited} visited  ${glyphs.unknown} unknown`,
    `${glyphs.enemy} enemy  ${glyphs.cleared} fight won`,
  ];
}
