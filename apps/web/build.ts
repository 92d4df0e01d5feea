/** Bundles the viewer, a published game's page and a hosted site's into `dist`, and lets each game's bot play the example that the home page offers. */
import { mkdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { writeLog } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { buildKit, FOR_BROWSERS } from "./build-kit.ts";
import { exampleOf } from "./examples.ts";
import { GAME_KIT } from "./src/assets.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/examples", { recursive: true });
await build({
  ...FOR_BROWSERS,
  entryPoints: [{ in: "src/browser/served.tsx", out: "viewer" }],
  outdir: "dist/served",
  format: "esm",
  splitting: true,
  chunkNames: "viewer/[name]-[hash]",
  conditions: ["fetched"],
});
const kit = await buildKit("src/browser/published.ts", "players");
// The studio publishes games from this. It has no date, so that the same code gives the same bytes.
const files = await Promise.all(kit.map(async (name) => [name, await GAME_KIT(name)]));
await writeFile("dist/kit.zip", zipSync(Object.fromEntries(files), { mtime: new Date(1980, 0, 2) }));
await build({
  ...FOR_BROWSERS,
  entryPoints: [
    { in: "src/browser/one-log.tsx", out: "viewer" },
    { in: "src/browser/viewer.css", out: "viewer" },
    { in: "src/browser/site.tsx", out: "site" },
    { in: "src/browser/site.css", out: "site" },
  ],
  outdir: "dist",
  // A classic script can find its own text, which the offline page needs to make its worker.
  format: "iife",
  conditions: ["precompiled"],
});
for (const game of currentGames) {
  await writeFile(`dist/examples/${game.id}.jsonl`, writeLog(await exampleOf(game)));
}
