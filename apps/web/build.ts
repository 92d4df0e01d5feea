/** Bundles the viewer, a published game's page and a hosted site's into `dist`, and lets each game's bot play the example that the home page offers. */
import { mkdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { writeLog } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { exampleOf } from "./examples.ts";
import type { Scripts } from "./src/publish/published-site.ts";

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
const { metafile } = await build({
  ...base,
  entryPoints: ["src/browser/published.tsx"],
  outdir: "dist/published",
  format: "esm",
  splitting: true,
  entryNames: "page-[hash]",
  conditions: ["fetched"],
  metafile: true,
});
const scripts: Scripts = {
  page: scriptsFrom("published.tsx", metafile),
  games: Object.fromEntries(currentGames.map(({ id }) => [id, scriptsFrom(`${id}.js`, metafile)])),
};
await writeFile("dist/published/scripts.json", JSON.stringify(scripts));
await build({
  ...base,
  entryPoints: [
    { in: "src/browser/published.tsx", out: "published" },
    { in: "src/browser/published/service-worker.ts", out: "published/service-worker" },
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

/** The script that was built from this source file, and then all that it imports before it can run. */
function scriptsFrom(source: string, { outputs }: Metafile): string[] {
  const paths = new Set(
    Object.keys(outputs).filter((path) => outputs[path]?.entryPoint?.endsWith(`/${source}`)),
  );
  if (paths.size !== 1) throw new Error(`${paths.size} scripts were built from ${source}.`);
  for (const path of paths) {
    for (const each of outputs[path]?.imports ?? [])
      if (each.kind === "import-statement") paths.add(each.path);
  }
  return [...paths].map((path) => basename(path));
}
