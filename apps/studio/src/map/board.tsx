import { type Cell, sameJson } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Region } from "./region.ts";

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A finger that taps moves this many pixels too. */
const TAP_DISTANCE = 8;
const FEWEST_CELLS = 6;

interface Props {
  readonly region: Region;
  readonly current: string;
  readonly isJoining: boolean;
  onChoose(id: string): void;
  onJoin(first: string, second: string): void;
  onMove(id: string, cell: Cell, joins?: string): void;
}

export function Board({ region, current, isJoining, onChoose, onJoin, onMove }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const press = useRef<Cell & { isDrag: boolean }>(undefined);
  const [drag, setDrag] = useState<{ readonly id: string; readonly at: Cell }>();
  const { places, ways, cells, shape } = region;
  // With a free row and column to grow into.
  const sizeIn = (axis: keyof Cell): number =>
    Math.min(shape.limit + 1, Math.max(FEWEST_CELLS, ...[...cells.values()].map((cell) => cell[axis] + 2)));
  const [columns, rows] = [sizeIn("x"), sizeIn("y")];
  const shownAt = (id: string): Cell => (drag?.id === id ? drag.at : (cells.get(id) ?? { x: 0, y: 0 }));
  useLayoutEffect(() => {
    const place =
      board.current?.querySelector(":focus") ?? board.current?.querySelector("[aria-current=true]");
    place?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current, cells]);

  /** In cells, with fractions. */
  const pointOf = ({ clientX, clientY }: PointerEvent): Cell => {
    const { left, top, width, height } = board.current?.getBoundingClientRect() ?? new DOMRect();
    const along = (share: number, size: number): number =>
      Math.max(0, Math.min(size - 1, share * size - 0.5));
    return { x: along((clientX - left) / width, columns), y: along((clientY - top) / height, rows) };
  };
  const onPointerMove = (id: string, event: PointerEvent): void => {
    if (press.current === undefined || event.buttons === 0) return;
    const { x, y } = press.current;
    press.current.isDrag ||= Math.hypot(event.clientX - x, event.clientY - y) > TAP_DISTANCE;
    if (press.current.isDrag) setDrag({ id, at: pointOf(event) });
  };
  const onPointerUp = (id: string, event: PointerEvent): void => {
    setDrag(undefined);
    if (!press.current?.isDrag) return;
    const cell = nearest(pointOf(event));
    const other = region.placeAt(cell);
    if (other) onJoin(id, other.id);
    else onMove(id, cell);
  };
  const onKeyDown = (id: string, event: KeyboardEvent): void => {
    press.current = undefined;
    const step = STEPS[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cell = region.freeCellFrom(id, step);
    if (cell) onMove(id, cell, `moving ${id}`);
  };
  const target = drag && nearest(drag.at);
  return (
    <div class={isJoining ? "board-frame joining" : "board-frame"}>
      <div ref={board} class="map-board" style={{ "--columns": columns, "--rows": rows }}>
        <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden="true">
          {target && <rect x={target.x - 0.45} y={target.y - 0.45} width={0.9} height={0.9} rx={0.15} />}
          {ways.map(({ from, to, isGuarded }) => (
            <path
              key={`${from} ${to}`}
              class={`${isGuarded ? "guarded" : ""} ${from === current || to === current ? "near" : ""}`}
              d={`M${shownAt(from).x} ${shownAt(from).y}L${shownAt(to).x} ${shownAt(to).y}`}
            />
          ))}
        </svg>
        {places.map(({ id, name, sort }) => (
          <button
            key={id}
            type="button"
            class={`map-place sort-${sort}${sameJson(target, cells.get(id)) ? " target" : ""}`}
            style={{ "--x": shownAt(id).x, "--y": shownAt(id).y }}
            aria-current={id === current}
            onPointerDown={(event) => {
              press.current = { x: event.clientX, y: event.clientY, isDrag: false };
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={(event) => onPointerMove(id, event)}
            onPointerUp={(event) => onPointerUp(id, event)}
            onPointerCancel={() => setDrag(undefined)}
            onKeyDown={(event) => onKeyDown(id, event)}
            onClick={() => press.current?.isDrag || onChoose(id)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}

function nearest({ x, y }: Cell): Cell {
  return { x: Math.round(x), y: Math.round(y) };
}
