import { randomFromName } from "@turnlog/core";
import { encode } from "fast-png";

const SIDE = 160;
/** Each dot is this many pixels across, as in a fan game's doubled pixel art. */
const DOT = 2;
const COLOURS = 12;

/** A blob in a dozen colours, for the tests and the benchmark. It is a PNG of about 4 KB, and differs for each name. */
export function madeUpSprite(name: string): Uint8Array {
  const random = randomFromName(name);
  const channel = (): number => random.int(0, 255);
  const palette = Array.from({ length: COLOURS }, () => [channel(), channel(), channel(), 255]);
  const data = new Uint8Array(SIDE * SIDE * 4);
  let colour = random.pick(palette);
  for (let y = 0; y < SIDE; y += DOT) {
    for (let x = 0; x < SIDE; x += DOT) {
      if (Math.hypot(x - SIDE / 2, y - SIDE / 2) > SIDE * 0.42) continue;
      if (random.chance(1, 2)) colour = random.pick(palette);
      for (let at = 0; at < DOT * DOT; at++)
        data.set(colour, ((y + Math.floor(at / DOT)) * SIDE + x + (at % DOT)) * 4);
    }
  }
  return encode({ width: SIDE, height: SIDE, channels: 4, data });
}
