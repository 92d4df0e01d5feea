import { fileURLToPath, pathToFileURL } from "node:url";
import type { Content } from "@turnlog/campaign";
import { contentOf } from "@turnlog/game-league";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { build } from "esbuild";
import type { Workshop } from "./workshop.ts";

/** A module of this package, built as the executable is. Loaded from its source it would be several times slower. */
export async function bundled<Module>(name: string, workshop: Workshop): Promise<Module> {
  const outfile = workshop.path(`${name}.mjs`);
  const entryPoints = [fileURLToPath(new URL(`../${name}.ts`, import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  return import(pathToFileURL(outfile).href);
}

export function contentOfPack(reference: string): Content {
  return contentOf(loadPacks({ references: [reference], games }));
}
