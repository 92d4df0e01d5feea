import type { Icon, IconShape } from "@turnlog/core";
import type { JSX } from "preact";
import { tintStyle } from "./looks.ts";

/** What a part of a drawing is painted with. The style sheet mixes the first three from the icon's tint. */
type Paint = "body" | "shade" | "light" | "glass" | "paper" | "metal" | "wood" | "leaf" | "stroke" | "gleam";

/** Paths on a square of 32, from back to front. */
const DRAWINGS: Readonly<Record<IconShape, readonly (readonly [Paint, string])[]>> = {
  bottle: [
    ["glass", "M13 6h6v5.5a9.2 9.2 0 1 1-6 0z"],
    ["body", "M7.1 18q4.4-2 8.9 0t8.9 0a9.2 9.2 0 1 1-17.8 0z"],
    ["wood", "M12 2.5h8v4h-8z"],
    ["gleam", "M16 21v5m-2.5-2.5h5"],
  ],
  vial: [
    ["glass", "M11.5 7h9v18a4.5 4.5 0 0 1-9 0z"],
    ["body", "M11.5 14h9v11a4.5 4.5 0 0 1-9 0z"],
    ["wood", "M13 2.5h6V6h-6z"],
    ["glass", "M10 6h12v2.5H10z"],
    ["gleam", "M14.5 17v7m3-5v.1"],
  ],
  feather: [
    ["body", "M28 3C15 3 7 11 8 24c7 0 12-2 15-6l-4-1 6-2c2-4 3-8 3-12z"],
    ["light", "M28 3C15 3 7 11 8 24z"],
    ["stroke", "M4 29 8 24 22 9.5"],
  ],
  ball: [
    ["metal", "M13 2.5h6v4h-6z"],
    ["body", "M16 5.5a12 12 0 1 0 0 24 12 12 0 0 0 0-24z"],
    ["metal", "M16 5.5a6 12 0 1 0 0 24 6 12 0 0 0 0-24z"],
    ["paper", "M16 12c3.5 4 3.5 9.5 0 9.5s-3.5-5.5 0-9.5z"],
  ],
  scroll: [
    ["paper", "M8 7h16v18H8z"],
    [
      "body",
      "M6.5 3h19a2.5 2.5 0 0 1 0 5h-19a2.5 2.5 0 0 1 0-5zm0 21h19a2.5 2.5 0 0 1 0 5h-19a2.5 2.5 0 0 1 0-5z",
    ],
    ["shade", "m16 11 4.5 5-4.5 5-4.5-5z"],
  ],
  gem: [
    ["body", "m16 2.5 11 8v12l-11 7-11-7v-12z"],
    ["shade", "m27 10.5v12l-11 7V23l5.5-3.5v-6z"],
    ["light", "m16 9.5 5.5 4v6L16 23l-5.5-3.5v-6z"],
    ["gleam", "m8 12 5-4"],
  ],
  key: [
    ["body", "M13 16.5 26 29.5l3.5-3.5-2.5-2.5 2-2-3-3-2 2-7.5-7.5z"],
    ["body", "M10.5 3a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z"],
    ["shade", "M10 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"],
  ],
  berry: [
    ["body", "M16 10c7-3.5 12 2 11 8.5S21 29.5 16 29.5 6 25 5 18.5 9 6.5 16 10z"],
    ["leaf", "M16 10c0-6 5-8 10-7-1 5-4 8-10 7z"],
    ["stroke", "M16 10q-.5-4-3.5-6"],
    ["gleam", "M9 18q0-4 3-4.5"],
  ],
  charm: [
    ["stroke", "M14 12C5 6 9 2.5 16 2.5S27 6 18 12"],
    ["metal", "M16 10c5 4 9 7 9 11.5 0 5-4 8-9 8s-9-3-9-8c0-4.5 4-7.5 9-11.5z"],
    ["body", "M16 16a5.2 5.2 0 1 0 0 10.4A5.2 5.2 0 0 0 16 16z"],
    ["gleam", "M13.5 20.5q.5-1.5 2-1.8"],
  ],
};

export function ItemIcon({ shape, tint }: Icon): JSX.Element {
  return (
    <svg class="item-icon" viewBox="0 0 32 32" style={tintStyle(tint)} aria-hidden="true">
      {DRAWINGS[shape].map(([paint, path]) => (
        <path key={path} class={`paint-${paint}`} d={path} />
      ))}
    </svg>
  );
}
