/**
 * Turbo runs each package's quick tests, unless it has kept a pass. The slow ones depend on browsers and servers,
 * which turbo cannot see, so they are never kept. This adds up the counts.
 */
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { closingLine, countFile, ONE_FAILURE, readCount, totalOf } from "./test-count.ts";
import { MODULE_CACHE, packageFolders, SYNTAX_CACHE, testsIn } from "./test-files.ts";
import { runTool } from "./tools.ts";

const { all, force } = parseArgs({
  options: { all: { type: "boolean" }, force: { type: "boolean" } },
}).values;
const folders = [".", ...packageFolders().filter((folder) => testsIn(folder).length > 0)];
const files = [
  ...folders.map((folder) => countFile(folder, "quick")),
  ...(all ? [countFile(".", "slow")] : []),
];
for (const path of [...files, MODULE_CACHE, SYNTAX_CACHE]) rmSync(path, { recursive: true, force: true });
process.env.TURNLOG_TEST_SYNTAX = resolve(SYNTAX_CACHE);

// With no kept pass to use, one vitest for everything saves loading the same code again for each package.
if (all && force) process.exit(runTool("vitest", ["run"]).status ?? 1);

// One more than the cores that it is meant for, since the tests of stores and servers often wait.
const flags = ["--concurrency=3", "--continue", "--output-logs=new-only", ...(force ? ["--force"] : [])];
// The root is also listed as a package, which would run its tests twice.
const runs = [runTool("turbo", ["run", "test:quick", "--filter=!turnlog", ...flags])];
if (all) runs.push(runTool("vitest", ["run", "--mode", "slow"]));
else console.log("The slow tests were left out. Add --all to run them.");

const counts = files.map((file) => {
  const count = readCount(file);
  if (count === undefined) console.error(`There is no ${file}: those tests did not run to their end.`);
  return count ?? ONE_FAILURE;
});
if (totalOf(counts).failed === 0 && runs.some(({ status }) => status !== 0)) counts.push(ONE_FAILURE);
const total = totalOf(counts);
console.log(closingLine(total));
process.exitCode = total.failed > 0 ? 1 : 0;
