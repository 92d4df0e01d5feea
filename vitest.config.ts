import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { TotalReporter } from "./scripts/test-count.ts";

export default defineConfig(({ mode }) => ({
  resolve: {
    // An alias and not a dependency: it builds on most packages, so depending on it would make a cycle.
    alias: { "@turnlog/testing": fileURLToPath(new URL("packages/testing/src/index.ts", import.meta.url)) },
  },
  test: {
    include:
      mode === "install"
        ? ["test/install/*.test.ts"]
        : ["{packages,apps,scripts,test}/**/*.test.ts", "!test/install"],
    reporters: ["default", new TotalReporter()],
    setupFiles: ["scripts/seed-properties.ts"],
    // Speed belongs to the benchmarks. This only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Loading the workspace anew for every file would take longer than the tests themselves.
    isolate: false,
  },
}));
