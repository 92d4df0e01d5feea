import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestUserConfig } from "vitest/config";
import { plainExports } from "./scripts/plain-exports.ts";
import { countFile, TotalReporter } from "./scripts/test-count.ts";
import { ALL_TESTS, INSTALL_TESTS, MODULE_CACHE, ROOT_TESTS, SLOW_TESTS } from "./scripts/test-files.ts";

const ROOT = fileURLToPath(new URL(".", import.meta.url));

/** `quick` is the share of one package, or of the root. With no mode, any file can be asked for. */
function optionsFor(mode: string): TestUserConfig {
  const folder = relative(ROOT, process.cwd()).replaceAll("\\", "/");
  const asPart = { reporters: ["default", new TotalReporter(countFile(".", mode))] };
  switch (mode) {
    case "quick":
      return {
        ...asPart,
        include: [folder ? `${folder}/**/*.test.ts` : ROOT_TESTS, `!${INSTALL_TESTS}`],
        exclude: ["**/node_modules/**", ...SLOW_TESTS],
        passWithNoTests: true,
        // Turbo runs several packages at a time.
        maxWorkers: 1,
        experimental: { fsModuleCache: true, fsModuleCachePath: join(ROOT, MODULE_CACHE) },
      };
    case "slow":
      return { ...asPart, include: [...SLOW_TESTS] };
    case "install":
      return { include: [INSTALL_TESTS] };
    default:
      return { include: [ALL_TESTS, `!${INSTALL_TESTS}`] };
  }
}

export default defineConfig(({ mode }) => ({
  root: ROOT,
  plugins: [plainExports],
  resolve: {
    // An alias and not a dependency: it builds on most packages, so depending on it would make a cycle.
    alias: { "@turnlog/testing": join(ROOT, "packages/testing/src/index.ts") },
  },
  test: {
    reporters: ["default", new TotalReporter()],
    setupFiles: ["scripts/seed-properties.ts"],
    // Speed belongs to the benchmarks. This only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Loading the workspace anew for every file would take longer than the tests themselves.
    isolate: false,
    ...optionsFor(mode),
  },
}));
