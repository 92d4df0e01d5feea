import { expect, test } from "vitest";
import { assetOf, assetProblem } from "./assets.ts";
import { mediaTypeOf } from "./media.ts";

const bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

test.each([
  ["image/png", "\x89PNG\r\n\x1a\n"],
  ["image/jpeg", "\xff\xd8\xff\xe0"],
  ["image/webp", "RIFF\n\0\0\0WEBPVP8 "],
  ["audio/ogg", "OggS\0\x02"],
  ["audio/mpeg", "ID3\x04"],
  ["audio/mpeg", "\xff\xfb\x90\x64"],
  ["audio/wav", "RIFF\n\0\0\0WAVEfmt "],
  ["audio/mp4", "\0\0\0\x20ftypM4A "],
])("%s is known by its bytes, and is trusted as an asset", (type, opening) => {
  expect(mediaTypeOf(bytesOf(opening))).toBe(type);
  expect(assetProblem(assetOf(bytesOf(opening)))).toBeUndefined();
});

test.each([
  ["an AVI film", "RIFF\0\0\0\0AVI "],
  ["a HEIC photo", "\0\0\0\x18ftypheic"],
  ["UTF-16 text", "\xff\xfea\0"],
  ["a MIDI file", "MThd"],
])("%s is no asset", (_, opening) => {
  expect(assetOf(bytesOf(opening))).toBeUndefined();
});
