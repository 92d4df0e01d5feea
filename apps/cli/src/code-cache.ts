/**
 * Starts the bundled program from V8's code cache, which saves compiling it at every start. Node 20 can do that
 * for a script but not for a module, so the bundle is a script that holds one function.
 */
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import type { run } from "./run.ts";

export interface LoadedProgram {
  readonly run: typeof run;
  /** Keeps what V8 has compiled so far. Only the build does this. */
  saveCache(): void;
}

/** Under a Node that did not make the cache, the program is compiled as usual. */
export function loadProgram(bundle: URL): LoadedProgram {
  const filename = fileURLToPath(bundle);
  const cache = cacheOf(filename);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  const program: Pick<LoadedProgram, "run"> = script.runInThisContext()(createRequire(bundle), bundle.href);
  return { run: program.run, saveCache: () => writeFileSync(cache, script.createCachedData()) };
}

/**
 * V8 checks only its own version, which many builds of Node share, and it crashes on another build's cache.
 * The size of the executable tells apart two makers' builds of one release.
 */
export function cacheOf(bundle: string): string {
  const build = [process.version, process.platform, process.arch, statSync(process.execPath).size];
  return `${bundle}.${build.join("-")}.cache`;
}
