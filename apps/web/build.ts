/** Bundles the viewer and a hosted site's page into `dist`, and lets each game's bot play the example that the home page offers. */
import { mkdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { writeLog } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { type BuildOptions, build } from "esbuild";
import { exampleOf } from "./examples.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/examples", { recursive: true });
const base: BuildOptions = {
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
};
await build({
  ...base,
  entryPoints: [{ in: "src/browser/served.tsx", out: "viewer" }],
  outdir: "dist/served",
  format: "esm",
  splitting: true,
  chunkNames: "viewer/[name]-[hash]",
  conditions: ["fetched"],
});
await build({
  ...base,
  entryPoints: [
    { in: "src/browser/main.tsx", out: "viewer" },
    { in: "src/browser/styles/index.css", out: "viewer" },
    { in: "src/browser/site/main.tsx", out: "site" },
    { in: "src/browser/styles/site.css", out: "site" },
  ],
  outdir: "dist",
  // A classic script can find its own text, which the offline page needs to make its worker.
  format: "iife",
  conditions: ["precompiled"],
});
for (const game of currentGames) {
  await writeFile(`dist/examples/${game.id}.jsonl`, writeLog(await exampleOf(game)));
}
