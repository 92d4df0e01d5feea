/** Games with animated battles keep each sprite as a strip: square frames, side by side. */
import { convertIndexedToRgb, type DecodedPng, decode, encode, type ImageData } from "fast-png";

/** A picture this much wider than it is high is a strip even if its frames do not fit it exactly. */
const SURELY_A_STRIP = 4;
/** Where a PNG's header has its width and height. */
const SIZE_AT = 16;

export function sizeOf(png: Uint8Array): { width: number; height: number } {
  const header = new DataView(png.buffer, png.byteOffset, png.byteLength);
  return { width: header.getUint32(SIZE_AT), height: header.getUint32(SIZE_AT + 4) };
}

export function isStrip(png: Uint8Array): boolean {
  const { width, height } = sizeOf(png);
  return width > height && (width % height === 0 || width >= SURELY_A_STRIP * height);
}

/** Throws if the picture is damaged. */
export function firstFrameOf(strip: Uint8Array): Uint8Array {
  const image = decode(strip);
  const { height, channels, depth, data } = image;
  const stride = data.length / height;
  // Below 8 bits, several pixels share a byte.
  const kept = depth < 8 ? Math.ceil((height * depth) / 8) : height * channels;
  const pixels = data.slice(0, kept * height);
  for (let row = 1; row < height; row++)
    pixels.set(data.subarray(row * stride, row * stride + kept), row * kept);
  return encode(withOwnColours({ ...image, width: height, data: pixels }));
}

/** The encoder keeps transparency only as an alpha channel: not from a palette, nor as one colour that is left out. */
function withOwnColours(image: DecodedPng): ImageData {
  const { width, height, depth, channels, data, palette, transparency } = image;
  if (palette && channels === 1)
    return { width, height, channels: palette[0]?.length ?? 3, data: convertIndexedToRgb(image) };
  if (transparency === undefined || depth !== 8) return { width, height, depth, channels, data };
  const pixels = Array.from({ length: width * height }, (_, index) => {
    const colour = [...data.subarray(index * channels, (index + 1) * channels)];
    return [...colour, colour.every((value, channel) => value === transparency[channel]) ? 0 : 255];
  });
  return { width, height, channels: channels + 1, data: Uint8Array.from(pixels.flat()) };
}
