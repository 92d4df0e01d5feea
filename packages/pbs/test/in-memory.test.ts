import { join } from "node:path";
import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { bundledPack, filesIn, packFrom, scratchFolder } from "@turnlog/testing";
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
  const inMemory = importFiles(new Map(found), bundledPack);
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

it.each([
  ["its Game.ini's title", "Game", { "Game/GAME.INI": "[Game]\r\nTitle=Tidé: {2} #1\r\n" }, "Tidé: 2 #1"],
  ["the name of its folder, if it has no Game.ini", "Tides", {}, "Tides"],
])("an imported game's banner is %s", (_, name, more, banner) => {
  const pbs = Object.entries(GAME).map(([kind, text]) => [`${name}/PBS/${kind}.txt`, text]);
  const folder = scratchFolder({ ...Object.fromEntries(pbs), ...more });
  const target = join(folder, "pack");
  importGame({ source: join(folder, name, "PBS"), target, games, game: findGame(games, "league") });
  expect(packFrom(filesIn(target)).pinned.content.campaign.story.banner).toBe(banner);
});
