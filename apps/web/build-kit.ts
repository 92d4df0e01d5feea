/** Builds what a published page is made of. A game's kit and the studio's differ only in their entry point. */

import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { currentGames } from "@turnlog/games";
import { type BuildOptions, build } from "esbuild";
import { type OutputChunk, build as rolldown } from "rolldown";
import type { Scripts } from "./src/publish/kit.ts";
import { withoutHelp } from "./without-help.ts";

const TARGETS = ["chrome123", "firefox120", "safari17.5"];
const STYLES = { players: "published.css", authors: "viewer.css" };

export const FOR_BROWSERS: BuildOptions = {
  bundle: true,
  minify: true,
  target: TARGETS,
  logLevel: "warning",
};

/** Writes into `dist`, and returns the names of the kit's files. A kit for players has no tools for authors. */
export async function buildKit(entry: string, audience: "players" | "authors"): Promise<string[]> {
  // A site's scripts are most of what a player waits for, and Rolldown makes them smaller and fewer than esbuild.
  const { output } = await rolldown({
    input: entry,
    platform: "browser",
    resolve: { conditionNames: [audience, "fetched", "browser", "import", "default"] },
    transform: { target: TARGETS },
    plugins: audience === "players" ? [withoutHelp(currentGames)] : [],
    preserveEntrySignatures: false,
    output: {
      dir: "dist/published",
      entryFileNames: "page-[hash].js",
      minify: true,
      comments: { annotation: false },
    },
  });
  const chunks = output.filter((file) => file.type === "chunk");
  const page = scriptsFrom(basename(entry), chunks);
  const games = Object.fromEntries(currentGames.map(({ id }) => [id, scriptsFrom(`${id}.js`, chunks)]));
  const forPlayers = new Set([...page, ...Object.values(games).flat()]);
  const all = chunks.map(({ fileName }) => fileName);
  const scripts: Scripts = { page, games, studio: all.filter((name) => !forPlayers.has(name)) };
  await writeFile("dist/published/scripts.json", JSON.stringify(scripts));
  await build({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: entry, out: "published" },
      { in: ownFile("src/browser/published/service-worker.ts"), out: "published/service-worker" },
      { in: ownFile(`src/browser/${STYLES[audience]}`), out: "published" },
    ],
    outdir: "dist",
    // A classic script can find its own text, which a page of one file needs to make its workers.
    format: "iife",
    conditions: ["precompiled"],
  });
  const inFolder = [...all, "scripts.json", "service-worker.js"].map((name) => `published/${name}`);
  return ["published.js", "published.css", ...inFolder];
}

function ownFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The script that was built from this source file, and then all that it imports before it can run. */
function scriptsFrom(source: string, chunks: readonly OutputChunk[]): string[] {
  const built = chunks.filter(({ facadeModuleId }) => basename(facadeModuleId ?? "") === source);
  if (built.length !== 1) throw new Error(`${built.length} scripts were built from ${source}.`);
  const names = new Set(built.map(({ fileName }) => fileName));
  for (const name of names) {
    for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
      names.add(imported);
  }
  return [...names];
}
