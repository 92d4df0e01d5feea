import { randomFromName, TurnlogError } from "@turnlog/core";
import { decode, encode } from "fast-png";

/** Browsers offer to install a site only if its icon is this large. */
const LEAST_SIDE = 192;
const MOST_BYTES = 1024 * 1024;
const SIDE = 512;

const GROUNDS = [
  [91, 75, 224],
  [196, 54, 84],
  [17, 122, 101],
  [28, 96, 184],
  [178, 78, 22],
  [128, 52, 160],
];
const GOLD = [255, 209, 102];
const WHITE = [255, 255, 255];
/** The colours in an edge. With so few the picture has a palette, and is a third of the size. */
const SHADES = 4;

export interface Icon {
  readonly png: Uint8Array;
  readonly side: number;
}

/** `file` is its name in messages. */
export function readIcon(png: Uint8Array, file: string): Icon {
  const nextStep = `An icon is a square PNG of at least ${LEAST_SIDE} pixels a side, and at most 1 MiB.`;
  if (png.length > MOST_BYTES) throw new TurnlogError(`${file} is too large.`, { nextStep });
  let picture: { width: number; height: number };
  try {
    picture = decode(png);
  } catch (cause) {
    throw new TurnlogError(`${file} is not a PNG.`, { nextStep, cause });
  }
  const { width, height } = picture;
  if (width === height && width >= LEAST_SIDE) return { png, side: width };
  throw new TurnlogError(`${file} is ${width} by ${height} pixels.`, { nextStep });
}

/** A star on a ground of colour, both picked by the title. It is a PNG, since an iPhone's home screen takes no SVG. */
export function iconFor(title: string): Icon {
  const random = randomFromName(title);
  const ground = random.pick(GROUNDS);
  const slice = Math.PI / random.int(4, 8);
  // Every edge is a mirror image of the one from a tip, which points up, to the notch beside it.
  const [tip, notch] = [SIDE * 0.38, SIDE * 0.2];
  const [across, down] = [notch * Math.sin(slice), tip - notch * Math.cos(slice)];
  const data = new Uint8Array(SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [x, y] = [(pixel % SIDE) - SIDE / 2 + 0.5, SIDE / 2 - Math.floor(pixel / SIDE) - 0.5];
    const radius = Math.hypot(x, y);
    const turn = (Math.atan2(x, y) + 2 * Math.PI) % (2 * slice);
    const angle = Math.min(turn, 2 * slice - turn);
    const depth =
      ((tip - radius * Math.cos(angle)) * across - radius * Math.sin(angle) * down) /
      Math.hypot(across, down);
    data[pixel] = shadeAt(depth) + shadeAt(SIDE * 0.09 - radius);
  }
  const palette = [ground, ...shadesOf(ground, GOLD), ...shadesOf(GOLD, WHITE)];
  const png = encode({ width: SIDE, height: SIDE, channels: 1, data, palette }, { zlib: { level: 9 } });
  return { png, side: SIDE };
}

/** `depth` is how many pixels inside the upper colour's shape a point lies. Blending the last one smooths the edge. */
function shadeAt(depth: number): number {
  return Math.round(SHADES * Math.min(1, Math.max(0, depth + 0.5)));
}

function shadesOf(under: readonly number[], over: readonly number[]): number[][] {
  return Array.from({ length: SHADES }, (_, shade) =>
    under.map((value, channel) =>
      Math.round(value + (((over[channel] ?? value) - value) * (shade + 1)) / SHADES),
    ),
  );
}
