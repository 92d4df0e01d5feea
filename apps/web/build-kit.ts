/** Builds what a published page is made of. A game's kit and the studio's differ only in their entry point. */
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { currentGames } from "@turnlog/games";
import { type BuildOptions, build, type Metafile } from "esbuild";
import type { Scripts } from "./src/publish/kit.ts";

export const FOR_BROWSERS: BuildOptions = {
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
};

/** Writes into `dist`, and returns the names of the kit's files. */
export async function buildKit(entry: string): Promise<string[]> {
  const { metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: [entry],
    outdir: "dist/published",
    format: "esm",
    splitting: true,
    entryNames: "page-[hash]",
    conditions: ["fetched"],
    metafile: true,
  });
  const page = scriptsFrom(basename(entry), metafile);
  const games = Object.fromEntries(currentGames.map(({ id }) => [id, scriptsFrom(`${id}.js`, metafile)]));
  const forPlayers = new Set([...page, ...Object.values(games).flat()]);
  const all = Object.keys(metafile.outputs).map((path) => basename(path));
  const scripts: Scripts = { page, games, studio: all.filter((name) => !forPlayers.has(name)) };
  await writeFile("dist/published/scripts.json", JSON.stringify(scripts));
  await build({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: entry, out: "published" },
      { in: ownFile("src/browser/published/service-worker.ts"), out: "published/service-worker" },
      { in: ownFile("src/browser/viewer.css"), out: "viewer" },
    ],
    outdir: "dist",
    // A classic script can find its own text, which a page of one file needs to make its workers.
    format: "iife",
    conditions: ["precompiled"],
  });
  const inFolder = [...all, "scripts.json", "service-worker.js"].map((name) => `published/${name}`);
  return ["published.js", "viewer.css", ...inFolder];
}

function ownFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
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
