import { type SpawnSyncReturns, type StdioOptions, spawnSync } from "node:child_process";

const SCRIPTS = { turbo: "node_modules/turbo/bin/turbo", vitest: "node_modules/vitest/vitest.mjs" };

/** Node is given the tool's own script, because on Windows its command would need a shell. */
export function runTool(
  tool: keyof typeof SCRIPTS,
  args: readonly string[],
  stdio: StdioOptions = "inherit",
): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [SCRIPTS[tool], ...args], {
    stdio,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
}
