import { join } from "node:path";
import { scratchFolder } from "@turnlog/testing";
import { decode, encode } from "fast-png";
import { expect, it } from "vitest";
import { picturesBeside } from "../src/league/dex/sprites.ts";
import { DISK } from "../src/node/index.ts";
import { convertedForLeague, GAME } from "./league-sources.ts";

const NEWT = { sourceId: "NEWT", number: "7" };
const pictureIn = (path, bytes) => picturesBeside(DISK, join(scratchFolder({ [path]: bytes }), "PBS"))(NEWT);
/** Each pixel's grey is its number. */
const numbered = (width, height) =>
  encode({
    width,
    height,
    channels: 1,
    data: Uint8Array.from({ length: width * height }, (_, index) => index),
  });

it.each([
  "Graphics/Pokemon/Front/NEWT.png",
  "Graphics/EBDX/Battlers/Front/NEWT.png",
  "Graphics/EBDX/Battlers/Front/007.png",
  "graphics/battlers/007.png",
])("takes the first frame of a strip in %s", (path) => {
  const { width, height, data } = decode(pictureIn(path, numbered(6, 2)).bytes);
  expect([width, height, ...data]).toEqual([2, 2, 0, 1, 6, 7]);
});

it("keeps what is transparent in a strip with a palette", () => {
  const palette = [
    [9, 9, 9, 0],
    [1, 2, 3, 255],
  ];
  const strip = encode({
    width: 4,
    height: 2,
    channels: 1,
    depth: 1,
    palette,
    data: Uint8Array.of(0b0111_0000, 0b1000_0000),
  });
  const { data } = decode(pictureIn("Graphics/Battlers/007.png", strip).bytes);
  expect([...data]).toEqual([0, 1, 1, 0].flatMap((index) => palette[index]));
});

it("leaves a picture that is merely wide as it is", () => {
  const wide = numbered(5, 2);
  expect([...pictureIn("Graphics/Battlers/007.png", wide).bytes]).toEqual([...wide]);
});

it("says so of a damaged strip, and of a game with no sprite", () => {
  expect(pictureIn("Graphics/Battlers/007.png", numbered(6, 2).slice(0, 45))).toBe("cannot be read");
  expect(convertedForLeague(GAME).summary.join("\n")).toMatch(/There are no sprites.*Graphics\/EBDX/);
});
