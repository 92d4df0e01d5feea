import { type Cell, randomFromName } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type MapSheet, type PlottedNode, ROOM } from "./map-sheet.ts";
import { isSettlement, SCENERY, terrainOf } from "./terrain.ts";

const LOBES = 7;
const SCENERY_TRIES = 14;
const NECK_RADIUS = 24;
/** Places that lie further apart than this are joined by sea. */
const LONGEST_NECK = 2.2 * ROOM.width;

/** The land under a map's places, grown around them and along the ways between. It never changes in play. */
export function Islands({ sheet }: { readonly sheet: MapSheet }): JSX.Element {
  const shape = sheet.nodes.map(({ name, x, y }) => `${name} ${x} ${y}`).join();
  return useMemo(() => {
    const dry = sheet.nodes.filter(isDry);
    const necks = sheet.links.filter(
      ({ from, to }) => isDry(from) && isDry(to) && distance(from, to) < LONGEST_NECK,
    );
    const land = [
      ...dry.map((node) => lobesOf(node, 1)),
      ...necks.map(({ from, to }) => neckOf(from, to)),
    ].join("");
    const scenery = sheet.nodes.flatMap((node) => sceneryOf(node, sheet)).sort((a, b) => a.y - b.y);
    return (
      <>
        <path class="waves" d={wavesOf(sheet)} />
        <path class="shallows" d={land} />
        <path class="cliffs" d={land} transform="translate(0 4)" />
        <path class="beach" d={land} />
        <path class="turf" d={land} />
        {dry.map((node) => (
          <path key={node.id} class={`soil ${terrainOf(node.name)}`} d={lobesOf(node, 0.88)} />
        ))}
        {scenery.map(({ x, y, terrain }) => (
          <g key={`${x} ${y}`} class={terrain} transform={`translate(${x} ${y})`}>
            <path class="scenery-body" d={SCENERY[terrain].body} />
            <path class="scenery-trim" d={SCENERY[terrain].trim} />
          </g>
        ))}
      </>
    );
  }, [shape, sheet.links.length]);
}

function isDry({ kind, name }: PlottedNode): boolean {
  return isSettlement(kind) || terrainOf(name) !== "sea";
}

function distance(a: Cell, b: Cell): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(from: Cell, to: Cell, share: number): Cell {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function disc({ x, y }: Cell, radius: number): string {
  const [across, down] = [Math.round(radius * 1.15), Math.round(radius)];
  return `M${Math.round(x) - across} ${Math.round(y)}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

function around({ x, y }: Cell, turn: number, reach: number): Cell {
  const angle = 2 * Math.PI * turn;
  return { x: Math.round(x + 1.25 * reach * Math.cos(angle)), y: Math.round(y + reach * Math.sin(angle)) };
}

function lobesOf(node: PlottedNode, size: number): string {
  const random = randomFromName(node.name);
  const lobes = Array.from({ length: LOBES }, (_, index) =>
    disc(
      around(node, (index + random.int(0, 6) / 10) / LOBES, size * random.int(16, 28)),
      size * random.int(17, 25),
    ),
  );
  return disc(node, size * 32) + lobes.join("");
}

function neckOf(from: Cell, to: Cell): string {
  const steps = Math.ceil(distance(from, to) / 16);
  return Array.from({ length: steps }, (_, step) => disc(between(from, to, step / steps), NECK_RADIUS)).join(
    "",
  );
}

/** Clear of the ways, of the name beneath the place, and of each other. */
function sceneryOf(node: PlottedNode, { links }: MapSheet): (Cell & { terrain: keyof typeof SCENERY })[] {
  const random = randomFromName(`scenery ${node.name}`);
  const terrain = isDry(node) && terrainOf(node.name) === "sea" ? "sand" : terrainOf(node.name);
  const taken = links.flatMap(({ from, to }) => {
    const other = from === node ? to : to === node ? from : undefined;
    return other ? [25, 45].map((reach) => between(node, other, reach / distance(node, other))) : [];
  });
  const spots: Cell[] = [];
  for (let tries = 0; tries < SCENERY_TRIES; tries++) {
    const spot = around(node, random.int(45, 105) / 100, random.int(23, 35));
    const middle = { x: spot.x, y: spot.y - 7 };
    if (taken.some((each) => distance(each, middle) < 14)) continue;
    taken.push(middle);
    spots.push(spot);
  }
  return spots.map((spot) => ({ ...spot, terrain }));
}

function wavesOf({ width, height }: MapSheet): string {
  const random = randomFromName("waves");
  const count = Math.min(1000, Math.round((width * height) / 6000));
  const wave = (): string =>
    `M${random.int(0, Math.floor(width))} ${random.int(0, Math.floor(height))}q4-4 8 0t8 0`;
  return Array.from({ length: count }, wave).join("");
}
