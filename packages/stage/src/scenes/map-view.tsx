import { type Cell, countOf, type MapScene, stepsToEdge, viewStart } from "@turnlog/core";
import type { JSX } from "preact";
import { Portrait } from "../art/portrait.tsx";
import { Tile } from "../art/tile.tsx";
import type { Frame } from "../playback/frame.ts";
import { Effects } from "./effects.tsx";
import { Facts } from "./facts.tsx";
import { Fighter } from "./fighter.tsx";
import { Nameplate } from "./nameplate.tsx";
import { Ribbon } from "./ribbon.tsx";

const MOST_CELLS_ACROSS = 11;

/** The part of the map around the hero, with the way that they came. */
export function MapView({ scene, frame }: { readonly scene: MapScene; readonly frame: Frame }): JSX.Element {
  const { size, position, hero, enemy } = scene;
  const across = Math.min(size, MOST_CELLS_ACROSS);
  const corner = { x: viewStart(position.x, across, size), y: viewStart(position.y, across, size) };
  // One cell more on every side, for the moment in which the map slides.
  const cells = cellsFrom({ x: corner.x - 1, y: corner.y - 1 }, across + 2).filter(
    ({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < size,
  );
  const path = scene.path().map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  // The edge of a large map is out of sight, so the distance to it has to be told.
  const bearing = { label: "Nearest edge", value: countOf(stepsToEdge(position, size), "step") };
  const where = `A map of ${size} by ${size}. ${hero.name} is in column ${position.x + 1}, row ${position.y + 1}.`;
  return (
    <>
      <div class="board" style={{ "--across": across }}>
        <svg viewBox={`0 0 ${across} ${across}`} role="img" aria-label={where}>
          <g class="land" style={{ translate: `${-corner.x}px ${-corner.y}px` }}>
            {cells.map((cell) => (
              <Tile
                key={`${cell.x},${cell.y}`}
                {...cell}
                mark={scene.markAt(cell)}
                edge={stepsToEdge(cell, size) === 0}
              />
            ))}
            <polyline class="trail" points={path.join(" ")} />
          </g>
        </svg>
        <div class="pawn" style={{ "--x": position.x - corner.x, "--y": position.y - corner.y }}>
          <Portrait {...hero} />
        </div>
        <Ribbon frame={frame} />
      </div>
      <div class="party">
        <div class="member">
          <Fighter figure={hero} side="player" frame={frame} />
          <Nameplate figure={hero} />
          <Effects side="player" frame={frame} />
        </div>
        {enemy && (
          <div class="member foe">
            <Fighter figure={enemy} side="opponent" frame={frame} />
            <Nameplate figure={enemy} />
            <Effects side="opponent" frame={frame} />
          </div>
        )}
        <Facts facts={size > across ? [...scene.facts, bearing] : scene.facts} />
      </div>
    </>
  );
}

function cellsFrom(corner: Cell, across: number): Cell[] {
  return Array.from({ length: across * across }, (_, index) => ({
    x: corner.x + (index % across),
    y: corner.y + Math.floor(index / across),
  }));
}
