import type { Cell, CellMark } from "@turnlog/core";
import type { JSX } from "preact";

interface Props extends Cell {
  readonly mark: CellMark;
  /** It lies on the map's border. */
  readonly edge: boolean;
}

/** Drawn in a square of side 10. Unknown land gets scenery, which says nothing of what hides there. */
const SCENERY = [
  "M5 1.5 7.2 5h-1l1.6 2.6H5.5V9h-1V7.6H2.2L3.8 5h-1z",
  "M3 3l1.7 4H1.3zM6.5 3.5 8.7 8.5H4.3z",
  "M1.5 7.5 4 3.5l1.5 2.3 1-1.3 2 3z",
  "M3.5 7l-.8-2 1.4 1.2L4.7 4l.6 2.2L6.7 5 6 7z",
];

const SIGNS: Readonly<Partial<Record<CellMark, string>>> = {
  enemy: "M5 2.3v3.3M5 7.6v.1",
  cleared: "M2.5 2.5l5 5M7.5 2.5l-5 5M5.8 7.5l1.7-1.7M2.5 5.8l1.7 1.7",
};

export function Tile({ x, y, mark, edge }: Props): JSX.Element {
  const scatter = Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b), 0xc2b2ae35) >>> 24;
  const scenery = mark === "unknown" && !edge ? SCENERY[scatter % (SCENERY.length * 2)] : undefined;
  return (
    <g
      class={`tile ${mark}${edge ? " edge" : ""}${(x + y) % 2 ? " odd" : ""}`}
      transform={`translate(${x} ${y}) scale(.1)`}
    >
      <rect x=".3" y=".3" width="9.4" height="9.4" rx="1.6" />
      {scenery && <path class="scenery" d={scenery} />}
      {SIGNS[mark] && <path class="sign" d={SIGNS[mark]} />}
    </g>
  );
}
