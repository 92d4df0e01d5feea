import { expect, it } from "vitest";
import { fileKindOf } from "./file-kind.ts";

const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => Number.parseInt(pair, 16));
const fromText = (text) => new TextEncoder().encode(text);

it.each([
  ["archive", "zip", fromHex("504b03041400")],
  ["archive", "gzip", fromHex("1f8b0800")],
  ["image", "PNG", fromHex("89504e470d0a1a0a")],
  ["image", "JPEG", fromHex("ffd8ffe00010")],
  ["document", "PDF", fromText("%PDF-1.7\n")],
  ["database", "Turnlog store", fromText("SQLite format 3\0\x10\0")],
  ["log", "Turnlog log", fromText('{"turnlog":1,"game":"knight"}')],
])("knows this %s by its start: %s", (family, name, bytes) => {
  expect(fileKindOf(bytes)).toEqual({ family, name: expect.stringContaining(name) });
});

it.each(["", "PK", "PKMN: 1", "game: knight", "%YAML 1.2", '{"game":"knight"}'])(
  "leaves %j to be read as text",
  (text) => {
    expect(fileKindOf(fromText(text))).toBeUndefined();
  },
);
