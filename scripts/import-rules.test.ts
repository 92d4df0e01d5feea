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
  ["packages/saves", 'import "node:crypto";', "runs in browsers, so it may not import node:crypto"],
  ["packages/ladder", 'import "@turnlog/store/node";', "may not import @turnlog/store/node"],
  ["packages/store", 'export * from "./node/open.ts";', "may not import ./node/open.ts"],
  ["packages/store", 'await import("pg");', "may not import pg"],
  ["packages/packs", 'import "pg";', "may not import pg"],
  ["packages/saves", 'Buffer.byteLength("");', "may not use Buffer"],
  ["packages/saves", "crypto.randomUUID();", "plain http has no crypto.randomUUID"],
  ["packages/new-thing", "", "has no layer"],
])("in %s, `%s` fails the check", (folder, source, message) => {
  expect(violationsIn(`${folder}/src/a.ts`, source)).toEqual([expect.stringContaining(message)]);
});

test("imports that run the right way pass, and what is neither pure nor portable may use Node", () => {
  const source = 'import "@turnlog/core"; import "./b.ts"; import "node:fs"; Date.now(); process.cwd();';
  expect(violationsIn("packages/http/src/a.ts", source)).toEqual([]);
  expect(violationsIn("packages/store/src/node/a.ts", source)).toEqual([]);
});
