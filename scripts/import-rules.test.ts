import { expect, test } from "vitest";
import { violationsIn } from "./import-rules.ts";

test.each([
  ["packages/core", 'import { Saves } from "@turnlog/saves";', "core may not import saves"],
  ["packages/store", 'export * from "@turnlog/packs";', "store may not import packs"],
  ["packages/saves", 'await import("@turnlog/cli");', "saves may not import cli"],
  [
    "apps/web",
    'import type { X } from "@turnlog/game-knight";',
    "only the list of games may import game-knight",
  ],
  ["packages/saves", 'import { games } from "@turnlog/games";', "only an entry point may import"],
  ["apps/cli", 'await import("@turnlog/games");', "only an entry point may import"],
  ["packages/game-swingy", 'import "@turnlog/elo";', "a game may import only what all games share, not elo"],
  ["packages/saves", 'import "../../store/src/memory.ts";', "reaches outside its package"],
  ["packages/elo", 'import "node:fs";', "may not import node:fs"],
  ["packages/core", 'import "path";', "may not import path"],
  ["packages/game-pokemon", "const roll = Math.random();", "use its dice"],
  ["packages/core", "const now = new Date();", "may not use Date"],
  ["packages/new-thing", "", "has no layer"],
])("in %s, `%s` fails the check", (folder, source, message) => {
  expect(violationsIn(`${folder}/src/a.ts`, source)).toEqual([expect.stringContaining(message)]);
});

test("imports that run the right way pass, and impure packages may use Node", () => {
  const source = 'import "@turnlog/store"; import "./b.ts"; import "node:fs"; Date.now();';
  expect(violationsIn("packages/saves/src/a.ts", source)).toEqual([]);
});
