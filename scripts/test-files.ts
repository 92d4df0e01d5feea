/** Where the tests are, and which of them are slow. Paths start at the repository's root. */
import { existsSync, readdirSync } from "node:fs";

export const ALL_TESTS = "{packages,apps,scripts,test}/**/*.test.ts";
export const ROOT_TESTS = "{scripts,test}/**/*.test.ts";
export const INSTALL_TESTS = "test/install/*.test.ts";

/** Compiled modules, which the packages of one run share. They hold resolved paths, so each run starts with none. */
export const MODULE_CACHE = ".turbo/modules";

/** Parsed YAML, which they share too. A new parser may read it differently, so each run starts with none. */
export const SYNTAX_CACHE = ".turbo/syntax";

/** What only `--all` runs: whatever drives a browser or the executable, or stages a fault, and the files that take longest. */
export const SLOW_TESTS: readonly string[] = [
  "{packages,apps,scripts,test}/**/*.browser.test.ts",
  "apps/cli/test/*.test.ts",
  "test/faults/**/*.test.ts",
  "test/released-rules.test.ts",
  "packages/showdown/*/{entries,planted-faults,imported,check,validator}.test.ts",
  "packages/protocol/test/client.test.ts",
  "packages/games/test/conformance.test.ts",
  "packages/game-league/test/{never-stuck,random-packs,region-battles,story,story-checks}.test.ts",
  "packages/packs/test/{authoring,fuzz,limits}.test.ts",
  "packages/pbs/test/{league-play,maps}.test.ts",
  "packages/arena/src/balance.test.ts",
  "packages/saves/src/{copy-log,session}.test.ts",
  "apps/replay/test/{fuzz,nonsense,reports}.test.ts",
  "apps/web/**/{dex,timeline}.test.ts",
  "apps/studio/**/{edited-packs,forms,workbench}.test.ts",
];

/** Such as `packages/core`. */
export function packageFolders(): string[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
    .filter((folder) => existsSync(`${folder}/package.json`));
}

export function testsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((item) => {
    const path = `${folder}/${item.name}`;
    if (item.isDirectory()) return /^(node_modules|dist|\..*)$/.test(item.name) ? [] : testsIn(path);
    return /\.test\.\w+$/.test(item.name) ? [path] : [];
  });
}
