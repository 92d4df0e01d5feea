import { join } from "node:path";
import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { scratchFolder } from "@turnlog/testing";
import { encode } from "fast-png";
import { expect, it } from "vitest";
import { importFiles, pbsFolderAmong } from "../src/index.ts";
import { importGame } from "../src/node/index.ts";
import { GAME } from "./league-sources.ts";

it("imports files in a map as it does those on the disk", () => {
  const files = {
    ...Object.fromEntries(Object.entries(GAME).map(([kind, text]) => [`Game/PBS/${kind}.txt`, text])),
    "Game/PBS/Gen 5/pokemon.txt": "",
    "Game/Graphics/Pokemon/Front/NEWT.png": encode({ width: 1, height: 1, data: new Uint8Array(4) }),
  };
  const folder = scratchFolder(files);
  const request = { source: join(folder, "Game"), target: join(folder, "pack"), games };
  const onDisk = importGame({ ...request, game: findGame(games, "league") });
  const found = Object.entries(files).map(([path, contents]) => {
    const bytes = Buffer.from(contents);
    return [path, { size: bytes.length, read: () => bytes }];
  });
  const inMemory = importFiles(new Map(found), (id) => loadPacks({ references: [id], games }));
  expect(inMemory.files).toEqual(onDisk.files);
  expect(inMemory.figures.counts.sprites).toBe(1);
});

it.each([
  [["pokemon.txt"], "."],
  [["a/Old/pokemon.txt", "a/PBS/Gen 5/pokemon.txt", "a/PBS/Pokemon.txt"], "a/PBS"],
  [["__MACOSX/pokemon.txt", "pack.yaml"], undefined],
])("finds the PBS folder among %j", (paths, folder) => {
  expect(pbsFolderAmong(paths)).toBe(folder);
});
